// Package grid is the universe: its cells, the edges of its board, and each
// generation after the last.
//
// [New] makes an empty [Universe] under a rule, and package pattern reads one from a file.
// [Universe.Set] and [Universe.At] write and read one cell, [Universe.Step] moves on by any
// number of generations, and [Universe.Cells] ranges over the live cells.
//
// Engines stand behind a Universe. The direct engine computes each generation from the last on
// tiles of cells, HashLife skips ahead by remembering, and StreamLife does so for
// streams of spaceships. They give the same cells, and by default the fastest is
// found by measuring.
//
// Cells have a state from 0 to 255, y grows downwards, and generations,
// populations and coordinates have no upper bound. Methods neither keep nor
// change the big.Int values that they are given, and those that they return
// belong to the caller. Set, At, Step, NewRect and Rect.Int64s work with int64 instead.
package grid

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/selector"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Options chooses how a universe is computed, never what is computed. The zero
// value is a good default.
type Options struct {
	Engine    Engine
	Threads   int     // the most to use; 0 means all cores
	MaxMemory int64   // in bytes, for this universe, and again for each copy; 0 means no limit
	Budget    *Budget // a limit that it shares with its copies, and with other universes
}

func (o Options) check() error {
	switch {
	case o.Engine != Auto && o.Engine.kind() == nil:
		return fmt.Errorf("%v is not an engine", o.Engine)
	case o.Threads < 0 || o.MaxMemory < 0:
		return errors.New("the options Threads and MaxMemory cannot be negative")
	}
	return nil
}

// A Universe is a pattern, with its rule and generation. It is not safe for
// concurrent use, even by methods that only read: use Clone, or a Snapshot.
type Universe struct {
	rule       rules.Rule
	transition *logic.Transition
	options    Options
	generation big.Int
	engines    *selector.Selector // has the cells

	scratch [2]big.Int
}

// New returns an empty universe at generation 0.
func New(rule rules.Rule, options Options) (*Universe, error) {
	if err := cmp.Or(rule.Check(), options.check()); err != nil {
		return nil, err
	}
	if options.Threads == 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	if options.MaxMemory == 0 {
		options.MaxMemory = math.MaxInt64 / 4
	}
	u := &Universe{rule: rule, transition: compile(rule), options: options}
	u.engines = selector.New(u.setup(), directKind(u.transition))
	return u, nil
}

func compile(rule rules.Rule) *logic.Transition {
	return new(family.Of(rule).Compile())
}

// setup describes the universe to its engines.
func (u *Universe) setup() selector.Setup {
	forced := u.options.Engine.kind()
	if forced == direct.Kind {
		forced = directKind(u.transition)
	}
	return selector.Setup{
		Config:      engine.Config{Rule: u.rule, Transition: u.transition, Threads: u.options.Threads},
		Kinds:       kinds,
		Forced:      forced,
		EngineLimit: u.options.MaxMemory,
		Budget:      u.options.Budget,
	}
}

// Rule returns the rule, with its board.
func (u *Universe) Rule() rules.Rule { return u.rule }

// Options returns the options, with defaults filled in.
func (u *Universe) Options() Options { return u.options }

// Generation returns the number of the present generation.
func (u *Universe) Generation() *big.Int { return new(big.Int).Set(&u.generation) }

// SetGeneration renumbers the present generation.
func (u *Universe) SetGeneration(n *big.Int) error {
	if n.Sign() < 0 {
		return errors.New("a generation cannot be negative")
	}
	u.generation.Set(n)
	return nil
}

// Advance moves exactly n generations on. When ctx ends it returns ctx's error,
// usually within milliseconds. After that or any other error the universe is at
// a whole generation, which Generation tells, and advancing again loses little
// of the work that was interrupted. If Options.Engine cannot run the rule, Advance
// says so even when n is 0. It also returns any fault in a rule from rules.FromFunc.
func (u *Universe) Advance(ctx context.Context, n *big.Int) error {
	if n.Sign() < 0 {
		return errors.New("a universe cannot run backwards")
	}
	err := u.engines.Advance(ctx, &u.generation, n)
	if u.transition.Fault != nil {
		return cmp.Or(u.transition.Fault(), err)
	}
	return err
}

// Step moves exactly n generations on. Unlike Advance, it cannot be interrupted.
func (u *Universe) Step(n int64) error {
	return u.Advance(context.Background(), u.scratch[0].SetInt64(n))
}

// Population counts the cells that are not in state 0.
func (u *Universe) Population() *big.Int { return u.engines.Cells().Population() }

// Bounds returns the smallest rectangle around the cells that are not in state
// 0. It reports false if there are none.
func (u *Universe) Bounds() (Rect, bool) {
	box, alive := u.engines.Cells().Bounds()
	if !alive {
		return NewRect(0, 0, 1, 1), false
	}
	return rectOf(box), true
}

// CellsComputed estimates how many cells this universe has stepped, summed over its generations. It leaves
// out the areas that were skipped because nothing was changing there, and all that HashLife and StreamLife did.
func (u *Universe) CellsComputed() float64 { return u.engines.CellsComputed() }

// Memory estimates the bytes that the universe holds.
func (u *Universe) Memory() int64 { return u.engines.Memory() }
