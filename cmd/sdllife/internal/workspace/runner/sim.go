// Package runner runs a document on a goroutine of its own, so that the window never
// waits for it. Jobs go in, and frames come out.
//
// Usually the window wants only the latest frame, and a long run shows its progress
// as it goes. A paced step is different: it gives one frame, at its end, and that frame
// waits until it is taken. Only an edit or a new view brings another in the middle of it.
package runner

import (
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Frame is what the window knows of the universe. Its numbers must not be changed.
type Frame struct {
	Snapshot grid.Snapshot
	Rule     rules.Rule
	Engine   grid.Engine
	// The present generation, the one being worked towards, and the span of the timeline.
	Generation, Goal, First, Last *big.Int
	Measures

	Caption           *document.Caption
	Unsaved           bool
	ResetDroppedEdits bool // and Undo would bring them back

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
	HoldsAll  bool       // and all cells count as that
}

// A Job runs on the simulation's goroutine.
type Job func(*document.Document)

// A Sim is the window's end of a running simulation. Its methods are for one goroutine.
type Sim struct {
	document *document.Document // belongs to the worker until Stop

	mutex   sync.Mutex
	changed *sync.Cond

	// What is asked of the worker.
	jobs     []Job
	steps    []*big.Int // paced ones that have not begun
	focus    Focus
	newFocus bool
	closed   bool

	// What it is doing, and has done.
	working  bool // it has something to do, now or soon
	busy     bool // there are jobs, or a goal, that no frame shows yet
	stepping bool // it is within a paced step
	ready    []*Frame
	spare    []*Frame
}

// Start starts a simulation. From its own goroutine it calls notify when there is a
// frame to take, and fail when a run cannot go on.
func Start(d *document.Document, focus Focus, notify func(), fail func(error)) *Sim {
	s := &Sim{document: d, focus: focus, newFocus: true, working: true, busy: true}
	s.changed = sync.NewCond(&s.mutex)
	go newWorker(s, notify, fail).run()
	return s
}

// request makes a change to what is asked, and wakes the worker.
func (s *Sim) request(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
	s.working = true
	s.changed.Broadcast()
}

// Do queues a job. Jobs run in order, each after the work that the last one
// began has finished or had a slice of time.
func (s *Sim) Do(job Job) {
	s.request(func() {
		s.jobs = append(s.jobs, job)
		s.busy = true
	})
}

// Step queues a paced step of some generations. It begins when there is nothing else to do.
func (s *Sim) Step(generations *big.Int) {
	s.request(func() {
		s.steps = append(s.steps, generations)
		s.busy = true
	})
}

// CancelSteps drops the paced steps that have not begun. One that has goes on as an ordinary run.
func (s *Sim) CancelSteps() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.steps = nil
	s.stepping = false
}

// Steps counts the paced steps whose frames have not been taken.
func (s *Sim) Steps() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count := len(s.steps)
	if s.stepping {
		count++
	}
	for _, frame := range s.ready {
		if frame.Paced {
			count++
		}
	}
	return count
}

// Look chooses the focus for the next frames.
func (s *Sim) Look(focus Focus) {
	s.request(func() {
		s.focus = focus
		s.newFocus = true
	})
}

// HasFrame reports whether Take would give a fresh frame.
func (s *Sim) HasFrame() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.ready) > 0
}

// Take exchanges a frame, which may be nil, for the next if there is one. Busy says
// whether there are jobs or stepping that the frame does not show.
func (s *Sim) Take(old *Frame) (next *Frame, fresh, busy bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.ready) == 0 {
		return old, false, s.busy
	}
	if old != nil {
		s.spare = append(s.spare, old)
	}
	next = s.ready[0]
	s.ready = slices.Delete(s.ready, 0, 1)
	return next, true, s.busy || len(s.ready) > 0
}

// Wait returns when there is nothing left to do.
func (s *Sim) Wait() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.working {
		s.changed.Wait()
	}
}

// WaitForJobs is Wait, but does not wait for a count of the population that has been put off.
func (s *Sim) WaitForJobs() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.busy {
		s.changed.Wait()
	}
}

// Stop finishes the jobs, gives up any run, and hands the document back. The Sim must not be used again.
func (s *Sim) Stop() *document.Document {
	s.request(func() { s.closed = true })
	s.Wait()
	return s.document
}
