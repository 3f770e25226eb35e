package grid

import (
	"fmt"
	"math/big"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/rules"
)

// At returns the state of one cell. A cell that is off the board is in state 0.
func (u *Universe) At(x, y int64) uint8 {
	return u.Cell(u.scratch[0].SetInt64(x), u.scratch[1].SetInt64(y))
}

// Cell is At for a position at any distance.
func (u *Universe) Cell(x, y *big.Int) uint8 {
	return u.transition.States[u.engines.Cells().Code(x, y)]
}

// Set gives a state to one cell: 1 makes it alive, and 0 clears it. It fails if the rule
// lacks the state, or the cell is off the board or beyond ±2^61.
func (u *Universe) Set(x, y int64, state uint8) error { return u.SetMask(x, y, 1, state) }

// SetMask is Set for up to 64 cells of a row: (x + i, y) for each bit i that is set in
// mask. The other cells stay as they are. It is the fast way to load a pattern.
func (u *Universe) SetMask(x, y int64, mask uint64, state uint8) error {
	if mask == 0 {
		return u.hasState(state)
	}
	first := int64(bits.TrailingZeros64(mask))
	if err := u.canSet(Run{x + first, y, int64(bits.Len64(mask)) - first, state}); err != nil {
		return err
	}
	return u.edit(func(e engine.Editor) error { return e.Set(x, y, mask, u.transition.Codes[state]) })
}

// SetRun is Set for a run of cells, of any length from 1.
func (u *Universe) SetRun(run Run) error {
	if run.Length <= 0 {
		return fmt.Errorf("a run cannot have a length of %d", run.Length)
	}
	if err := u.canSet(run); err != nil {
		return err
	}
	if u.inTree() {
		return u.Fill(NewRect(run.X, run.Y, run.Length, 1), run.State)
	}
	if !u.mayHold(float64(run.Length / 64)) {
		return ErrMemory
	}
	for done := int64(0); done < run.Length; done += 64 {
		if err := u.SetMask(run.X+done, run.Y, 1<<min(run.Length-done, 64)-1, run.State); err != nil {
			return err
		}
	}
	return nil
}

// mayHold reports whether so many tiles are within the limits on memory. It lets
// a hopeless request fail at once, and not when the memory has filled.
func (u *Universe) mayHold(tiles float64) bool {
	limit := u.options.MaxMemory
	if budget := u.options.Budget; budget != nil {
		limit = min(limit, budget.Limit())
	}
	return tiles*float64(direct.TileCost(u.transition)) <= float64(limit)
}

// canSet returns an error unless a run is in reach, on the board, and in a state of the rule.
func (u *Universe) canSet(run Run) error {
	if min(run.X, run.Y) < -edge.Reach || max(run.X, run.Y) >= edge.Reach || run.Length > edge.Reach-run.X {
		return engine.ErrReach
	}
	if board := u.rule.Board(); board.Topology != rules.Infinite {
		if l := edge.LimitsOf(board); !l.Contains(run.X, run.Y) || !l.Contains(run.X+run.Length-1, run.Y) {
			return offBoard(NewRect(run.X, run.Y, run.Length, 1), board)
		}
	}
	return u.hasState(run.State)
}

func (u *Universe) hasState(state uint8) error {
	if int(state) >= len(u.transition.Codes) {
		return fmt.Errorf("state %d does not exist in the rule %v, which has %d states", state, u.rule, u.rule.States())
	}
	return nil
}
