package runner

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"
)

// slice is how long the worker steps before it looks for jobs again.
const slice = 12 * time.Millisecond

// A worker is the simulation's goroutine. It reaches the fields of its Sim under the mutex.
type worker struct {
	*Sim
	notify func()
	fail   func(error)

	deadline  deadline
	counter   counter
	shown     *big.Int // the generation in the last frame, or nil if something else has changed since
	lastFrame time.Time
	stepTime  time.Duration // since then
}

func newWorker(s *Sim, notify func(), fail func(error)) *worker {
	w := &worker{Sim: s, notify: notify, fail: fail}
	w.deadline.Context = context.Background()
	w.counter.counting.outdated = true
	return w
}

func (w *worker) run() {
	for {
		job, step, ok := w.next()
		if !ok {
			return
		}
		if job != nil {
			job(w.document)
			w.shown = nil
		}
		if step != nil {
			w.document.SeekBy(step, true)
		}
		w.work()
		w.publish()
	}
}

// next waits until there is something to do. That may be a job, a paced step, or
// neither, if a run is under way or a frame is wanted. It reports false after Stop.
func (w *worker) next() (job Job, step *big.Int, ok bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for {
		switch {
		case len(w.jobs) > 0:
			job = w.jobs[0]
			w.jobs = slices.Delete(w.jobs, 0, 1)
			return job, nil, true
		case w.closed:
			w.working = false
			w.changed.Broadcast()
			return nil, nil, false
		case len(w.steps) > 0 && w.document.Arrived():
			step = w.steps[0]
			w.steps = slices.Delete(w.steps, 0, 1)
			w.stepping = true
			return nil, step, true
		case w.newFocus || !w.document.Arrived() || w.counter.isDue() || w.busy:
			return nil, nil, true
		}
		w.sleep()
	}
}

// sleep waits for a request, or until a count is due. The mutex must be held.
func (w *worker) sleep() {
	due, outdated := w.counter.nextDue()
	w.working = outdated
	w.changed.Broadcast()
	if outdated {
		alarm := time.AfterFunc(time.Until(due), w.wake)
		defer alarm.Stop()
	}
	w.changed.Wait()
}

func (w *worker) wake() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.changed.Broadcast()
}

// work heads for the document's goal for one slice of time.
func (w *worker) work() {
	start := time.Now()
	w.deadline.at = start.Add(slice)
	err := w.document.Work(&w.deadline)
	w.stepTime += time.Since(start)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		w.CancelSteps()
		w.shown = nil
		w.fail(err)
	}
}

// publish makes a frame, if one is wanted.
func (w *worker) publish() {
	changed := w.shown == nil || w.shown.Cmp(w.document.Generation()) != 0
	w.counter.counting.outdated = w.counter.counting.outdated || changed
	frame := w.claimFrame(changed)
	if frame == nil {
		return
	}
	w.fill(frame)

	w.mutex.Lock()
	// The new frame replaces one that has not been taken, unless that must be shown.
	if last := len(w.ready) - 1; last >= 0 && !w.ready[last].Paced {
		w.spare = append(w.spare, w.ready[last])
		w.ready = w.ready[:last]
	}
	w.ready = append(w.ready, frame)
	w.stepping = w.stepping && !frame.Paced
	w.busy = len(w.jobs) > 0 || len(w.steps) > 0 || !w.document.Arrived()
	w.mutex.Unlock()
	w.notify()
}

// claimFrame returns a frame to fill. It returns nil if a frame would
// be the same as the last, or is about to be outdated by a job.
func (w *worker) claimFrame(changed bool) *Frame {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	arrived := w.document.Arrived()
	wanted := changed || w.counter.isDue() || w.busy && arrived
	if len(w.jobs) > 0 && time.Since(w.lastFrame) < slice {
		wanted = false
	}
	wanted = wanted || w.newFocus
	if w.stepping {
		wanted = arrived || w.newFocus || w.shown == nil
	}
	if !wanted {
		return nil
	}
	w.newFocus = false
	w.counter.setFocus(w.focus)
	if len(w.spare) == 0 {
		w.spare = append(w.spare, new(Frame))
	}
	frame := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	frame.Paced = w.stepping && arrived
	return frame
}

func (w *worker) fill(frame *Frame) {
	start := time.Now()
	d := w.document
	u := d.Now()
	w.counter.update(u, frame.Paced)
	u.Snapshot(&frame.Snapshot, w.counter.viewOfAction())
	frame.Rule = u.Rule()
	frame.Engine = u.Engine()
	frame.Generation = d.Generation()
	frame.Goal = d.Goal()
	frame.First, frame.Last = d.Span()
	frame.Measures = w.counter.Measures
	frame.Caption = d.Caption()
	frame.Unsaved = d.Unsaved()
	frame.ResetDroppedEdits = d.ResetDroppedEdits()

	w.shown = d.Generation()
	w.lastFrame = time.Now()
	frame.SnapshotTime = w.lastFrame.Sub(start)
	frame.StepTime = w.stepTime
	w.stepTime = 0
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
