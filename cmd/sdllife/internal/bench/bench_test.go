package bench_test

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/bench"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
)

func TestEveryGenerationIsPresented(t *testing.T) {
	s := settings.Default()
	s.Frames, s.Screenshot = 30, "wanted"
	sc, err := scene.Load(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	window := screen.InMemory(image.Pt(100, 100))
	result, err := bench.Measure(context.Background(), "=gun", sc, s, window)
	if err != nil {
		t.Fatal(err)
	}
	shown, _ := window.Canvas()
	if result.Generation != "30" || result.Population != "41" || !slices.Equal(shown.Pix, result.LastFrame.Pix) {
		t.Errorf("it ended at generation %s with %s cells, or showed another", result.Generation, result.Population)
	}
	var csv strings.Builder
	if err := (&bench.Report{Scenes: []*bench.Result{result}}).WriteCSV(&csv); err != nil || strings.Count(csv.String(), "\n'=gun,") != 30 {
		t.Errorf("got %v, and %.80q", err, csv.String())
	}
}

func TestTheStandardSetHeedsFramesAndWindow(t *testing.T) {
	s := settings.Default()
	s.Frames, s.Window, s.Sized = 7, image.Pt(64, 48), true
	works, err := bench.Works(s, "")
	if err != nil || len(works) != 6 {
		t.Fatalf("%d works: %v", len(works), err)
	}
	for _, work := range works {
		if work.Settings.Frames != 7 || work.Settings.Window != s.Window {
			t.Errorf("%s has %+v", work.Name, work.Settings)
		}
	}
}
