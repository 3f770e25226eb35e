package grid_test

import (
	"errors"
	"runtime"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
)

func TestCopiesDrawOnOneBudget(t *testing.T) {
	const limit = 1 << 20
	budget := grid.NewBudget(limit)
	u := soup(t, "Life", 1024, grid.Options{Budget: budget})
	var copies []*grid.Universe
	for {
		c, err := u.Clone()
		if errors.Is(err, grid.ErrMemory) {
			break
		}
		must(t, err)
		copies = append(copies, c)
		if len(copies) > 10 {
			t.Fatal("the copies are not counted")
		}
	}
	if want := int(limit/u.Memory()) - 1; len(copies) != want || budget.Reserve(u.Memory()) == nil {
		t.Errorf("%d copies fit, want %d and no room for more", len(copies), want)
	}
	runtime.KeepAlive(copies)

	// From here on they are garbage.
	for range 10 {
		_, err := u.Clone()
		must(t, err)
	}
}

func TestRememberedResultsMakeWayForACopy(t *testing.T) {
	const limit = 64 << 20
	budget := grid.NewBudget(limit)
	u := soup(t, "Life", 256, grid.Options{Engine: grid.HashLife, Budget: budget})
	must(t, u.Step(512))
	must(t, budget.Reserve(limit-u.Memory()))
	c, err := u.Clone()
	must(t, err)
	expectSame(t, c, u)
}

func TestAnEditThatDoesNotFitChangesNothing(t *testing.T) {
	more := soup(t, "Life", 2000, grid.Options{})
	for _, engine := range []grid.Engine{grid.Direct, grid.HashLife} {
		u := newUniverse(t, "Life", grid.Options{Engine: engine, Budget: grid.NewBudget(200 << 10)}, glider)
		must(t, u.Step(4))
		want := cellsOf(t, u)
		if err := u.Paste(more); !errors.Is(err, grid.ErrMemory) {
			t.Fatalf("%v: got %v", engine, err)
		}
		expect(t, u, want)
		must(t, u.Step(1))
		expect(t, u, want.Next(u.Rule(), false))
	}
}
