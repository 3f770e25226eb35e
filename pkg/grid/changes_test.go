package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Each edit ends the list of changes, and some steps later there is a new one.
func TestAListOfChangesFollowsTheModel(t *testing.T) {
	byChanges := directWith(t, func(w *direct.World) { w.AlwaysByChanges = true })
	eachWayToRunATable(t, func(t *testing.T, random *rand.Rand) {
		boards := []string{"", ":T1,9", ":T5,3", ":P7,6", ":T0,4", ":P5,0", ":T128,128", ":T131,70", ":P130,66"}
		for _, board := range boards {
			builtIn, err := rules.Parse(pick(random, "WireWorld", "Langtons-Ant", "Langtons-Loops", "Hutton32") + board)
			must(t, err)
			for _, rule := range []rules.Rule{builtIn, randomFileRule(t, random, board)} {
				followChanges(t, random, universeOf(t, rule, grid.Options{Engine: byChanges}, nil))
			}
		}
	})
}

func followChanges(t *testing.T, random *rand.Rand, u *grid.Universe) {
	rule := u.Rule()
	for _, generations := range []int64{7, 36} {
		left := pick[int64](random, -4, 59)
		for range 40 {
			cell := model.Cell{X: left + random.Int64N(8), Y: random.Int64N(8) - 4}
			_ = u.Set(cell.X, cell.Y, uint8(random.IntN(rule.States()))) // some are off the board
		}
		want := cellsOf(t, u)
		for range generations {
			want = want.Next(rule, false)
		}
		advance(t, u, generations)
		expect(t, u, want)
	}
}

// An ant on its highway wakes so many tiles that the list is dropped and made again.
func TestAnAntCostsFewCells(t *testing.T) {
	const generations = 1 << 20
	ant := model.Cells{{}: 2}
	u := newUniverse(t, "Langtons-Ant", grid.Options{Engine: grid.Direct}, ant)
	want := newUniverse(t, "Langtons-Ant", grid.Options{Engine: grid.HashLife}, ant)
	advance(t, u, generations)
	advance(t, want, generations)
	expectSame(t, u, want)
	if cells := u.CellsComputed(); cells > 25*generations {
		t.Errorf("%v cells were computed", cells)
	}
}
