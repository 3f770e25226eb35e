package bench_test

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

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
	must(t, s.Assign(settings.Assignment{Name: "theme", Values: []string{"red"}})) // in which a frame has no past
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

func TestATimedRunLastsAtLeastItsDuration(t *testing.T) {
	s := settings.Default()
	s.Duration = 20 * time.Millisecond
	s.Frames = 1 // as a standard scene's own, which gives way
	sc, err := source.Load(s.Options, nil)
	must(t, err)
	result, err := bench.Measure(t.Context(), bench.Work{Settings: s}, sc, screen.InMemory(image.Pt(64, 64)))
	must(t, err)
	var before time.Duration // the last frame
	for _, frame := range result.Times[:result.Frames-1] {
		before += frame.Total
	}
	if before >= s.Duration || before+result.Times[result.Frames-1].Total < s.Duration {
		t.Errorf("the last of %d frames began after %v", result.Frames, before)
	}
}

// runsAt returns a report of one scene, from a machine of some speed.
func runsAt(machine float64, rates ...float64) *bench.Report {
	var runs []*bench.Result
	for _, fps := range rates {
		runs = append(runs, &bench.Result{Name: "a", FPS: fps, Reference: []float64{machine}, Scene: &bench.Scene{}})
	}
	return &bench.Report{Scenes: []*bench.Result{bench.Median(runs)}}
}

func TestAChangeMustBeMoreThanNoiseAndDrift(t *testing.T) {
	for name, c := range map[string]struct {
		now  *bench.Report
		want bench.Verdict
	}{
		"a clear gain":                 {runsAt(1, 121, 119, 120, 118, 122), bench.Faster},
		"a clear loss":                 {runsAt(1, 81, 79, 80, 78, 82), bench.Slower},
		"four runs":                    {runsAt(1, 200, 200, 200, 200), bench.TooFewRuns},
		"runs that overlap":            {runsAt(1, 141, 150, 101, 139, 160), bench.WithinNoise},
		"a small gap":                  {runsAt(1, 104, 104, 104, 105, 105), bench.WithinNoise},
		"one stray run in ten":         {runsAt(1, 50, 120, 120, 120, 120, 121, 121, 121, 121, 121), bench.Faster},
		"a machine that has sped up":   {runsAt(1.2, 121, 119, 120, 118, 122), bench.WithinNoise},
		"a machine that has slowed":    {runsAt(0.8, 81, 79, 80, 78, 82), bench.WithinNoise},
		"a loss on a slowed machine":   {runsAt(0.8, 41, 39, 40, 38, 42), bench.Slower},
		"no gain from a machine alone": {runsAt(0.5, 101, 99, 100, 98, 102), bench.WithinNoise},
	} {
		warnings := c.now.Compare(runsAt(1, 101, 99, 100, 98, 102))
		got := c.now.Scenes[0]
		isReal := c.want == bench.Faster || c.want == bench.Slower
		needsWarning := c.want == bench.TooFewRuns || strings.HasPrefix(name, "a machine that")
		if got.Verdict != c.want || *got.WithinNoise == isReal || (warnings != nil) != needsWarning {
			t.Errorf("%s: got %q, want %q; %v", name, got.Verdict, c.want, warnings)
		}
	}
}

func TestAnotherKernelIsStillTheSameScene(t *testing.T) {
	now := runsAt(1, 20, 20, 20, 20, 20)
	now.Scenes[0].Scene.Kernel = "portable"
	warnings := now.Compare(runsAt(1, 100, 100, 100, 100, 100))
	if got := now.Scenes[0].Verdict; got != bench.Slower || len(warnings) != 1 {
		t.Errorf("got %q, and %v", got, warnings)
	}
}

func TestALargeSpreadIsDoubted(t *testing.T) {
	if doubt := runsAt(1, 100, 100, 720).Doubt(); !strings.Contains(doubt, "620%") {
		t.Errorf("got %q", doubt)
	}
	if doubt := runsAt(1, 95, 100, 105).Doubt(); doubt != "" {
		t.Errorf("got %q", doubt)
	}
}

func TestEveryFormatSaysWhatTheGPUIs(t *testing.T) {
	for _, c := range []struct {
		gpu, renderer string
		emulated      bool
		want          string
	}{
		{"llvmpipe", "opengl", true, "emulated by llvmpipe, so the accelerated renderer is slow"},
		{"llvmpipe", "software", true, "emulated by llvmpipe."},
		{"Radeon", "opengl", false, "Radeon."},
		{"Radeon", "software", false, "Radeon, which the software renderer does not use"},
	} {
		r := runsAt(1, 100)
		r.Environment = bench.Environment{GPU: c.gpu, Emulated: c.emulated}
		r.Scenes[0].Scene.Renderer = c.renderer
		writers := []func(io.Writer) error{r.WriteTable, r.WriteMarkdown, r.Chart().WriteSVG, r.FrameTimes().WriteSVG}
		for i, write := range writers {
			var text strings.Builder
			must(t, write(&text))
			if !strings.Contains(strings.Join(strings.Fields(text.String()), " "), c.want) {
				t.Errorf("format %d does not say %q", i, c.want)
			}
		}
	}
}

// swept returns a report of one frame for each scene of some sweeps.
func swept(t *testing.T, sweeps ...string) *bench.Report {
	s := settings.Default()
	s.Patterns = []string{"glider"}
	s.Frames = 1
	s.Sweeps = sweeps
	works, err := bench.Works(s, "", nil)
	must(t, err)
	r := &bench.Report{}
	for _, work := range works {
		sc, err := source.Load(work.Settings.Options, nil)
		must(t, err)
		result, err := bench.Measure(t.Context(), work, sc, screen.InMemory(image.Pt(8, 8)))
		must(t, err)
		r.Scenes = append(r.Scenes, bench.Median([]*bench.Result{result}))
	}
	return r
}

func TestOnlyQuantitiesAreJoinedByLines(t *testing.T) {
	for sweeps, want := range map[string]string{
		"width=8,16":                 "chart.Lines",
		"theme=red,paper gap=0,1":    "chart.Lines",
		"generations=1,2^3":          "chart.Lines",
		"width=8":                    "chart.Bars",
		"seed=1,2":                   "chart.Bars",
		"theme=red,paper":            "chart.Bars",
		"gap=0,1 seed=1,2,3,4,5,6,7": "chart.Bars",
	} {
		page := swept(t, strings.Fields(sweeps)...).Chart()
		if got := fmt.Sprintf("%T", page.Plots[0]); got != want {
			t.Errorf("%s gives %s", sweeps, got)
		}
		must(t, page.WriteSVG(io.Discard))
	}
}
