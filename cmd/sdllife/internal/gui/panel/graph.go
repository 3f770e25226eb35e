package panel

import (
	"image"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// drawGraph draws the population over a run. If mark is not nil, a line shows where that generation is.
func drawGraph(p *ui.Painter, box image.Rectangle, samples []graph.Sample, mark *big.Int) {
	p.Box(box, ui.SmallRadius, p.Well, p.Border)
	if len(samples) < 2 {
		p.Centre(p.Small, box, "A run draws its graph here", p.Dim)
		return
	}
	first, last := samples[0].Generation, samples[len(samples)-1].Generation
	peak := slices.MaxFunc(samples, func(a, b graph.Sample) int { return a.Population.Cmp(b.Population) }).Population
	area := ui.Narrowed(box.Inset(p.Px(ui.Tight)), p.Px(ui.Snug))
	p.Write(p.Small, ui.Cut(&area, p.Line()), "Peak "+words.Brief(peak), p.Dim)
	axis := ui.CutBottom(&area, p.Line())
	p.Write(p.Small, axis, words.Brief(first), p.Dim)
	p.Right(p.Small, axis, words.Brief(last), p.Dim)

	x := func(at *big.Int) int { return area.Min.X + int(ui.Share(at, first, last)*float64(area.Dx()-1)) }
	line := make([]ui.Vertex, len(samples))
	zero := new(big.Int)
	for i, sample := range samples {
		height := ui.Share(sample.Population, zero, peak) * float64(area.Dy()-1)
		line[i] = ui.Vertex{X: float64(x(sample.Generation)) + 0.5, Y: float64(area.Max.Y) - 0.5 - height}
		shadeUnder(p, line[max(i-1, 0)], line[i], area.Max.Y)
	}
	p.Polyline(line, 1.4*float64(p.Px(1)), p.Accent)
	if mark != nil && mark.Cmp(last) < 0 {
		p.Fill(image.Rect(x(mark), area.Min.Y, x(mark)+p.Px(1), area.Max.Y), p.Ink)
	}
}

// shadeUnder shades each column of pixels between a stretch of the line and the bottom of the graph.
func shadeUnder(p *ui.Painter, from, to ui.Vertex, bottom int) {
	for x := from.X + 1; x <= to.X; x++ {
		y := from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)
		p.Fill(image.Rect(int(x), int(y), int(x)+1, bottom), p.Accent.Alpha(0.16))
	}
}
