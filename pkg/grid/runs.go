package grid

import (
	"iter"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
)

// A Cell is a position and its state.
type Cell struct {
	X, Y  int64
	State uint8
}

// Cells returns the live cells, which are all that are not in state 0, in reading order. They come from a copy, so
// the loop may read, change or step the universe. It fails if any cell is beyond ±2^61, or memory is short.
func (u *Universe) Cells() (iter.Seq[Cell], error) {
	copied, err := u.Clone()
	if err != nil {
		return nil, err
	}
	runs, err := copied.Runs()
	if err != nil {
		return nil, err
	}
	return func(yield func(Cell) bool) {
		for run := range runs {
			for i := range run.Length {
				if !yield(Cell{run.X + i, run.Y, run.State}) {
					return
				}
			}
		}
	}, nil
}

// A Run is a row of cells in one state, from (X, Y) to the right.
type Run struct {
	X, Y, Length int64
	State        uint8
}

// Runs returns the longest runs of cells that are not in state 0, in reading
// order. It fails if any cell is beyond ±2^61. Unlike Cells it makes no copy,
// so the universe must not be used while they are read.
func (u *Universe) Runs() (iter.Seq[Run], error) {
	rows, err := u.engines.Cells().Rows(edge.Everywhere)
	if err != nil {
		return nil, err
	}
	return func(yield func(Run) bool) {
		joiner := runJoiner{states: u.transition.States, yield: yield}
		for row := range rows {
			for y := range 64 {
				for i := range row {
					if !joiner.scan(&row[i], y) {
						return
					}
				}
			}
		}
		joiner.flush()
	}, nil
}

// A runJoiner holds back each run until it knows that the next does not continue it.
type runJoiner struct {
	states []uint8
	yield  func(Run) bool
	held   Run
}

func (j *runJoiner) flush() bool { return j.held.Length == 0 || j.yield(j.held) }

// scan passes on the runs in one row of a square. It reports whether more are wanted.
func (j *runJoiner) scan(square *raster.Square, y int) bool {
	for cells := square.Occupied(y); cells != 0; {
		x := bits.TrailingZeros64(cells)
		code, alike := square.Alike(x, y)
		length := bits.TrailingZeros64(^(alike >> x))
		cells &^= (1<<length - 1) << x

		run := Run{square.X + int64(x), square.Y + int64(y), int64(length), j.states[code]}
		if run.Y == j.held.Y && run.X == j.held.X+j.held.Length && run.State == j.held.State {
			j.held.Length += run.Length
			continue
		}
		if !j.flush() {
			return false
		}
		j.held = run
	}
	return true
}
