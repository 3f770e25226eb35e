package rules

import (
	"sync"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// This file holds Hensel's letters, which name the ways to arrange a number of neighbours.

// henselLetters lists Hensel's letters for each number of neighbours.
var henselLetters = [9]string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""}

// henselShapes has one example of each letter, in the order of henselLetters.
// Five to seven neighbours are the complements of three to one.
var henselShapes = [5][]int{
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
}

// henselLetterOf gives, for each table index with a dead centre, its letter's place in henselLetters.
var henselLetterOf = sync.OnceValue(func() *[512]uint8 {
	var table [512]uint8
	mirror := [9]int{2, 1, 0, 5, 4, 3, 8, 7, 6}
	transpose := [9]int{0, 3, 6, 1, 4, 7, 2, 5, 8}
	for count, examples := range henselShapes {
		for letter, index := range examples {
			for turn := range 8 { // alternating two reflections visits all orientations
				index = permute(index, [2][9]int{mirror, transpose}[turn%2])
				table[index] = uint8(letter)
				if count < 4 {
					table[moore.mask()^index] = uint8(letter)
				}
			}
		}
	}
	return &table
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
