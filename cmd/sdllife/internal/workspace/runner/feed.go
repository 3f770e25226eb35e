package runner

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Frame is what the window knows of a document's cells. Its numbers must not be changed.
type Frame struct {
	Snapshot grid.Snapshot
	Rule     rules.Rule
	Engine   grid.Engine
	Revision timeline.Revision // which changes with each edit

	// The present generation, the one being worked towards, and the span of the timeline.
	Generation, Goal, First, Last *big.Int

	Measures

	// Paced says that the frame ends a paced step.
	Paced bool
	// The time spent on stepping since the frame before, and on making this one.
	StepTime, SnapshotTime time.Duration
}

// A Focus is what the window wants its frames to show.
type Focus struct {
	View      grid.View
	Selection *grid.Rect // whose cells are to be counted, or nil
	Follows   bool       // the camera follows the action
	HoldsAll  bool       // even escaping ships count as part of the action
}

// A Feed gives the frames of one document, from the first call of Look.
//
// Usually the window wants only the latest frame, and a long run shows its progress
// as it goes. A paced step is different: it gives one frame, at its end, and that frame
// waits until it is taken. Only an operation or a new focus brings another in the middle of it.
type Feed struct {
	// The document's bounds and generation when it was opened. They never change.
	FirstBounds     grid.Rect
	FirstGeneration *big.Int
	StartsEmpty     bool

	runner     *Runner
	id         document.ID
	frameMaker // which belongs to the runner's goroutine

	// The runner's mutex guards the rest.
	steps     []*big.Int // paced ones that have not begun
	stepping  bool       // a paced step is under way
	focus     Focus
	newFocus  bool
	isWatched bool // there is a focus
	busy      bool // there is work that no frame shows yet
	ready     []*Frame
	spare     []*Frame
}

func newFeed(r *Runner, d *document.Document) *Feed {
	bounds, alive := d.Now().Bounds()
	f := &Feed{FirstBounds: bounds, FirstGeneration: d.Generation(), StartsEmpty: !alive, runner: r, id: d.ID()}
	f.busy = true
	f.document = d
	f.deadline.Context = context.Background()
	f.counter.counting.outdated = true
	return f
}

// Look chooses the focus for the next frames.
func (f *Feed) Look(focus Focus) {
	f.runner.request(func() {
		f.focus = focus
		f.newFocus = true
		f.isWatched = true
	})
}

// Step queues a paced step of some generations. It begins when there is nothing else to do.
func (f *Feed) Step(generations *big.Int) {
	f.runner.request(func() {
		f.steps = append(f.steps, generations)
		f.busy = true
	})
}

// CancelSteps drops the paced steps that have not begun. One that has begun goes on as an ordinary run.
func (f *Feed) CancelSteps() {
	f.runner.request(func() {
		f.steps = nil
		f.stepping = false
	})
}

// Steps counts the paced steps whose frames have not been taken.
func (f *Feed) Steps() int {
	f.runner.mutex.Lock()
	defer f.runner.mutex.Unlock()
	count := len(f.steps)
	if f.stepping {
		count++
	}
	for _, frame := range f.ready {
		if frame.Paced {
			count++
		}
	}
	return count
}

// Busy reports whether there is work that the last frame taken does not show.
func (f *Feed) Busy() bool {
	f.runner.mutex.Lock()
	defer f.runner.mutex.Unlock()
	return f.busy || len(f.ready) > 0 || f.runner.unanswered > 0
}

// HasFrame reports whether Take would give a fresh frame.
func (f *Feed) HasFrame() bool {
	f.runner.mutex.Lock()
	defer f.runner.mutex.Unlock()
	return len(f.ready) > 0
}

// Take exchanges a frame, which may be nil, for the next if there is one.
func (f *Feed) Take(old *Frame) (next *Frame, fresh bool) {
	f.runner.mutex.Lock()
	defer f.runner.mutex.Unlock()
	if len(f.ready) == 0 {
		return old, false
	}
	if old != nil {
		f.spare = append(f.spare, old)
	}
	next = f.ready[0]
	f.ready = slices.Delete(f.ready, 0, 1)
	return next, true
}
