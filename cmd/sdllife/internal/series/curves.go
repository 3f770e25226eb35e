package series

import (
	"cmp"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/chart"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// columns is how many stretches a chart cuts its run into. Each keeps only its least and its greatest value.
const columns = 900

// StepToChart returns a step that gives a run of some length a few samples in each column.
func StepToChart(generations *big.Int) *big.Int {
	const samplesEach, bitsOfLongestOdd = 2, 8
	step := new(big.Int).Div(generations, big.NewInt(columns*samplesEach))
	if step.BitLen() > bitsOfLongestOdd { // HashLife takes a power of two in one leap
		return step.Lsh(big.NewInt(1), uint(step.BitLen()-1))
	}
	return step.SetBit(step, 0, 1) // an even one would hide every other phase of a beacon
}

// Curves are the population, the width and the height over a run.
type Curves struct {
	first, last               *big.Int
	population, width, height curve
}

type curve [columns + 1]struct {
	least, most chart.Point
	isSet       bool
}

func (c *curve) add(column int, p chart.Point) {
	kept := &c[column]
	if !kept.isSet || p.Y < kept.least.Y {
		kept.least = p
	}
	if !kept.isSet || p.Y >= kept.most.Y {
		kept.most = p
	}
	kept.isSet = true
}

func (c *curve) line(name string) chart.Line {
	line := chart.Line{Name: name}
	for _, kept := range c {
		switch {
		case !kept.isSet:
		case kept.least.X <= kept.most.X:
			line.Points = append(line.Points, kept.least, kept.most)
		default:
			line.Points = append(line.Points, kept.most, kept.least)
		}
	}
	return line
}

// NewCurves returns empty ones, for a run between two generations.
func NewCurves(first, last *big.Int) *Curves {
	return &Curves{first: first, last: new(big.Int).Set(last)}
}

// Add records a generation. It always reports true.
func (c *Curves) Add(u *grid.Universe) bool {
	column := int(ui.Share(u.Generation(), c.first, c.last) * columns)
	x := toFloat(new(big.Int).Sub(u.Generation(), c.origin()))
	var width, height float64
	if bounds, alive := u.Bounds(); alive {
		width, height = toFloat(bounds.Width), toFloat(bounds.Height)
	}
	c.population.add(column, chart.Point{X: x, Y: toFloat(u.Population())})
	c.width.add(column, chart.Point{X: x, Y: width})
	c.height.add(column, chart.Point{X: x, Y: height})
	return true
}

// origin returns the generation that the axis counts from. That is 0, unless the run is too short to be seen beside its start.
func (c *Curves) origin() *big.Int {
	if length := new(big.Int).Sub(c.last, c.first); c.first.BitLen() > length.BitLen()+10 {
		return c.first
	}
	return new(big.Int)
}

func toFloat(n *big.Int) float64 {
	const most = 1e300
	x, _ := n.Float64()
	return min(x, most)
}

// Chart draws the population of a scene, above its size.
func (c *Curves) Chart(sc *scene.Scene) *render.Canvas {
	axis := "Generation"
	if c.origin().Sign() != 0 {
		axis = "Generations after " + words.Brief(c.first)
	}
	return chart.Draw(cmp.Or(sc.Name, sc.Title), sc.Universe.Rule().String(),
		chart.Plot{XLabel: axis, YLabel: "Population", Lines: []chart.Line{c.population.line("")}},
		chart.Plot{XLabel: axis, YLabel: "Bounds, in cells", Lines: []chart.Line{c.width.line("width"), c.height.line("height")}},
	)
}
