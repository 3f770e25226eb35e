package grid

import (
	"math/big"
	"sync/atomic"

	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// Full is the value in a Snapshot of a block with no cell in state 0.
const Full = simd.Full

// A View is a region at a scale: Width × Height blocks of 2^Shift × 2^Shift
// cells, of which the first is block (X, Y). Block (0, 0) starts at cell (0, 0).
// A field that is nil counts as 0.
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
	serial uint64
}

var snapshotsTaken atomic.Uint64

// Serial returns a number that is new each time that any snapshot is filled, so that callers can skip repeats.
func (s *Snapshot) Serial() uint64 { return s.serial }

// View returns what the snapshot shows. Its numbers belong to the snapshot.
func (s *Snapshot) View() View {
	return View{&s.x, &s.y, s.raster.Width, s.raster.Height, s.raster.Shift}
}

// Row returns a row of blocks, which must not be changed.
func (s *Snapshot) Row(y int) []uint8 { return s.raster.Row(y) }

// States returns, for each block of a row, the state of one of its cells. That is 0 only if the block is empty.
// It returns nil if Row says as much: with Shift 0, or under a rule of two states. The row must not be changed.
func (s *Snapshot) States(y int) []uint8 { return s.raster.States(y) }

// HasStates reports whether States returns rows.
func (s *Snapshot) HasStates() bool { return s.raster.HasStates() }

// Snapshot fills s with a view of the present generation, reusing its memory.
func (u *Universe) Snapshot(s *Snapshot, view View) {
	s.serial = snapshotsTaken.Add(1)
	s.x.Set(orZero(view.X))
	s.y.Set(orZero(view.Y))
	s.raster.Reset(max(view.Width, 0), max(view.Height, 0), view.Shift, family.Of(u.Rule()))
	u.engines.Cells().Draw(&s.raster, &s.x, &s.y)
}
