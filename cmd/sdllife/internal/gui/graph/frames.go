package graph

import (
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/render"
)

// FrameTimes is how long the parts of one frame took. Taking the snapshot counts as
// drawing. Stepping overlaps the rest, so the parts may add up to more than Total.
type FrameTimes struct{ Total, Step, Draw, Present time.Duration }

// MostFrames is how many a Frames keeps.
const MostFrames = 120

// Frames is the times of the latest frames.
type Frames struct {
	ring  [MostFrames]FrameTimes
	count int
}

// Add records a frame.
func (f *Frames) Add(times FrameTimes) {
	f.ring[f.count%MostFrames] = times
	f.count++
}

// Latest returns them, from the oldest.
func (f *Frames) Latest() []FrameTimes {
	if f.count < MostFrames {
		return f.ring[:f.count]
	}
	next := f.count % MostFrames
	return slices.Concat(f.ring[next:], f.ring[:next])
}

// A Part is one part of a frame, and its colour in a graph.
type Part struct {
	Name  string
	Color render.Color
	Of    func(FrameTimes) time.Duration
}

// Parts lists them in the order in which they happen.
var Parts = []Part{
	{"step", 0xff2f8fd8, func(f FrameTimes) time.Duration { return f.Step }},
	{"draw", 0xffd98c00, func(f FrameTimes) time.Duration { return f.Draw }},
	{"present", 0xff009e73, func(f FrameTimes) time.Duration { return f.Present }},
}
