package panel

import (
	"image"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// DrawGraph draws the population over a run, in a corner of some room. If mark is not
// nil, a line shows where that generation is.
func DrawGraph(host Host, within image.Rectangle, samples []graph.Sample, mark *big.Int) {
	if len(samples) == 0 {
		return
	}
	p := host.Painter()
	size := image.Pt(min(p.Px(260), within.Dx()), p.Px(124))
	box := image.Rectangle{Min: within.Max.Sub(size), Max: within.Max}
	p.Panel(box)

	peak := slices.MaxFunc(samples, func(a, b graph.Sample) int { return a.Population.Cmp(b.Population) })
	plot := plot{first: samples[0].Generation, last: samples[len(samples)-1].Generation, peak: peak.Population}
	room := box.Inset(p.Px(8))
	head := ui.Cut(&room, p.Line())
	p.Text(head, "Population", p.Theme.Text)
	p.Right(head, "peak "+words.Brief(plot.peak), p.Dim)
	plot.area = ui.Cut(&room, room.Dy()-p.Line()+p.Px(2))
	plot.area.Min.Y += p.Px(4)
	p.Text(room, words.Brief(plot.first), p.Dim)
	p.Right(room, words.Brief(plot.last), p.Dim)

	plot.draw(p, samples)
	if mark != nil && mark.Cmp(plot.last) < 0 {
		x := plot.x(mark)
		p.Fill(image.Rect(x, plot.area.Min.Y, x+p.Px(1), plot.area.Max.Y), p.Theme.Text)
	}
}

// A plot maps generations and populations to the pixels of an area.
type plot struct {
	area              image.Rectangle
	first, last, peak *big.Int
}

func (g plot) x(generation *big.Int) int {
	return g.area.Min.X + int(ui.Share(generation, g.first, g.last)*float64(g.area.Dx()-1))
}

// draw draws the line through some samples, and shades each column of pixels up to it.
func (g plot) draw(p *ui.Painter, samples []graph.Sample) {
	line := make([]ui.Vertex, len(samples))
	zero := new(big.Int)
	for i, sample := range samples {
		height := ui.Share(sample.Population, zero, g.peak) * float64(g.area.Dy()-1)
		to := ui.Vertex{X: float64(g.x(sample.Generation)) + 0.5, Y: float64(g.area.Max.Y) - 0.5 - height}
		line[i] = to
		from := line[max(i-1, 0)]
		for x := from.X + 1; x <= to.X; x++ {
			y := from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)
			p.Fill(image.Rect(int(x), int(y), int(x)+1, g.area.Max.Y), p.Theme.Accent.Alpha(0.16))
		}
	}
	p.Polyline(line, 1.2*float64(p.Px(1)), p.Theme.Accent)
}
