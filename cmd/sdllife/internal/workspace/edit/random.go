package edit

import (
	"errors"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/soup"
)

// Randomize replaces the cells of an area with a soup. A symmetry that needs a square fills the largest
// one in the middle of the area.
type Randomize struct {
	Area     grid.Rect
	Density  float64
	Seed     uint64
	Symmetry soup.Group
}

// Apply implements Edit.
func (r Randomize) Apply(u *grid.Universe) error {
	area := r.Area.Clip(u.Rule().Board())
	if r.Symmetry.Order() > 1 {
		cells, err := r.Symmetry.Random(u, area, r.Density, r.Seed)
		if err != nil {
			return refuse(err)
		}
		return Sequence{Fill{Area: area}, Paste{Cells: cells}}.Apply(u)
	}
	if !hasAtMost(area, 1<<30) { // which take about a second
		return refuse(errors.New("that is too large to fill: zoom in, or select at most a billion cells"))
	}
	return u.Randomize(area, r.Density, r.Seed)
}

// hasAtMost reports whether an area has no more than so many cells.
func hasAtMost(area grid.Rect, cells int64) bool {
	return new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(cells)) <= 0
}
