package graph

import (
	"time"

	"github.com/sdllife/sdllife/pkg/render"
)

// FrameTimes is how long the parts of one frame took. Taking the snapshot counts as
// drawing. Stepping overlaps the rest, so the parts may add up to more than Total.
type FrameTimes struct{ Total, Step, Draw, Present time.Duration }

// MostFrames is how many a Frames keeps.
const MostFrames = 120

// Frames is the times of the latest frames.
type Frames struct{ times []FrameTimes }

// Add records a frame.
func (f *Frames) Add(times FrameTimes) { f.times = append(f.Latest(), times) }

// Latest returns the frames that are kept, from the oldest.
func (f *Frames) Latest() []FrameTimes { return f.times[max(len(f.times)-MostFrames, 0):] }

// A Part is one part of a frame, and its colour in a graph.
type Part struct {
	Name  string
	Color render.Color
	Of    func(FrameTimes) time.Duration
}

// Parts lists the parts of a frame, in the order in which they happen.
var Parts = []Part{
	{"step", 0xff2f8fd8, func(f FrameTimes) time.Duration { return f.Step }},
	{"draw", 0xffd98c00, func(f FrameTimes) time.Duration { return f.Draw }},
	{"present", 0xff009e73, func(f FrameTimes) time.Duration { return f.Present }},
}
