package grid_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

func funcRule(t failer, states int, next func(rules.Cells) uint8) rules.Rule {
	t.Helper()
	rule, err := rules.FromFunc("Tested", states, next)
	must(t, err)
	return rule
}

// scrambling returns a function with no symmetry, in which each of the nine cells matters.
func scrambling(states int, seed uint64) func(rules.Cells) uint8 {
	return func(c rules.Cells) uint8 {
		hash := uint64(c.Centre)
		for _, state := range c.Neighbours() {
			hash = hash<<7 ^ hash>>57 ^ uint64(state)
		}
		hash *= seed | 1
		return uint8(hash >> 40 % uint64(states) * (hash >> 63))
	}
}

// drifting is simple enough for gates. Cells move east, and a cell that is below another takes its state.
func drifting(c rules.Cells) uint8 {
	if c.Centre != 0 && c.N != 0 {
		return c.N
	}
	return c.W
}

func TestFunctionsFollowTheModelOnEveryBoardAndInHashLife(t *testing.T) {
	eachWayToRunATable(t, func(t *testing.T, random *rand.Rand) {
		for _, states := range []int{2, 3, 4, 7, 256} {
			for _, next := range []func(rules.Cells) uint8{drifting, scrambling(states, random.Uint64())} {
				rule, err := rules.FromFunc(fmt.Sprint("Tested", random.Uint64()), states, next)
				must(t, err)
				for _, board := range boards {
					shape, err := rules.Parse("Life" + randomBoard(random, board))
					must(t, err)
					followModelUnder(t, random, rule.On(shape.Board()), grid.Direct, 3)
				}
				followModelUnder(t, random, rule, grid.HashLife, 14)
			}
		}
	})
}

func TestTheModelCallsTheFunctionItself(t *testing.T) {
	for _, states := range []int{2, 3, 256} {
		calls := 0
		rule, err := rules.FromFunc(fmt.Sprint("Counted", rand.Uint64()), states, func(c rules.Cells) uint8 {
			calls++
			return c.NW
		})
		must(t, err)
		calls = 0
		next := model.Cells{{}: 1}.Next(rule, false)
		if calls != 9 || len(next) != 1 || next[model.Cell{X: 1, Y: 1}] != 1 {
			t.Errorf("with %d states, %d calls gave %v", states, calls, next)
		}
	}
}

func TestSmallFunctionsBecomeGates(t *testing.T) {
	life := funcRule(t, 2, func(c rules.Cells) uint8 {
		if n := c.Count(1); n == 3 || n == 2 && c.Centre == 1 {
			return 1
		}
		return 0
	})
	if !family.Of(life).Compile().Life {
		t.Error("Life as a function lacks Life's kernels")
	}
	if family.Of(funcRule(t, 3, drifting)).Compile().Programs[0] == nil {
		t.Error("a simple function of three states has no gates")
	}
}

func TestHashLifeLeapsUnderAFunctionOf256States(t *testing.T) {
	const far = 1e15
	u := universeOf(t, funcRule(t, 256, drifting), grid.Options{}, model.Cells{{}: 255, {X: 1}: 7})
	advance(t, u, far)
	expect(t, u, model.Cells{{X: far}: 255, {X: far + 1}: 7})
}

func TestThreadsAgreeUnderAFunction(t *testing.T) {
	rule := funcRule(t, 200, scrambling(200, 0x9e3779b97f4a7c15))
	run := func(options grid.Options) *grid.Universe {
		u := universeOf(t, rule, options, nil)
		must(t, u.Randomize(grid.Centred(260, 260), 0.5, 1))
		advance(t, u, 8)
		return u
	}
	want := run(grid.Options{Engine: grid.Direct, Threads: 1})
	expectSame(t, run(grid.Options{Engine: grid.Direct, Threads: 4}), want)
	expectSame(t, run(grid.Options{Engine: grid.HashLife, Threads: 4}), want)
}

func TestFunctionsWithOneNameStayApart(t *testing.T) {
	for _, states := range []int{3, 256} {
		u := universeOf(t, funcRule(t, states, drifting), grid.Options{Engine: grid.HashLife}, model.Cells{{}: 2})
		advance(t, u, 64)
		must(t, u.SetRule(funcRule(t, states, func(c rules.Cells) uint8 { return c.E })))
		advance(t, u, 64)
		expect(t, u, model.Cells{{}: 2})
	}
}

func TestAFaultOnAnyOfTheThreadsIsAnError(t *testing.T) {
	for want, fault := range map[string]func() uint8{
		"returns 200 for {NW:0 N:0 NE:0 W:0 Centre:9 E:0 SW:0 S:0 SE:0}, but the states are 0 to 9": func() uint8 {
			return 200
		},
		"panics on {NW:0 N:0 NE:0 W:0 Centre:9 E:0 SW:0 S:0 SE:0}: too old": func() uint8 { panic("too old") },
	} {
		for _, engine := range []grid.Engine{grid.Auto, grid.Direct, grid.HashLife} {
			var faults atomic.Int32
			rule := funcRule(t, 10, func(c rules.Cells) uint8 {
				if c.Centre == 9 {
					faults.Add(1)
					return fault()
				}
				return c.Centre + min(c.Centre, 1)
			})
			u := universeOf(t, rule, grid.Options{Engine: engine, Threads: 4}, nil)
			for i := range int64(400) {
				must(t, u.Set(i%20*64, i/20*64, 1))
			}
			for _, err := range []error{u.Step(1000), u.Step(1), u.Blank().Step(1)} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("%v: got %v, want %q", engine, err, want)
				}
			}
			if faults.Load() > 4 {
				t.Errorf("%v: the function was still called after its fault", engine)
			}
		}
	}
}

// BenchmarkFunction steps a torus on which every cell is busy, so that nothing can be skipped or remembered.
func BenchmarkFunction(b *testing.B) {
	const side = 501
	for _, states := range []int{2, 4, 256} {
		b.Run(fmt.Sprint(states, "-states"), func(b *testing.B) {
			rule := funcRule(b, states, func(c rules.Cells) uint8 { return (c.N + c.E + c.SW) & uint8(states-1) })
			torus := rules.Board{Topology: rules.Torus, Width: side, Height: side}
			u := universeOf(b, rule.On(torus), grid.Options{Engine: grid.Direct, Threads: 1}, nil)
			must(b, u.Randomize(grid.Centred(side, side), 0.5, 1))
			advance(b, u, 21)
			for b.Loop() {
				must(b, u.Step(1))
			}
			b.ReportMetric(side*side*float64(b.N)/b.Elapsed().Seconds(), "cells/s")
		})
	}
}
