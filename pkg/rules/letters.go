package rules

import (
	"sync"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A lettering names the ways to arrange a number of neighbours.
type lettering struct {
	letters [9]string // for each number of neighbours
	// shapes has one example of each letter, as a table index. More than half of the neighbours
	// take the letter of those that are missing.
	shapes [5][]int
	// mirrors has two reflections which, taken in turn, visit every orientation of a shape.
	mirrors [2][9]int
}

var transpose = [9]int{0, 3, 6, 1, 4, 7, 2, 5, 8}

// hensel has Alan Hensel's letters, for the eight neighbours of a square.
var hensel = lettering{
	letters: [9]string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""},
	shapes: [5][]int{
		1: {0b100_000_000, 0b010_000_000},
		2: {0b110_000_000, 0b101_000_000, 0b010_100_000, 0b000_101_000, 0b100_001_000, 0b001_000_100},
		3: {
			0b110_100_000, 0b101_000_100, 0b010_101_000, 0b111_000_000, 0b011_100_000,
			0b010_001_100, 0b101_100_000, 0b011_000_100, 0b100_101_000, 0b100_001_100,
		},
		4: {
			0b111_100_000, 0b101_000_101, 0b010_101_010, 0b101_101_000, 0b010_101_100,
			0b110_001_100, 0b111_000_100, 0b011_001_100, 0b110_101_000, 0b100_101_100,
			0b011_100_100, 0b101_001_100, 0b001_101_100,
		},
	},
	mirrors: [2][9]int{transpose, {2, 1, 0, 5, 4, 3, 8, 7, 6}},
}

// callahan has Paul Callahan's letters, for a hexagon. They stand for ortho, meta and para, as in chemistry.
var callahan = lettering{
	letters: [9]string{2: "omp", 3: "omp", 4: "omp"},
	shapes: [5][]int{
		2: {0b110_000_000, 0b100_001_000, 0b100_000_001},
		3: {0b110_001_000, 0b110_000_001, 0b100_001_010},
	},
	mirrors: [2][9]int{transpose, {1, 0, 2, 5, 4, 3, 6, 8, 7}},
}

// letterPlaces gives, for each neighbourhood and each set of its cells, the place of that set's letter.
var letterPlaces = sync.OnceValue(func() *[len(neighbourhoods)][512]uint8 {
	const mostOrientations = 12
	var places [len(neighbourhoods)][512]uint8
	for i, n := range neighbourhoods {
		for count, examples := range n.shapes {
			for letter, index := range examples {
				for turn := range mostOrientations {
					index = permute(index, n.mirrors[turn%2])
					places[i][index] = uint8(letter)
					if 2*count < neighbourhood(i).size() {
						places[i][n.mask^index] = uint8(letter)
					}
				}
			}
		}
	}
	return &places
})

// permute moves each cell of a table index to another position.
func permute(index int, to [9]int) (moved int) {
	for position := range to {
		if index&logic.Bit(position) != 0 {
			moved |= logic.Bit(to[position])
		}
	}
	return moved
}
