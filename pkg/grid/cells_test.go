package grid_test

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

func TestALoopOverCellsMayChangeThem(t *testing.T) {
	want := []grid.Cell{{X: 70, Y: -1, State: 2}, {X: -1, State: 1}, {State: 1}, {X: 1, State: 3}, {Y: 99, State: 1}}
	for _, engine := range []grid.Engine{grid.Direct, grid.HashLife} {
		u := newUniverse(t, "StarWars", grid.Options{}, nil)
		must(t, u.MoveTo(engine))
		for _, cell := range slices.Backward(want) {
			must(t, u.Set(cell.X, cell.Y, cell.State))
		}
		cells, err := u.Cells()
		must(t, err)
		for cell := range cells {
			if got := u.At(cell.X, cell.Y); got != cell.State {
				t.Errorf("%v: At gives %d for %v", engine, got, cell)
			}
			must(t, u.Set(cell.X, cell.Y, 0))
		}
		expect(t, u, nil)
		for cell := range cells {
			if cell == want[1] { // which is in the middle of a run
				break
			}
		}
		if got := slices.Collect(cells); !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", engine, got, want)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestMeaninglessArgumentsAreErrors(t *testing.T) {
	u := newUniverse(t, "Life:T10,8", grid.Options{}, glider)
	far := newUniverse(t, "Life", grid.Options{}, glider)
	must(t, far.Translate(big.NewInt(math.MaxInt64), new(big.Int)))
	for want, err := range map[string]error{
		"the cell at 5,0 does not fit": u.Set(5, 0, 1),
		"2^61":                         far.Set(math.MaxInt64, 0, 1),
		"coordinate":                   errorOf(far.Cells()),
		"state 2 does not exist":       u.SetMask(0, 0, 0, 2),
		"state 3 does not exist":       u.Fill(grid.Rect{}, 3),
		"a length of 0":                u.SetRun(grid.Run{X: 3, Y: 3, State: 1}),
		"cannot be -1×2":               u.Fill(grid.NewRect(2, 2, -1, 2), 1),
		"cannot be 2×-2":               u.Crop(grid.NewRect(2, 2, 2, -2)),
		"cannot be -3×2":               u.Randomize(grid.NewRect(2, 2, -3, 2), 0.5, 1),
		"cannot be -4×0":               errorOf(u.Copy(grid.Rect{Width: big.NewInt(-4)})),
		"eight turns":                  u.Turn(90),
		"generation cannot":            u.SetGeneration(big.NewInt(-1)),
		"not an engine":                errorOf(grid.New(rules.Life(), grid.Options{Engine: 99})),
		"Threads":                      errorOf(grid.New(rules.Life(), grid.Options{Threads: -1})),
		"MaxMemory":                    errorOf(grid.New(rules.Life(), grid.Options{MaxMemory: -1})),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	expect(t, u, glider)
}
