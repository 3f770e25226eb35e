package render

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// ages holds the age of each cell in the last snapshot. It knows only what has been in view.
type ages struct {
	x, y, scratch big.Int
	serial        uint64 // of the last snapshot
	width, height int
	now, spare    []uint8
}

func (a *ages) row(y int) []uint8 { return a.now[y*a.width:][:a.width] }

// update applies a snapshot's view, births and deaths to the ages, and makes all cells older by 0 or 1 steps.
func (a *ages) update(s *grid.Snapshot, steps uint8) {
	if steps == 0 && s.Serial() == a.serial {
		return
	}
	a.serial = s.Serial()
	a.follow(s.View())
	for y := range a.height {
		simd.Age(a.row(y), s.Row(y), steps)
	}
}

// follow moves the ages to a new view.
func (a *ages) follow(view grid.View) {
	dx, dy := cellsBetween(&a.scratch, &a.x, view.X), cellsBetween(&a.scratch, &a.y, view.Y)
	if dx == 0 && dy == 0 && view.Width == a.width && view.Height == a.height {
		return
	}
	a.spare = append(a.spare[:0], make([]uint8, view.Width*view.Height)...)
	for y := max(0, -dy); y < min(view.Height, a.height-dy) && -dx < view.Width && dx < a.width; y++ {
		copy(a.spare[y*view.Width:][max(0, -dx):view.Width], a.row(y + dy)[max(0, dx):])
	}
	a.now, a.spare = a.spare, a.now
	a.width, a.height = view.Width, view.Height
	a.x.Set(view.X)
	a.y.Set(view.Y)
}
