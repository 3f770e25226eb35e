// Package selector keeps a universe's cells in one engine at a time, moves them
// between engines, and picks the fastest by racing them.
//
// The engines take turns at the real cells, and report their work by counting it, so the race goes the same way every
// time. After each turn, the best engine is the one whose trend forecasts the least work for the rest of the run.
//
// A stepping engine computes every generation. It shows its rate at once, so a probe of a few generations on a copy is
// enough to measure it. A Leaper is slowest at the start, and may be slow for long before it is a million times faster.
// So it gets trials: turns that it takes although another engine is the best. The work that they waste has a limit,
// which is higher the longer the best engine would take. All the numbers that this needs are in tuning.go.
package selector

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/memory"
)

// A Setup is what stays the same for the life of a Selector.
type Setup struct {
	engine.Config
	Kinds  []*engine.Kind // to choose among, the most preferred first
	Forced *engine.Kind   // nil to choose by racing

	EngineLimit int64          // the most bytes that one engine may hold
	Budget      *memory.Budget // may be nil
}

// A Selector holds cells. The engine that has them may be one that cannot run
// their rule: they are moved when they are next advanced.
type Selector struct {
	Setup
	able    []*engine.Kind // those that may be chosen, and can run the rule
	refusal error          // why no engine is able, or nil

	current *instance
	spares  []*instance // Leapers that are kept for the results that they remember

	race race
	run  engine.Run
}

// An instance is an engine of some kind, with its memory.
type instance struct {
	engine.Engine
	kind    *engine.Kind
	account *memory.Account
}

func (i *instance) release() {
	i.Release()
	i.account.Record(0)
}

// New returns a selector with no cells, in an engine of some kind.
func New(setup Setup, holder *engine.Kind) *Selector {
	s := &Selector{}
	s.configure(setup)
	s.current = s.instanceOf(holder)
	return s
}

func (s *Selector) configure(setup Setup) {
	s.Setup = setup
	s.race = race{}
	s.refusal = nil
	kinds := slices.Clone(setup.Kinds)
	if setup.Forced != nil {
		kinds = []*engine.Kind{setup.Forced}
		s.refusal = setup.Forced.Check(setup.Config)
	}
	s.able = slices.DeleteFunc(kinds, func(kind *engine.Kind) bool { return kind.Check(setup.Config) != nil })
	if len(s.able) == 0 && s.refusal == nil {
		s.refusal = fmt.Errorf("no engine can run the rule %v", setup.Rule)
	}
}

// Reconfigure changes the setup, and leaves the cells in their engine. The caller
// must know that the change makes no difference to that engine.
func (s *Selector) Reconfigure(setup Setup) {
	s.releaseSpares()
	s.configure(setup)
}

// Cells returns the engine that has the cells.
func (s *Selector) Cells() engine.Engine { return s.current.Engine }

// ActiveKind returns the kind of engine that is running the cells, or is expected to.
func (s *Selector) ActiveKind() *engine.Kind {
	switch {
	case s.Forced != nil:
		return s.Forced
	case s.race.active != nil:
		return s.race.active.kind
	case slices.Contains(s.able, s.race.expected):
		return s.race.expected
	case len(s.able) > 0:
		return s.able[0]
	}
	return s.current.kind
}

// Expect says what ActiveKind is to return until the cells are first advanced.
func (s *Selector) Expect(kind *engine.Kind) { s.race.expected = kind }

// CellsComputed estimates how many cells have been stepped one by one.
func (s *Selector) CellsComputed() float64 { return s.run.Cells }

// Memory returns the bytes that the engines hold.
func (s *Selector) Memory() int64 {
	bytes := s.current.account.Held()
	for _, spare := range s.spares {
		bytes += spare.account.Held()
	}
	return bytes
}

// Release gives all memory back at once. The selector must not be used again.
func (s *Selector) Release() {
	s.releaseSpares()
	s.current.release()
}

// Advance computes n generations, and adds those that it did to generation. It does all unless there is an error.
func (s *Selector) Advance(ctx context.Context, generation, n *big.Int) error {
	if s.refusal != nil || n.Sign() == 0 {
		return s.refusal
	}
	run := &s.run
	run.Left.Set(n)
	run.EndsOdd = generation.Add(generation, n).Bit(0) == 1
	defer generation.Sub(generation, &run.Left)
	if len(s.able) > 1 {
		return s.advanceByRacing(ctx, run)
	}
	run.Work = 0
	run.Limit = math.Inf(1)
	return s.advanceWith(ctx, s.able[0], run)
}

func (s *Selector) advanceWith(ctx context.Context, kind *engine.Kind, run *engine.Run) error {
	if err := s.MoveTo(kind); err != nil {
		return err
	}
	err := s.current.Advance(ctx, run)
	if errors.Is(err, memory.ErrFull) && len(s.spares) > 0 {
		s.releaseSpares()
		err = s.current.Advance(ctx, run)
	}
	return err
}
