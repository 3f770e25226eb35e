package edit

import (
	"errors"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A Symmetry is the turns that leave a soup as it is. The zero value has none.
type Symmetry struct {
	Name, Description string
	turns             []grid.Turn
}

// Symmetries lists all that a rectangle or a square can have.
var Symmetries = []Symmetry{
	{"C2", "The same after a half turn", []grid.Turn{grid.Rotate180}},
	{"C4", "The same after a quarter turn", []grid.Turn{grid.Rotate90, grid.Rotate180, grid.Rotate270}},
	{"D2 |", "Mirrored left to right", []grid.Turn{grid.FlipX}},
	{"D2 -", "Mirrored top to bottom", []grid.Turn{grid.FlipY}},
	{`D2 \`, "Mirrored in the falling diagonal", []grid.Turn{grid.Swap}},
	{"D2 /", "Mirrored in the rising diagonal", []grid.Turn{grid.SwapFlip}},
	{"D4 +", "Mirrored across and down", []grid.Turn{grid.FlipX, grid.FlipY, grid.Rotate180}},
	{"D4 x", "Mirrored in both diagonals", []grid.Turn{grid.Swap, grid.SwapFlip, grid.Rotate180}},
	{"D8", "Mirrored in all four ways", []grid.Turn{grid.Rotate90, grid.Rotate180, grid.Rotate270, grid.FlipX, grid.FlipY, grid.Swap, grid.SwapFlip}},
}

// Randomize replaces the cells of an area with a soup. A symmetry that needs a square fills the largest
// one in the middle of the area.
type Randomize struct {
	Area     grid.Rect
	Density  float64
	Seed     uint64
	Symmetry Symmetry
}

// Apply implements Edit.
func (r Randomize) Apply(u *grid.Universe) error {
	area := r.Area.Clip(u.Rule().Board())
	if len(r.Symmetry.turns) > 0 {
		soup, err := r.symmetricSoup(u, r.Symmetry.within(area))
		if err != nil {
			return refuse(err)
		}
		return Sequence{Fill{Area: area}, Paste{Cells: soup}}.Apply(u)
	}
	if !hasAtMost(area, 1<<30) { // which take about a second
		return refuse(errors.New("that is too large to fill: zoom in, or select at most a billion cells"))
	}
	return u.Randomize(area, r.Density, r.Seed)
}

// within returns the largest part of an area that can have the symmetry.
func (s Symmetry) within(area grid.Rect) grid.Rect {
	for _, turn := range s.turns {
		if turned := Turned(area, turn); turned.Width.Cmp(area.Width) < 0 {
			area = grid.Rect{X: turned.X, Y: area.Y, Width: turned.Width, Height: area.Height}
		} else if turned.Height.Cmp(area.Height) < 0 {
			area = grid.Rect{X: area.X, Y: turned.Y, Width: area.Width, Height: turned.Height}
		}
	}
	return area
}

// symmetricSoup starts from a plain soup. Cells that the turns map onto each other all take the state of the first of them.
func (r Randomize) symmetricSoup(u *grid.Universe, area grid.Rect) (*grid.Universe, error) {
	if err := checkListable(area); err != nil {
		return nil, err
	}
	soup, err := u.Copy(grid.Rect{}) // an empty plane
	if err != nil {
		return nil, err
	}
	width, height := area.Width.Int64(), area.Height.Int64()
	atOrigin := grid.NewRect(0, 0, width, height)
	if err := soup.Randomize(atOrigin, r.Density, r.Seed); err != nil {
		return nil, err
	}
	plain := statesOf(soup, atOrigin)
	soup = soup.Blank()
	for y := range height {
		for left := int64(0); left < width; left += 64 {
			var cells uint64
			for i := range min(64, width-left) {
				firstX, firstY := r.Symmetry.first(left+i, y, width, height)
				cells |= uint64(plain[firstY][firstX]) << i
			}
			if err := soup.Set(left, y, cells, 1); err != nil {
				return nil, err
			}
		}
	}
	return soup, soup.Translate(area.X, area.Y)
}

// first returns the first in reading order of the places that the turns of a rectangle take a cell to.
func (s Symmetry) first(x, y, width, height int64) (firstX, firstY int64) {
	fromRight, fromBottom := width-1-x, height-1-y
	places := [...]struct{ x, y int64 }{
		grid.Rotate90:  {fromBottom, x},
		grid.Rotate180: {fromRight, fromBottom},
		grid.Rotate270: {y, fromRight},
		grid.FlipX:     {fromRight, y},
		grid.FlipY:     {x, fromBottom},
		grid.Swap:      {y, x},
		grid.SwapFlip:  {fromBottom, fromRight},
	}
	for _, turn := range s.turns {
		if p := places[turn]; p.y < y || p.y == y && p.x < x {
			x, y = p.x, p.y
		}
	}
	return x, y
}

// hasAtMost reports whether an area has no more than so many cells.
func hasAtMost(area grid.Rect, cells int64) bool {
	return new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(cells)) <= 0
}
