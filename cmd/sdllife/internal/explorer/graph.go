package explorer

import (
	"image"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A graph is the population of the generations that have been shown.
type graph struct {
	shown   bool
	samples []sample // in order
}

type sample struct{ generation, population *big.Int }

const mostSamples = 2048

// add records a generation, and forgets any past the end of the run.
func (g *graph) add(now sample, last *big.Int) {
	find := func(generation *big.Int) (int, bool) {
		return slices.BinarySearchFunc(g.samples, generation, func(s sample, n *big.Int) int { return s.generation.Cmp(n) })
	}
	if i, found := find(now.generation); found {
		g.samples[i] = now
	} else {
		g.samples = slices.Insert(g.samples, i, now)
	}
	end, found := find(last)
	if found {
		end++
	}
	g.samples = g.samples[:end]
	if len(g.samples) < mostSamples {
		return
	}
	// Keep one sample for each of half as many equal stretches of the run.
	first, kept := g.samples[0].generation, -1
	g.samples = slices.DeleteFunc(g.samples, func(s sample) bool {
		stretch := int(share(s.generation, first, last) * mostSamples / 2)
		same := stretch == kept
		kept = stretch
		return same
	})
}

func (e *Explorer) drawGraph(p *ui.Painter) {
	samples := e.graph.samples
	if !e.graph.shown || len(samples) == 0 {
		return
	}
	stage := e.stage().Inset(p.Px(8))
	box := image.Rectangle{stage.Max.Sub(image.Pt(min(p.Px(260), stage.Dx()), p.Px(124))), stage.Max}
	p.Panel(box)
	area := box.Inset(p.Px(8))
	first, last := samples[0].generation, samples[len(samples)-1].generation
	most := slices.MaxFunc(samples, func(a, b sample) int { return a.population.Cmp(b.population) }).population
	head := ui.Cut(&area, p.Line())
	p.Text(head, "Population", p.Theme.Text)
	p.Right(head, "peak "+words.Brief(most), p.Dim)
	plot := ui.Cut(&area, area.Dy()-p.Line()+p.Px(2))
	plot.Min.Y += p.Px(4)
	p.Text(area, words.Brief(first), p.Dim)
	p.Right(area, words.Brief(last), p.Dim)

	zero := new(big.Int)
	pointOf := func(s sample) image.Point {
		return image.Pt(plot.Min.X+int(share(s.generation, first, last)*float64(plot.Dx()-1)),
			plot.Max.Y-1-int(share(s.population, zero, most)*float64(plot.Dy()-1)))
	}
	from := pointOf(samples[0])
	for _, s := range samples {
		to, y := pointOf(s), from.Y
		for x := min(from.X+1, to.X); x <= to.X; x++ {
			next := to.Y - (to.Y-from.Y)*(to.X-x)/max(to.X-from.X, 1)
			if x > from.X {
				p.Fill(image.Rect(x, next, x+1, plot.Max.Y), p.Theme.Accent.Alpha(0.16))
			}
			p.Fill(image.Rect(x, min(y, next), x+1, max(y, next)+p.Px(1)), p.Theme.Accent)
			y = next
		}
		from = to
	}
	if now := e.frame.Generation; now.Cmp(last) < 0 && !e.running {
		x := pointOf(sample{now, zero}).X
		p.Fill(image.Rect(x, plot.Min.Y, x+p.Px(1), plot.Max.Y), p.Theme.Text)
	}
}
