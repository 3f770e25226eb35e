package bench

import (
	"context"
	"errors"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// load makes the scene of some flags, which are written as name=value.
func load(t *testing.T, flags string) (*settings.Settings, *source.Scene) {
	t.Helper()
	s := settings.Default()
	for flag := range strings.FieldsSeq(flags) {
		name, value, _ := strings.Cut(flag, "=")
		must(t, s.Assign(settings.Assignment{Name: name, Values: []string{value}}))
	}
	sc, err := source.Load(s.Options, nil)
	must(t, err)
	return s, sc
}

func liveCells(t *testing.T, sc *source.Scene) cells {
	t.Helper()
	all, err := sc.Universe.Cells()
	must(t, err)
	live := cells{}
	for c := range all {
		live[cell{c.X, c.Y}] = true
	}
	return live
}

func TestTheOriginalGivesTheGridsCells(t *testing.T) {
	for _, rule := range []string{
		"Life width=20", "B36/S023 width=20", "B2/S:T17,12", "Life:T1,9", "Life:P17,12", "Life:T0,9",
	} {
		s, sc := load(t, "pattern=random seed=1 density=0.35 rule="+rule)
		o, err := newOriginal(s, sc, s.Window)
		must(t, err)
		live := liveCells(t, sc)
		for generation := range 12 {
			live = o.next(live)
			must(t, sc.Universe.Step(1))
			if !maps.Equal(live, liveCells(t, sc)) {
				t.Fatalf("%s differs after generation %d", rule, generation)
			}
		}
	}
}

func TestTheOriginalDrawsTheClassicSceneAsWeDo(t *testing.T) {
	s, sc := load(t, "config=classic")
	must(t, sc.Universe.Step(200)) // some gliders have left the board
	o, err := newOriginal(s, sc, s.Window)
	must(t, err)
	w := screen.InMemory(s.Window)
	must(t, o.draw(w, liveCells(t, sc)))
	got, _ := w.Canvas()
	framing := source.Framing{Board: sc.Board, Stretch: true}
	want := export.Still(sc.Universe, export.Options{Size: s.Window, Style: s.Style(), Framing: framing})
	if !slices.Equal(got.Pix, want.Pix) {
		t.Error("the pictures differ")
	}
}

func TestABaselineIsLeftOutWithItsReason(t *testing.T) {
	for flags, want := range map[string]omission{
		"rule=StarWars":             errRule,
		"rule=B2/S34H":              errRule,
		"rule=B3/S2-i34q":           errRule,
		"rule=B03/S23":              errRule,
		"topology=klein":            errEdges,
		"rule=Life:T60+1,60":        errEdges,
		"pattern=random width=2100": errSlow,
		"pattern=random width=1000 max-memory=50MB":  errMemory,
		"pattern=glider@9999999999999999999999999,0": errFar,
	} {
		s, sc := load(t, flags)
		got, err := MeasureBaseline(t.Context(), Work{Settings: s}, sc, screen.InMemory(image.Pt(8, 8)))
		if err != nil || got != (Baseline{BaselineOmitted: want}) {
			t.Errorf("%s: got %+v and %v, want %q", flags, got, err, want)
		}
	}
}

func TestABaselineCanBeInterrupted(t *testing.T) {
	s, sc := load(t, "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := MeasureBaseline(ctx, Work{Settings: s}, sc, screen.InMemory(s.Window))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
