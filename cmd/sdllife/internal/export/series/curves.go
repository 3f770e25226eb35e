package series

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/chart"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
)

// StepToChart returns a step for a run of some length. It is 1 if the run is short. Otherwise it gives a few samples
// in each column, and is a prime, so that they do not all fall in one phase of an oscillator.
func StepToChart(generations *big.Int) *big.Int {
	const longestWhole, samplesEach, bitsOfLongestPrime = 100_000, 2, 20
	one := big.NewInt(1)
	if generations.Cmp(big.NewInt(longestWhole)) <= 0 {
		return one
	}
	step := new(big.Int).Div(generations, big.NewInt(chart.Columns*samplesEach))
	if step.BitLen() > bitsOfLongestPrime { // only HashLife gets so far, and it takes a power of two in one step
		return step.Lsh(one, uint(step.BitLen()-1))
	}
	for !step.ProbablyPrime(0) {
		step.Add(step, one)
	}
	return step
}

// Curves are the population, the width and the height over a run.
type Curves struct {
	first, last, step         *big.Int
	population, width, height chart.Series
}

// NewCurves returns empty curves, for a run between two generations.
func NewCurves(first, last, step *big.Int) *Curves {
	return &Curves{first: first, last: new(big.Int).Set(last), step: step}
}

// Add records a generation. It returns true, to ask for the next.
func (c *Curves) Add(u *grid.Universe) bool {
	share := ui.Share(u.Generation(), c.first, c.last)
	x := toFloat(new(big.Int).Sub(u.Generation(), c.origin()))
	var width, height float64
	if bounds, alive := u.Bounds(); alive {
		width, height = toFloat(bounds.Width), toFloat(bounds.Height)
	}
	c.population.Add(share, x, toFloat(u.Population()))
	c.width.Add(share, x, width)
	c.height.Add(share, x, height)
	return true
}

// origin returns the generation that the axis counts from. That is 0, unless the run is
// too short to be seen beside its start.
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

// Chart shows the population of a scene, above its size.
func (c *Curves) Chart(sc *source.Scene) chart.Chart {
	axis := "Generation"
	if c.origin().Sign() != 0 {
		axis = "Generations after " + words.Brief(c.first)
	}
	const message = "Under %v, from generation %s to %s"
	note := fmt.Sprintf(message, sc.Universe.Rule(), words.Brief(c.first), words.Brief(sc.Universe.Generation()))
	if c.step.BitLen() > 1 {
		note += ", sampled every " + words.Brief(c.step) + " generations"
	}
	c.population.Name = "population"
	c.width.Name, c.width.Color = "width", 1
	c.height.Name, c.height.Color = "height", 2
	population := chart.Curves{YLabel: "Population, in cells", Counts: true, Series: []chart.Series{c.population}}
	size := chart.Curves{YLabel: "Size, in cells", Counts: true, Series: []chart.Series{c.width, c.height}}
	size.XLabel = axis
	title := "Population and size of " + cmp.Or(sc.Name, sc.Title)
	return chart.Chart{Title: title, Notes: []string{note}, Plots: []chart.Plot{population, size}}
}
