package bench

import (
	"math"
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Report is what bench prints. Its JSON is promised to scripts.
type Report struct {
	Environment Environment `json:"environment"`
	Scenes      []*Result   `json:"scenes"`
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
}

// A Result is the figures for one scene. The times of the parts are means.
type Result struct {
	Name        string      `json:"name"`
	Width       int         `json:"width"`
	Height      int         `json:"height"`
	Frames      int         `json:"frames"`
	FPS         float64     `json:"fps"`
	FloorFPS    float64     `json:"floor_fps"`
	FrameMS     Percentiles `json:"frame_ms"`
	StepMS      float64     `json:"step_ms"`
	DrawMS      float64     `json:"draw_ms"`
	PresentMS   float64     `json:"present_ms"`
	CellRate    float64     `json:"cell_updates_per_second"`
	PeakBytes   uint64      `json:"peak_memory_bytes"`
	Allocations float64     `json:"allocations_per_frame"`
	Engine      string      `json:"engine"`
	Generation  string      `json:"generation"`
	Population  string      `json:"population"`
	// Change is how much faster it is than the result given to --compare: 0.1 is 10%.
	Change *float64 `json:"fps_change,omitempty"`

	Times     []Frame        `json:"-"`
	LastFrame *render.Canvas `json:"-"`
}

// Percentiles describes the spread of frame times.
type Percentiles struct {
	P50 float64 `json:"p50"`
	P95 float64 `json:"p95"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// summarise takes the frames of a board with so many cells.
func summarise(name string, frames []Frame, cells float64) *Result {
	var sum Frame
	totals := make([]time.Duration, len(frames))
	for i, f := range frames {
		sum.Total += f.Total
		sum.Step += f.Step
		sum.Draw += f.Draw
		sum.Present += f.Present
		totals[i] = f.Total
	}
	slices.Sort(totals)
	n := float64(len(frames))
	rank := func(share float64) float64 { return milliseconds(totals[int(math.Ceil(share*n))-1]) }
	fps := n / max(sum.Total, 1).Seconds()
	return &Result{
		Name: name, Frames: len(frames), Times: frames, FPS: fps, CellRate: cells * fps,
		FrameMS: Percentiles{rank(0.5), rank(0.95), rank(0.99), rank(1)},
		StepMS:  milliseconds(sum.Step) / n, DrawMS: milliseconds(sum.Draw) / n, PresentMS: milliseconds(sum.Present) / n,
	}
}

// Compare notes each scene's change from the one of the same name in an older report.
func (r *Report) Compare(old *Report) {
	for _, now := range r.Scenes {
		for _, before := range old.Scenes {
			if before != nil && before.Name == now.Name && before.FPS > 0 {
				now.Change = new(now.FPS/before.FPS - 1)
			}
		}
	}
}
