package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"time"

	"gonum.org/v1/plot/plotter"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/chart"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
)

// WriteChart draws the frame rates against the values of the first sweep, with a line for each scene
// and each mixture of the other sweeps. With no sweep, it shows the scenes side by side.
func (r *Report) WriteChart(w io.Writer) error {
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
		line := &plot.Lines[i]
		line.XYs = append(line.XYs, plotter.XY{X: float64(slices.Index(plot.Categories, category)), Y: s.FPS})
		spread := plotter.YErrors{{Low: s.FPS - slices.Min(s.Runs), High: slices.Max(s.Runs) - s.FPS}}
		line.YErrors = append(line.YErrors, spread...)
	}
	if runs := len(r.Scenes[0].Runs); runs > 1 {
		plot.Title = fmt.Sprintf("The median of %d runs, with the slowest and the fastest", runs)
	}
	return chart.Write(w, "sdllife bench", r.Machine(), plot)
}

// WritePlot draws the frame times of each scene, one above the other.
func (r *Report) WritePlot(w io.Writer) error {
	whole := graph.Part{Name: "whole frame", Of: func(f Frame) time.Duration { return f.Total }}
	var plots []chart.Plot
	for _, s := range r.Scenes {
		title := fmt.Sprintf("%s, at %.0f fps", s.Name, s.FPS)
		plot := chart.Plot{Title: title, XLabel: "Frame", YLabel: "Microseconds"}
		// Times above the peak are cut off, so that one slow frame does not flatten the others.
		peak := 2 * s.FrameMS.P99
		for _, part := range append([]graph.Part{whole}, graph.Parts...) { // the parts are drawn over the whole
			line := chart.Line{Name: part.Name}
			for i, f := range s.Times {
				line.Add(float64(i)/float64(len(s.Times)), float64(i+1), 1000*min(milliseconds(part.Of(f)), peak))
			}
			plot.Lines = append(plot.Lines, line)
		}
		plots = append(plots, plot)
	}
	return chart.Write(w, "sdllife bench: frame times", r.Machine(), plots...)
}
