package bench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Report is what bench prints. Its JSON is promised to scripts.
type Report struct {
	Environment Environment `json:"environment"`
	Scenes      []*Result   `json:"scenes"`
	// Details asks for tables that show every figure.
	Details bool `json:"-"`
}

// An Environment is what the figures depend on.
type Environment struct {
	Version     string `json:"version"`
	OS          string `json:"os"`
	Arch        string `json:"arch"`
	CPU         string `json:"cpu"`
	Kernel      string `json:"kernel"`
	Threads     int    `json:"threads"`
	SDLVersion  string `json:"sdl_version"`
	VideoDriver string `json:"video_driver"`
	Renderer    string `json:"renderer"`
	VSync       bool   `json:"vsync"`
	// GPU is the OpenGL driver's name for its device, or "none". Emulated means that the device is the CPU.
	GPU      string `json:"gpu"`
	Emulated bool   `json:"emulated"`
}

// A Result is the figures for one scene. The times of the parts are means.
type Result struct {
	Name        string      `json:"name"`
	Width       int         `json:"width"`
	Height      int         `json:"height"`
	Frames      int         `json:"frames"`
	FPS         float64     `json:"fps"`
	FrameMS     Percentiles `json:"frame_ms"`
	StepMS      float64     `json:"step_ms"`
	DrawMS      float64     `json:"draw_ms"`
	PresentMS   float64     `json:"present_ms"`
	PeakBytes   uint64      `json:"peak_memory_bytes"`
	Allocations float64     `json:"allocations_per_frame"`
	Engine      string      `json:"engine"`
	Generation  string      `json:"generation"`
	Population  string      `json:"population"`

	// Scene is nil in a result of the first release.
	Scene *Scene            `json:"scene"`
	Swept map[string]string `json:"swept,omitempty"`
	// CeilingFPS is what the rate would be if only presenting took time, so no frame rate passes it.
	CeilingFPS float64 `json:"ceiling_fps"`
	// ComputedRate counts only the cells that were stepped. It is nil under HashLife and StreamLife.
	ComputedRate *float64 `json:"cells_computed_per_second"`
	// Runs is the fps of each run.
	Runs []float64 `json:"runs_fps"`
	// Reference is the machine's speed at some fixed work, just before each run.
	Reference []float64 `json:"runs_reference"`
	// Spread is from the slowest run to the fastest, or between the fifths of a single run: 0.1 is 10%.
	Spread float64 `json:"fps_spread"`

	Baseline

	// Change is how much faster it is than the result given to --compare: 0.1 is 10%.
	Change      *float64 `json:"fps_change,omitempty"`
	WithinNoise *bool    `json:"change_within_noise,omitempty"`
	Verdict     Verdict  `json:"change_verdict,omitempty"`
	Differences []string `json:"scene_differences,omitempty"`

	Times     []Frame        `json:"-"`
	LastFrame *render.Canvas `json:"-"`
	work      Work
	runs      []*Result // all of them, in order, if this is their median
	rates     []float64 // that the spread is taken from
	earlier   *Result   // that it is compared with
}

// Percentiles describes the spread of frame times.
type Percentiles struct {
	P50 float64 `json:"p50"`
	P95 float64 `json:"p95"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// sumOf adds up the times of some frames.
func sumOf(frames []Frame) (sum Frame) {
	for _, f := range frames {
		sum.Total += f.Total
		sum.Step += f.Step
		sum.Draw += f.Draw
		sum.Present += f.Present
	}
	return sum
}

func rateOf(frames []Frame) float64 {
	return float64(len(frames)) / max(sumOf(frames).Total, 1).Seconds()
}

// summarise computes the figures that depend only on the times of the frames.
func summarise(name string, frames []Frame) *Result {
	sum, n, fps := sumOf(frames), float64(len(frames)), rateOf(frames)
	byTime := slices.SortedFunc(slices.Values(frames), func(a, b Frame) int { return cmp.Compare(a.Total, b.Total) })
	rank := func(share float64) float64 { return milliseconds(byTime[int(math.Ceil(share*n))-1].Total) }
	var fifths []float64
	for part := range slices.Chunk(frames, (len(frames)+4)/5) {
		fifths = append(fifths, rateOf(part))
	}
	return &Result{
		Name: name, Frames: len(frames), Times: frames, FPS: fps,
		CeilingFPS: n / max(sum.Present, 1).Seconds(), Runs: []float64{fps}, Spread: spreadOf(fifths), rates: fifths,
		FrameMS:   Percentiles{rank(0.5), rank(0.95), rank(0.99), rank(1)},
		StepMS:    milliseconds(sum.Step) / n,
		DrawMS:    milliseconds(sum.Draw) / n,
		PresentMS: milliseconds(sum.Present) / n,
	}
}

// spreadOf returns how far apart some rates are, as a share of their median.
func spreadOf(rates []float64) float64 {
	rates = slices.Sorted(slices.Values(rates))
	return (rates[len(rates)-1] - rates[0]) / rates[(len(rates)-1)/2]
}

// Median returns the run of a scene with the middle fps, or the slower of the middle two.
// Its Runs and Spread are those of all the runs, and its Baseline is that of the first.
func Median(runs []*Result) *Result {
	var rates, reference []float64
	for _, run := range runs {
		rates = append(rates, run.FPS)
		reference = append(reference, run.Reference...)
	}
	byRate := slices.SortedFunc(slices.Values(runs), func(a, b *Result) int { return cmp.Compare(a.FPS, b.FPS) })
	middle := *byRate[(len(runs)-1)/2]
	middle.runs = runs
	middle.Runs = rates
	middle.Reference = reference
	middle.Baseline = runs[0].Baseline
	if len(runs) > 1 {
		middle.rates = rates
		middle.Spread = spreadOf(rates)
	}
	return &middle
}

// Doubt returns a warning if the rates are too far apart to be trusted, or else "".
func (r *Report) Doubt() string {
	const largeSpread = 0.3
	worst := slices.MaxFunc(r.Scenes, func(a, b *Result) int { return cmp.Compare(a.Spread, b.Spread) })
	if worst.Spread <= largeSpread {
		return ""
	}
	warning := fmt.Sprintf("the spread of %s is %.0f%%", worst.Name, 100*worst.Spread)
	if len(worst.Runs) == 1 {
		return warning + "; --repeat 5 gives steadier figures"
	}
	return warning + "; close other programs, or measure for longer"
}
