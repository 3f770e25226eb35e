package ash

import (
	"context"
	"math/big"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A stepper runs one pattern after another on the unbounded plane. After an error it stands still, until it is
// loaded again. A field is one for the vector kernels, and a universeStepper serves for any rule.
type stepper interface {
	// Load replaces the pattern by some cells, which are at an even generation.
	Load(ctx context.Context, cells []object.Cell)
	Step(generations int64)
	Population() int64
	// AppendCells adds the cells to a list, in reading order.
	AppendCells(cells []object.Cell) []object.Cell
	// Err returns why the pattern has stopped, or nil.
	Err() error
	// Release gives the memory back to the budget.
	Release()

	// watch steps at least two generations, and returns the size of their envelope. That is every place which holds
	// a cell in the present generation, or in another before the last.
	watch(generations int64) (size int64)
	// appendEnvelope adds the envelope to a list in reading order, in the states that it had when the watch began.
	appendEnvelope(cells []object.Cell) []object.Cell
}

// A universeStepper is a stepper that runs on the engines of package grid.
type universeStepper struct {
	ctx context.Context
	err error
	u   *grid.Universe

	blank    *grid.Universe // has the rule, the options and the parity of the generation that patterns are loaded at
	first    []object.Cell  // when the last watch began
	envelope *grid.Universe
}

func (s *universeStepper) Load(ctx context.Context, cells []object.Cell) {
	s.ctx = ctx
	s.u = s.blank.Blank()
	s.err = object.Add(s.u, cells)
}

func (s *universeStepper) Step(generations int64) {
	if s.err == nil {
		s.err = s.u.Advance(s.ctx, big.NewInt(generations))
	}
}

func (s *universeStepper) Population() int64 { return s.u.Population().Int64() }
func (s *universeStepper) Err() error        { return s.err }

// Release has nothing to do, since a universe gives its memory back when it is no longer reachable.
func (s *universeStepper) Release() {}

func (s *universeStepper) AppendCells(cells []object.Cell) []object.Cell {
	return s.appendFrom(s.u, cells)
}

func (s *universeStepper) appendFrom(u *grid.Universe, cells []object.Cell) []object.Cell {
	runs, err := u.Runs()
	if err != nil {
		s.err = err
		return cells
	}
	return object.AppendRuns(cells, runs)
}

func (s *universeStepper) watch(generations int64) (size int64) {
	s.first = s.AppendCells(s.first[:0])
	s.envelope = s.blank.Blank()
	for i := int64(0); i < generations && s.err == nil; i++ {
		s.err = s.envelope.Paste(s.u)
		s.Step(1)
	}
	return s.envelope.Population().Int64()
}

func (s *universeStepper) appendEnvelope(cells []object.Cell) []object.Cell {
	start := len(cells)
	cells = s.appendFrom(s.envelope, cells)
	first := s.first
	for i := start; i < len(cells); i++ {
		cells[i].State = 0
		if len(first) > 0 && first[0].Point == cells[i].Point {
			cells[i], first = first[0], first[1:]
		}
	}
	return cells
}
