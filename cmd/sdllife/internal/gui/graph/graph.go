// Package graph records the population over a run, and the times of frames, in bounded memory.
package graph

import (
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Graph is the population of the generations that have been shown.
type Graph struct{ samples []Sample }

// A Sample is one point of a graph.
type Sample struct{ Generation, Population *big.Int }

const mostSamples = 2048

// Samples returns the points in order. They must not be changed.
func (g *Graph) Samples() []Sample { return g.samples }

func (g *Graph) find(generation *big.Int) (index int, found bool) {
	return slices.BinarySearchFunc(g.samples, generation, func(s Sample, n *big.Int) int { return s.Generation.Cmp(n) })
}

// Add records a generation, and forgets any that are past the last of the run.
func (g *Graph) Add(sample Sample, last *big.Int) {
	if i, found := g.find(sample.Generation); found {
		g.samples[i] = sample
	} else {
		g.samples = slices.Insert(g.samples, i, sample)
	}
	end, found := g.find(last)
	if found {
		end++
	}
	g.samples = g.samples[:end]
	if len(g.samples) >= mostSamples {
		g.thin(last)
	}
}

// thin cuts the run into equal stretches, and keeps one sample from each.
func (g *Graph) thin(last *big.Int) {
	const stretches = mostSamples / 2
	first := g.samples[0].Generation
	previous := -1
	g.samples = slices.DeleteFunc(g.samples, func(s Sample) bool {
		stretch := int(ui.Share(s.Generation, first, last) * stretches)
		repeated := stretch == previous
		previous = stretch
		return repeated
	})
}
