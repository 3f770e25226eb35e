package grid

import (
	"fmt"
	"iter"
	"math/big"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Run is a row of cells in one state, from (X, Y) to the right.
type Run struct {
	X, Y, Length int64
	State        uint8
}

// Cell returns the state of one cell.
func (u *Universe) Cell(x, y *big.Int) uint8 {
	switch {
	case u.tiles == nil:
		return u.transition.States[u.tree.Code(x, y)]
	case x.IsInt64() && y.IsInt64():
		return u.transition.States[u.tiles.Code(x.Int64(), y.Int64())]
	}
	return 0
}

// Set gives a state to up to 64 cells of a row: (x + i, y) for each bit i that
// is set in cells. They must be on the board, and within ±2^61. It is the fast
// way to load a pattern, but flattens one that is held as a quadtree: edit
// those with Fill or Paste.
func (u *Universe) Set(x, y int64, cells uint64, state uint8) error {
	if cells == 0 {
		return nil
	}
	first := int64(bits.TrailingZeros64(cells))
	if err := u.prepare(Run{x + first, y, int64(bits.Len64(cells)) - first, state}); err != nil {
		return err
	}
	return u.tiles.Set(x, y, cells, u.transition.Codes[state])
}

// SetRun is Set for a run of any length.
func (u *Universe) SetRun(run Run) error {
	if run.Length <= 0 {
		return nil
	}
	if err := u.prepare(run); err != nil {
		return err
	}
	if run.Length/64 > u.options.MaxMemory/direct.TileCost(u.transition) {
		return ErrMemory
	}
	for done := int64(0); done < run.Length; done += 64 {
		if err := u.tiles.Set(run.X+done, run.Y, 1<<min(run.Length-done, 64)-1, u.transition.Codes[run.State]); err != nil {
			return err
		}
	}
	return nil
}

// prepare checks that a run can be set, and readies the tiles.
func (u *Universe) prepare(run Run) error {
	if min(run.X, run.Y) < -edge.Reach || max(run.X, run.Y) >= edge.Reach || run.Length > edge.Reach-run.X {
		return errReach
	}
	if board := u.rule.Board(); board.Topology != rules.Infinite {
		if l := edge.LimitsOf(board); !l.Contains(run.X, run.Y) || !l.Contains(run.X+run.Length-1, run.Y) {
			return offBoard(NewRect(run.X, run.Y, run.Length, 1), board)
		}
	}
	if err := u.hasState(run.State); err != nil {
		return err
	}
	return u.useTiles()
}

func (u *Universe) hasState(state uint8) error {
	if int(state) >= len(u.transition.Codes) {
		return fmt.Errorf("state %d does not exist in the rule %v, which has %d states", state, u.rule, u.rule.States())
	}
	return nil
}

// Runs returns the longest runs of cells that are not in state 0, in reading
// order. It fails if any cell is beyond ±2^61. The universe must not be used
// while they are read.
func (u *Universe) Runs() (iter.Seq[Run], error) {
	rows := u.tree.Rows
	if u.tiles != nil {
		rows = u.tiles.Rows
	} else if bounds, alive := u.Bounds(); alive && !inReach(bounds) {
		return nil, errReach
	}
	return func(yield func(Run) bool) {
		joiner := runJoiner{states: u.transition.States, yield: yield}
		for row := range rows() {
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

func (j *runJoiner) scan(square *raster.Square, y int) bool {
	for cells := square.Occupied(y); cells != 0; {
		x := bits.TrailingZeros64(cells)
		code, alike := 0, cells
		for p := 0; p < len(square.Planes) && square.Planes[p] != nil; p++ {
			bit := square.Planes[p][y] >> x & 1
			code |= int(bit) << p
			alike &^= square.Planes[p][y] ^ -bit
		}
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
