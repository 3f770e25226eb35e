package bench

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/chart"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render"
)

// Chart draws the frame rates against the values of the first sweep, with a line for each scene
// and each mixture of the other sweeps. With no sweep, it shows the scenes side by side.
func (r *Report) Chart() *render.Canvas {
	plot := chart.Plot{XLabel: "Scene", YLabel: "Frames a second", Apart: true}
	for _, s := range r.Scenes {
		category, name := s.Name, ""
		if swept := s.work.Swept; len(swept) > 0 {
			plot.XLabel, plot.Apart = swept[0].Name, false
			category = swept[0].Last()
			name = cmp.Or(Work{Scene: s.work.Scene, Swept: swept[1:]}.Name(), "fps")
		}
		if !slices.Contains(plot.Categories, category) {
			plot.Categories = append(plot.Categories, category)
		}
		i := slices.IndexFunc(plot.Lines, func(line chart.Line) bool { return line.Name == name })
		if i < 0 {
			i = len(plot.Lines)
			plot.Lines = append(plot.Lines, chart.Line{Name: name})
		}
		x := float64(slices.Index(plot.Categories, category))
		point := chart.Point{X: x, Y: s.FPS, Low: slices.Min(s.Runs), High: slices.Max(s.Runs)}
		plot.Lines[i].Points = append(plot.Lines[i].Points, point)
	}
	if runs := len(r.Scenes[0].Runs); runs > 1 {
		plot.YLabel += fmt.Sprintf(": the median of %d runs, with the slowest and the fastest", runs)
	}
	return chart.Draw("sdllife bench", r.Machine(), plot)
}

// Plot draws the frame times of each scene, one above the other.
func (r *Report) Plot() *render.Canvas {
	whole := graph.Part{Name: "whole frame", Of: func(f Frame) time.Duration { return f.Total }}
	var plots []chart.Plot
	for _, s := range r.Scenes {
		title := fmt.Sprintf("%s, at %.0f fps: microseconds", words.Line(s.Name), s.FPS)
		plot := chart.Plot{XLabel: "Frame", YLabel: title}
		for _, part := range append(slices.Clip(graph.Parts), whole) {
			plot.Lines = append(plot.Lines, s.line(part))
		}
		plots = append(plots, plot)
	}
	return chart.Draw("sdllife bench: frame times", r.Machine(), plots...)
}

// line returns the times of one part of each frame. In a long run, each point is the slowest of several frames.
func (s *Result) line(part graph.Part) chart.Line {
	const mostPoints = 900
	peak := 2 * s.FrameMS.P99 // higher ones are cut off, so that one slow frame does not flatten the others
	line := chart.Line{Name: part.Name}
	last := 0
	for frames := range slices.Chunk(s.Times, (len(s.Times)+mostPoints-1)/mostPoints) {
		var slowest time.Duration
		for _, f := range frames {
			slowest = max(slowest, part.Of(f))
		}
		last += len(frames)
		line.Points = append(line.Points, chart.Point{X: float64(last), Y: 1000 * min(milliseconds(slowest), peak)})
	}
	return line
}
