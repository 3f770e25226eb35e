package search

import (
	"crypto/sha256"
	"fmt"
	"image"
	"math/bits"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/object"
)

// A Symmetry is one of Catagolue's names for how a soup is mirrored and turned, such as C1 or D8_4. The last
// digit says what the soup's middle is: 1 for a cell, 2 for the side between two, and 4 for a corner.
type Symmetry string

// C1 is no symmetry.
const C1 Symmetry = "C1"

// soupSide is that of the square which an id's hash fills.
const soupSide = 16

// A recipe makes a soup from copies of that square, which lies to the south-east of the soup's middle.
type recipe struct {
	name Symmetry
	// upper lists the copies of the square's triangle x ≥ y, and lower those of the rest.
	upper, lower []family.Symmetry
	// gapX and gapY are 1 if a copy that is mirrored in that direction does not share the square's first column or row.
	gapX, gapY int64
}

var recipes = func() []recipe {
	const same, across, down, swap = family.Symmetry(0), family.NegateX, family.NegateY, family.SwapXY
	const half = across | down
	type copies = []family.Symmetry
	whole := func(name Symmetry, gapX, gapY int64, all ...family.Symmetry) recipe {
		return recipe{name, all, all, gapX, gapY}
	}
	diagonals := copies{same, swap, half, half | swap}
	otherDiagonals := copies{across, across | swap, down, down | swap}
	return []recipe{
		whole(C1, 0, 0, same),
		whole("C2_1", 0, 0, same, half), whole("C2_2", 1, 0, same, half), whole("C2_4", 1, 1, same, half),
		whole("C4_1", 0, 0, same, half, across|swap, down|swap), whole("C4_4", 1, 1, same, half, across|swap, down|swap),
		whole("D2_+1", 0, 0, same, down), whole("D2_+2", 0, 1, same, down),
		{"D2_x", copies{same, swap}, nil, 0, 0},
		whole("D4_+1", 0, 0, same, across, down, half), whole("D4_+2", 1, 0, same, across, down, half), whole("D4_+4", 1, 1, same, across, down, half),
		{"D4_x1", diagonals, otherDiagonals, 0, 0}, {"D4_x4", diagonals, otherDiagonals, 1, 1},
		{"D8_1", slices.Concat(diagonals, otherDiagonals), nil, 0, 0}, {"D8_4", slices.Concat(diagonals, otherDiagonals), nil, 1, 1},
	}
}()

// Symmetries lists all sixteen.
func Symmetries() (names []Symmetry) {
	for _, r := range recipes {
		names = append(names, r.name)
	}
	return names
}

func recipeOf(symmetry Symmetry) (*recipe, error) {
	i := slices.IndexFunc(recipes, func(r recipe) bool { return r.name == symmetry })
	if i < 0 {
		return nil, fmt.Errorf("%.20q is not a symmetry: they are %s", symmetry, strings.Trim(fmt.Sprint(Symmetries()), "[]"))
	}
	return &recipes[i], nil
}

// Soup returns the live cells of the soup that Catagolue has for an id, in reading order. Its middle is at the origin.
func Soup(id string, symmetry Symmetry) ([]image.Point, error) {
	r, err := recipeOf(symmetry)
	if err != nil {
		return nil, err
	}
	var points []image.Point
	for _, c := range r.appendSoup(nil, []byte(id)) {
		points = append(points, image.Pt(int(c.X), int(c.Y)))
	}
	return points, nil
}

// appendSoup adds the cells of an id's soup to a list.
func (r *recipe) appendSoup(cells []object.Cell, id []byte) []object.Cell {
	var rows [2 * soupSide]uint32 // the origin is in their middle
	hash := sha256.Sum256(id)
	// Catagolue has swapped the axes of this one symmetry ever since ids stopped starting with l_.
	swapped := r.name == "C2_2" && (len(id) < 2 || string(id[:2]) != "l_")
	for i, eight := range hash {
		for ; eight != 0; eight &= eight - 1 {
			x, y := int64(i%2*8+7-bits.TrailingZeros8(eight)), int64(i/2)
			if swapped {
				x, y = y, x
			}
			if x >= y {
				r.copyCell(&rows, x, y, r.upper)
			}
			if x <= y {
				r.copyCell(&rows, x, y, r.lower)
			}
		}
	}
	offset := r.offset()
	for y, row := range rows {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, object.Cell{Point: object.Point{X: int64(bits.TrailingZeros32(row)) - offset.X, Y: int64(y) - offset.Y}, State: 1})
		}
	}
	return cells
}

func (r *recipe) copyCell(rows *[2 * soupSide]uint32, x, y int64, copies []family.Symmetry) {
	for _, symmetry := range copies {
		toX, toY := symmetry.Apply(x, y)
		if symmetry&family.NegateX != 0 {
			toX -= r.gapX
		}
		if symmetry&family.NegateY != 0 {
			toY -= r.gapY
		}
		rows[soupSide+toY] |= 1 << (soupSide + toX)
	}
}

// offset returns where the soup's middle is among its rows. In a direction that has no mirror, that is the middle of the square.
func (r *recipe) offset() object.Point {
	var mirrors family.Symmetry
	for _, symmetry := range r.upper {
		mirrors |= symmetry
	}
	offset := object.Point{X: soupSide, Y: soupSide}
	if mirrors&family.NegateX == 0 {
		offset.X += soupSide / 2
	}
	if mirrors&family.NegateY == 0 {
		offset.Y += soupSide / 2
	}
	return offset
}
