package bench

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/chart"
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
			category = swept[0].Values[0]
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
		point := chart.Point{X: float64(slices.Index(plot.Categories, category)), Y: s.FPS, Low: slices.Min(s.Runs), High: slices.Max(s.Runs)}
		plot.Lines[i].Points = append(plot.Lines[i].Points, point)
	}
	if runs := len(r.Scenes[0].Runs); runs > 1 {
		plot.YLabel += fmt.Sprintf(": the median of %d runs, with the slowest and the fastest", runs)
	}
	return chart.Draw("sdllife bench", r.Machine(), plot)
}
