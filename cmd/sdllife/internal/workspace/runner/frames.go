package runner

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
)

// Everything in this file runs on the runner's goroutine.

// slice is how long a document is stepped before the runner looks for operations again.
const slice = 12 * time.Millisecond

// A frameMaker is the part of a feed that only the runner's goroutine uses.
type frameMaker struct {
	document  *document.Document
	deadline  deadline
	counter   counter
	shown     cellsVersion // in the last frame
	touched   bool         // an operation or a failure has come since then
	lastFrame time.Time
	stepTime  time.Duration // since then
}

// A cellsVersion tells the cells that a document has at one time from all others that it has had.
type cellsVersion struct {
	revision   timeline.Revision
	generation *big.Int
}

func (m *frameMaker) cellsVersion() cellsVersion {
	revision, _ := m.document.Revisions()
	return cellsVersion{revision, m.document.Generation()}
}

func (v cellsVersion) is(other cellsVersion) bool {
	return other.generation != nil && v.revision == other.revision && v.generation.Cmp(other.generation) == 0
}

// isClosed reports whether the document has left the workspace. The feed then lets go of its cells.
func (f *Feed) isClosed() bool {
	f.document = f.runner.workspace.Document(f.id)
	return f.document == nil
}

// hasWork must be called with the mutex held.
func (f *Feed) hasWork() bool { return f.isWatched && (f.busy || f.newFocus || f.counter.isDue()) }

// carryOut does an operation, and makes a frame of what it has done.
// If the operation has moved the document in time, that first gets a slice in which to reach its goal.
func (f *Feed) carryOut(operation func()) {
	if f.isClosed() {
		operation()
		return
	}
	goal, generation := f.document.Goal(), f.document.Generation()
	operation()
	if f.isClosed() {
		return
	}
	if f.document.Goal().Cmp(goal) != 0 || f.document.Generation().Cmp(generation) != 0 {
		f.work()
	}
	f.touched = true
	f.publish()
}

// takeTurn begins a paced step if one is waiting, steps for a slice of time, and makes a frame if one is wanted.
func (f *Feed) takeTurn() {
	var step *big.Int
	f.runner.mutex.Lock()
	if len(f.steps) > 0 && f.document.Arrived() {
		step = f.steps[0]
		f.steps = slices.Delete(f.steps, 0, 1)
		f.stepping = true
	}
	f.runner.mutex.Unlock()

	if step != nil {
		goal := document.Goal{Generation: step, Relative: true, Joined: true}
		_, _ = workspace.SetGoal.Do(f.deadline.Context, f.runner.workspace, f.id, goal) // going forward cannot fail
	}
	f.work()
	if f.publish() {
		f.runner.notify()
	}
}

// work heads for the document's goal for one slice of time.
func (f *Feed) work() {
	start := time.Now()
	f.deadline.at = start.Add(slice)
	err := f.document.Work(&f.deadline)
	f.stepTime += time.Since(start)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		f.CancelSteps()
		f.touched = true
		f.runner.Post(func() { f.runner.listener.OnFailure(f, err) })
	}
}

// publish makes a frame if one is wanted, and reports whether it has.
func (f *Feed) publish() bool {
	changed := !f.cellsVersion().is(f.shown)
	f.counter.counting.outdated = f.counter.counting.outdated || changed
	frame := f.claimFrame(changed)
	if frame == nil {
		return false
	}
	f.fill(frame)

	f.runner.mutex.Lock()
	defer f.runner.mutex.Unlock()
	// The new frame replaces one that has not been taken, unless that must be shown.
	if last := len(f.ready) - 1; last >= 0 && !f.ready[last].Paced {
		f.spare = append(f.spare, f.ready[last])
		f.ready = f.ready[:last]
	}
	f.ready = append(f.ready, frame)
	f.stepping = f.stepping && !frame.Paced
	f.busy = len(f.steps) > 0 || !f.document.Arrived()
	return true
}

// claimFrame returns a frame to fill. It returns nil if a frame would
// be the same as the last, or is about to be outdated by an operation.
func (f *Feed) claimFrame(changed bool) *Frame {
	f.runner.mutex.Lock()
	defer f.runner.mutex.Unlock()
	f.busy = f.busy || f.touched
	arrived := f.document.Arrived()
	wanted := changed || f.touched || f.counter.isDue() || f.busy && arrived
	if len(f.runner.jobs) > 0 && time.Since(f.lastFrame) < slice {
		wanted = false
	}
	if f.stepping {
		wanted = arrived || f.touched
	}
	if !wanted && !f.newFocus || !f.isWatched {
		return nil
	}

	f.newFocus = false
	f.counter.setFocus(f.focus)
	if len(f.spare) == 0 {
		f.spare = append(f.spare, new(Frame))
	}
	frame := f.spare[len(f.spare)-1]
	f.spare = f.spare[:len(f.spare)-1]
	frame.Paced = f.stepping && arrived
	return frame
}

func (m *frameMaker) fill(frame *Frame) {
	start := time.Now()
	d := m.document
	u := d.Now()
	m.counter.update(u, frame.Paced)
	u.Snapshot(&frame.Snapshot, m.counter.viewOfAction())
	frame.Rule = u.Rule()
	frame.Engine = u.Engine()
	frame.Generation = d.Generation()
	frame.Goal = d.Goal()
	frame.First, frame.Last = d.Span()
	frame.Measures = m.counter.Measures

	m.shown = m.cellsVersion()
	frame.Revision = m.shown.revision
	m.touched = false
	m.lastFrame = time.Now()
	frame.SnapshotTime = m.lastFrame.Sub(start)
	frame.StepTime = m.stepTime
	m.stepTime = 0
}

// A deadline is a context that can be reused, for engines that only ever ask for its Err.
type deadline struct {
	context.Context
	at time.Time
}

func (d *deadline) Err() error {
	if time.Now().After(d.at) {
		return context.DeadlineExceeded
	}
	return nil
}
