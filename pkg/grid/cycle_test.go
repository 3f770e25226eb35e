package grid_test

import (
	"context"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
)

func TestAGliderGoesRoundATorusAnyNumberOfTimes(t *testing.T) {
	const lap = 4 * 100 * 131 // after which it is back on a board of 100×131
	u := newUniverse(t, "Life:T100,131", grid.Options{}, glider)
	laps := new(big.Int).Exp(big.NewInt(10), big.NewInt(50), nil)
	must(t, u.Advance(t.Context(), laps.Add(laps.Mul(laps, big.NewInt(lap)), big.NewInt(3))))
	want := glider
	for range 3 {
		want = want.Next(u.Rule(), false)
	}
	expect(t, u, want)
}

// Runs of 100 generations are too short for a cycle to be looked for.
func TestSkippingCyclesGivesTheSameCellsAsComputingThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, board := range []string{":T12,10", ":P20,20", ":K14*,9", ":S11", ":T70,8", ":C9,9"} {
		for _, rule := range []string{"Life", "BriansBrain", "B017/S01", "LifeHistory"} {
			u := newUniverse(t, rule+board, grid.Options{}, nil)
			want := u.Blank()
			for seed := range uint64(2) { // the second is an edit, after which the old period is wrong
				must(t, u.Randomize(grid.Centred(8, 8), 0.4, seed))
				must(t, want.Randomize(grid.Centred(8, 8), 0.4, seed))
				n := 6000 + random.Int64N(1000)
				advance(t, u, n)
				for ; n > 0; n -= 100 {
					advance(t, want, min(n, 100))
				}
				expectSame(t, u, want)
			}
		}
	}
}

// Every tile that a gun has filled repeats, but its stream goes on into new ones.
func TestNewCellsOutsideTheSavedOnesAreNoCycle(t *testing.T) {
	const generations = 30_000
	u := newUniverse(t, "Life:P100000,100000", grid.Options{}, gosperGun)
	want := newUniverse(t, "Life", grid.Options{Engine: grid.HashLife}, gosperGun)
	advance(t, u, generations)
	advance(t, want, generations)
	expectSame(t, u, want)
}

// A window asks for a few generations at a time, so the search for a cycle must carry on from call to call.
func TestACycleIsLookedForOverManyShortRuns(t *testing.T) {
	u := newUniverse(t, "Life:T100,131", grid.Options{}, glider)
	for range 2000 {
		advance(t, u, 100)
	}
	// Only a run that skips can end before it looks at its context for the second time.
	const lap = 4 * 100 * 131
	must(t, u.Advance(&briefContext{Context: t.Context(), looks: 1}, big.NewInt(1000*lap)))
}

// A briefContext is cancelled once its Err has been called so many times.
type briefContext struct {
	context.Context
	looks int
}

func (c *briefContext) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

// A rule with B0 is stored as two rules that alternate. On these boards the same cells come round again after an odd
// number of generations, and that is no cycle.
func TestCellsThatReturnOnTheOtherParityAreNoCycle(t *testing.T) {
	for _, rule := range []string{"B012/S26:P2,4", "B04678/S14:P3,3", "B0128/S16:T3,2", "B038/S37:P4,3"} {
		u := newUniverse(t, rule, grid.Options{}, nil)
		must(t, u.Randomize(grid.Centred(u.Rule().Board().Width, u.Rule().Board().Height), 0.5, 1))
		want := cellsOf(t, u)
		for generation := range 2000 {
			want = want.Next(u.Rule(), generation%2 == 1)
		}
		advance(t, u, 2000)
		expect(t, u, want)
	}
}
