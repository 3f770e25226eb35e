package grid_test

import (
	"context"
	"iter"
	"maps"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/rules"
)

// These tests add a family of rules and an engine from outside, as new ones would
// be added, and check that everything else then works with them.

// wideRule has a range of 2: a cell lives if 5 to 7 of the 25 around it do.
type wideRule struct{ family.Rule }

func (wideRule) String() string { return "Wide" }
func (wideRule) Range() int     { return 2 }

func (wideRule) Next(around []uint8, _ bool) uint8 {
	if count := strings.Count(string(around), "\x01"); count >= 5 && count <= 7 {
		return 1
	}
	return 0
}

func (wideRule) Compile() logic.Transition {
	return logic.Transition{Encoding: logic.NewEncoding([]uint16{0, 1})}
}

// A modelEngine runs any rule by the model. It has none of the optional interfaces,
// and borrows the direct engine's storage.
type modelEngine struct {
	engine.Engine
	config engine.Config
}

var modelKind = &engine.Kind{
	Name:  "model",
	Check: func(engine.Config) error { return nil },
	New: func(c engine.Config, account *memory.Account) engine.Engine {
		return modelEngine{direct.Kind.New(c, account), c}
	},
}

func (m modelEngine) Advance(_ context.Context, run *engine.Run) error {
	for !run.IsOver() {
		rows, err := m.Rows(edge.Everywhere)
		if err != nil {
			return err
		}
		before := m.cellsIn(rows)
		after := before.Next(m.config.Rule, run.IsOdd())
		maps.Copy(before, after)
		for cell := range before {
			code := m.config.Transition.Codes[after[cell]]
			if err := m.Engine.(engine.Editor).Set(cell.X, cell.Y, 1, code); err != nil {
				return err
			}
		}
		run.Left.Sub(&run.Left, big.NewInt(1))
		run.Work += 1000 * float64(len(before))
	}
	return nil
}

func (m modelEngine) cellsIn(rows iter.Seq[[]raster.Square]) model.Cells {
	cells := model.Cells{}
	for row := range rows {
		for _, square := range row {
			for i := range 64 * 64 {
				if code, _ := square.Alike(i%64, i/64); code != 0 {
					cell := model.Cell{X: square.X + int64(i%64), Y: square.Y + int64(i/64)}
					cells[cell] = m.config.Transition.States[code]
				}
			}
		}
	}
	return cells
}

func TestANewFamilyRunsOnANewEngine(t *testing.T) {
	wide := rules.Life()
	family.Set(&wide, wideRule{family.Of(wide)})
	u := newUniverse(t, "Life", grid.Options{}, gosperGun)
	must(t, u.SetRule(wide))
	if err := u.Step(1); err == nil || !strings.Contains(err.Error(), "no engine can run the rule Wide") {
		t.Fatalf("with no engine for it, the error is %v", err)
	}

	added := grid.Register(t, modelKind)
	for _, choice := range []grid.Engine{grid.Auto, added} {
		u, err := grid.New(wide, grid.Options{Engine: choice})
		must(t, err)
		random := rand.New(rand.NewPCG(1, 2))
		cells := model.Cells{}
		for range 80 {
			cells = randomEdit(t, random, u, cells)
			expect(t, u, cells)
		}
		if u.Engine() != added || added.String() != "model" || len(grid.Engines()) != 6 {
			t.Errorf("%v ran it, of %v", u.Engine(), grid.Engines())
		}
	}
}

func TestAutoRacesAnyNumberOfEngines(t *testing.T) {
	tried := 0
	counted := *modelKind
	counted.New = func(c engine.Config, account *memory.Account) engine.Engine {
		tried++
		return modelKind.New(c, account)
	}
	grid.Register(t, &counted)
	u := soup(t, "B34/S34:T64", 64, grid.Options{})
	for tried == 0 {
		must(t, u.Step(100))
		if u.Generation().Int64() > 1e7 {
			t.Fatal("the new engine never had a trial")
		}
	}
	want := soup(t, "B34/S34:T64", 64, grid.Options{Engine: grid.Direct})
	must(t, want.Step(u.Generation().Int64()))
	expectSame(t, u, want)
	if u.Engine() != grid.Direct {
		t.Errorf("%v won the race", u.Engine())
	}
}
