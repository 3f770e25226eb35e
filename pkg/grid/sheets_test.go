package grid_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

func alwaysOnSheets(t *testing.T) grid.Engine {
	return directWith(t, func(w *direct.World) { w.AlwaysOnSheets = true })
}

// Single steps are the reference, because they never use sheets, and are themselves tested against the model.
func TestSheetsGiveTheSameCellsAsSingleSteps(t *testing.T) {
	onSheets := alwaysOnSheets(t)
	spellings := []string{
		"Life", "Seeds", "B36/S23", "B35/S236", "StarWars", "B2-a3c/S12", "B017/S01", "LifeHistory", "B2/S34H",
		"B2/S/C9", "WireWorld", "Life:T256,384", "Life:T2100,70", "Seeds:T130,1700", "Seeds:T5,7", "B2/S:T1,300",
		"Seeds:T0,110", "B017/S01:T600,500", "Seeds:P129,1690", "StarWars:P700,530", "B017/S01:P300,0",
		"Seeds:T700+7,600", "Seeds:K630*,700", "Life:C900,900", "Seeds:S640",
	}
	sizes := [][2]int64{{30, 30}, {2100, 40}, {40, 1700}, {330, 330}, {450, 390}}
	simd.EachKernel(func(kernel string) {
		for i, spelling := range spellings {
			t.Run(kernel+"/"+spelling, func(t *testing.T) {
				random := rand.New(rand.NewPCG(uint64(i), uint64(len(kernel))))
				u := newUniverse(t, spelling, grid.Options{Engine: onSheets, Threads: 1 + random.IntN(3)}, nil)
				want := u.Blank()
				for round := range uint64(2) {
					size := pick(random, sizes...)
					area := grid.NewRect(-size[0]/2-random.Int64N(20), -size[1]/2-random.Int64N(20), size[0], size[1])
					must(t, u.Randomize(area, 0.3, round))
					must(t, want.Randomize(area, 0.3, round))
					n := 12 + random.Int64N(140)
					advance(t, u, n)
					for range n {
						advance(t, want, 1)
					}
					expectSame(t, u, want)
				}
			})
		}
	})
}

// The sparks die as a pass begins. They are far from the soup, and must not come back.
func TestSheetsForgetTheGenerationBefore(t *testing.T) {
	onSheets := alwaysOnSheets(t)
	for distance := int64(60); distance < 200; distance += 3 {
		u := newUniverse(t, "Life", grid.Options{Engine: onSheets}, nil)
		must(t, u.Randomize(grid.Centred(40, 40), 0.4, 1))
		for i := range int64(7) {
			must(t, u.Set(distance+i, i, 1)) // a diagonal, which loses its ends in each generation
		}
		want := u.Blank()
		runs, err := u.Runs()
		must(t, err)
		for run := range runs {
			must(t, want.SetRun(run))
		}
		advance(t, u, 40)
		for range 40 {
			advance(t, want, 1)
		}
		expectSame(t, u, want)
	}
}

func TestSheetsFollowTheModel(t *testing.T) {
	onSheets := alwaysOnSheets(t)
	simd.EachKernel(func(string) {
		for _, spelling := range []string{"Life", "B34/S34:T20,90", "StarWars:P70,33", "B2-a/S12"} {
			u := newUniverse(t, spelling, grid.Options{Engine: onSheets, Threads: 1}, nil)
			must(t, u.Randomize(grid.Centred(20, 33), 0.4, 1))
			cells := cellsOf(t, u)
			for range 24 {
				cells = cells.Next(u.Rule(), false)
			}
			advance(t, u, 24)
			expect(t, u, cells)
		}
	})
}

// Seeds spreads as a diamond, whose box would need twice its tiles.
func TestSheetsTakeNoRoomThatThePatternNeeds(t *testing.T) {
	reached := func(stride int64) int64 {
		u := newUniverse(t, "Seeds", grid.Options{Engine: grid.Direct, Budget: grid.NewBudget(4 << 20)}, nil)
		must(t, u.Randomize(grid.Centred(200, 200), 0.5, 1))
		for u.Advance(t.Context(), big.NewInt(stride)) == nil {
			continue
		}
		return u.Generation().Int64()
	}
	if withPasses, without := reached(1<<20), reached(1); withPasses < without*98/100 {
		t.Errorf("memory ran out at generation %d, and at %d with single steps", withPasses, without)
	}
}
