package bench_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/bench"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/render"
)

// A recordingWindow keeps a copy of each frame that is presented.
type recordingWindow struct {
	screen.Window
	frames [][]render.Color
}

func (w *recordingWindow) Present() error {
	canvas, err := w.Canvas()
	if last := len(w.frames) - 1; last < 0 || !slices.Equal(w.frames[last], canvas.Pix) {
		w.frames = append(w.frames, slices.Clone(canvas.Pix))
	}
	return err
}

func TestEveryGenerationIsPresented(t *testing.T) {
	const frames = 30
	size := image.Pt(100, 100)
	s := settings.Default()
	s.Frames = frames
	s.Screenshot = "wanted"
	sc, err := source.Load(s.Options, nil)
	must(t, err)

	// The pictures that are wanted come from a copy, with no frame loop.
	u, err := sc.Universe.Clone()
	must(t, err)
	var want [][]render.Color
	options := export.Options{Size: size, Style: s.Style(), Framing: source.Framing{Board: sc.Board}}
	for range frames {
		must(t, u.Step(1))
		want = append(want, export.Still(u, options).Pix)
	}

	window := &recordingWindow{Window: screen.InMemory(size)}
	result, err := bench.Measure(t.Context(), bench.Work{Scene: "=gun", Settings: s}, sc, window)
	must(t, err)
	measured := window.frames[max(len(window.frames)-frames, 0):] // the warm-up comes before
	if !slices.EqualFunc(measured, want, slices.Equal) {
		t.Errorf("the last %d frames presented are not generations 1 to %d", len(measured), frames)
	}
	if result.Generation != "30" || result.Population != "41" {
		t.Errorf("it ended at generation %s with %s cells", result.Generation, result.Population)
	}
	if !slices.Equal(result.LastFrame.Pix, want[frames-1]) {
		t.Error("the screenshot is not of the last frame")
	}
	var csv strings.Builder
	must(t, (&bench.Report{Scenes: []*bench.Result{result}}).WriteCSV(&csv))
	if strings.Count(csv.String(), "\n'=gun,") != frames {
		t.Errorf("the CSV is %.80q", csv.String())
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheStandardSetHeedsFramesAndWindow(t *testing.T) {
	s := settings.Default()
	s.Frames = 7
	must(t, s.Assign(settings.Assignment{Name: "window", Values: []string{"64x48"}}))
	works, err := bench.Works(s, "", nil)
	if err != nil || len(works) != len(bench.SceneNames()) {
		t.Fatalf("%d works: %v", len(works), err)
	}
	for _, work := range works {
		if work.Settings.Frames != 7 || work.Settings.Window != image.Pt(64, 48) {
			t.Errorf("%s has %+v", work.Name(), work.Settings)
		}
	}
}

func TestOnlySteppedCellsCountAndNoRatePassesItsCeiling(t *testing.T) {
	s := settings.Default()
	must(t, s.Assign(settings.Assignment{Name: "rule", Values: []string{"Life:T2000000000"}}))
	s.Patterns = []string{"glider"}
	s.Frames = 100
	sc, err := source.Load(s.Options, nil)
	must(t, err)
	result, err := bench.Measure(t.Context(), bench.Work{Settings: s}, sc, screen.InMemory(image.Pt(64, 64)))
	must(t, err)
	if each := *result.ComputedRate / result.FPS; each < 9 || each > 4*64*64 || result.FPS > result.CeilingFPS {
		t.Errorf("a glider takes %v cells a frame, at %v fps with a ceiling of %v", each, result.FPS, result.CeilingFPS)
	}
}

func TestAChangeIsJudgedByTheSpreadOfTheRuns(t *testing.T) {
	report := func(rates ...float64) *bench.Report {
		var runs []*bench.Result
		for _, fps := range rates {
			runs = append(runs, &bench.Result{FPS: fps, Scene: &bench.Scene{}})
		}
		return &bench.Report{Scenes: []*bench.Result{bench.Median(runs)}}
	}
	for want, now := range map[string]*bench.Report{
		"0.10 true":  report(130, 100, 110),
		"0.10 false": report(111, 109, 110),
		"-0.02 true": report(98),
	} {
		warnings := now.Compare(report(101, 99, 100))
		got := fmt.Sprintf("%.2f %v", *now.Scenes[0].Change, *now.Scenes[0].WithinNoise)
		if got != want || warnings != nil {
			t.Errorf("got %s, want %s; %v", got, want, warnings)
		}
	}
}
