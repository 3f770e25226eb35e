package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

func useWavefronts(t *testing.T) {
	before := direct.FewestInWavefront
	t.Cleanup(func() { direct.FewestInWavefront = before })
	direct.FewestInWavefront = 0
}

// A run of one generation takes no wavefront, and such runs are tested against the model.
func TestAWavefrontGivesTheSameCellsAsSingleSteps(t *testing.T) {
	useWavefronts(t)
	spellings := []string{
		"Life", "Seeds", "StarWars", "B017/S01", "Life:T256,2304", "Seeds:T130,2178", "Seeds:P129,1090",
		"Life:T100+7,900", "Seeds:K130*,1026", "Life:K100,900*", "Seeds:T0,1100", "Seeds:T260,2400",
	}
	simd.EachKernel(func(kernel string) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, spelling := range spellings {
			u := newUniverse(t, spelling, grid.Options{Engine: grid.Direct, Threads: 1 + random.IntN(3)}, nil)
			want := u.Blank()
			for round := range uint64(2) {
				area := grid.NewRect(-random.Int64N(64), -1100-random.Int64N(64), 100, 2300>>(4*round))
				n := 30 + random.Int64N(40)
				must(t, u.Randomize(area, 0.3, round))
				must(t, want.Randomize(area, 0.3, round))
				advance(t, u, n)
				for range n {
					advance(t, want, 1)
				}
				t.Run(kernel+"/"+spelling, func(t *testing.T) { expectSame(t, u, want) })
			}
		}
	})
}

func TestAWavefrontFollowsTheModel(t *testing.T) {
	useWavefronts(t)
	u := newUniverse(t, "B34/S34:T20,640", grid.Options{Engine: grid.Direct, Threads: 1}, nil)
	must(t, u.Randomize(grid.Centred(20, 640), 0.3, 1))
	cells := cellsOf(t, u)
	for range 20 {
		cells = cells.Next(u.Rule(), false)
	}
	advance(t, u, 20)
	expect(t, u, cells)
}
