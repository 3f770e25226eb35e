package grid

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// Full is the value in a Snapshot of a block with no cell in state 0.
const Full = simd.Full

// A View is a region at a scale: Width × Height blocks of 2^Shift × 2^Shift
// cells, of which the first is block (X, Y). Block (0, 0) starts at cell (0, 0).
type View struct {
	X, Y          *big.Int
	Width, Height int
	Shift         uint
}

// A Snapshot is a byte for each block of a View. With Shift 0 that is the cell's
// state. Otherwise it is how full the block is, from 0 to Full and rounded up,
// and the picture may be off by less than a block. A Snapshot shares nothing
// with its universe. Its zero value is empty, and ready for use.
type Snapshot struct {
	x, y   big.Int
	raster raster.Raster
}

// View returns what the snapshot shows. Its numbers belong to the snapshot.
func (s *Snapshot) View() View {
	return View{&s.x, &s.y, s.raster.Width, s.raster.Height, s.raster.Shift}
}

// Row returns a row of blocks, which must not be changed.
func (s *Snapshot) Row(y int) []uint8 { return s.raster.Row(y) }

// Snapshot fills s with a view of the present generation, reusing its memory.
func (u *Universe) Snapshot(s *Snapshot, view View) {
	s.x.Set(view.X)
	s.y.Set(view.Y)
	s.raster.Reset(max(view.Width, 0), max(view.Height, 0), view.Shift)
	switch x, y := &u.scratch[0], &u.scratch[1]; {
	case u.tiles == nil:
		u.tree.Draw(&s.raster, x.Lsh(view.X, view.Shift), y.Lsh(view.Y, view.Shift))
	case max(view.X.BitLen(), view.Y.BitLen()) <= 62-int(min(view.Shift, 6)):
		u.tiles.Draw(&s.raster, view.X.Int64(), view.Y.Int64())
	}
}
