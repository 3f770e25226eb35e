// Package sim runs a timeline on a goroutine of its own, so that the window
// never waits for it. Jobs go in, and frames and replies come out.
package sim

import (
	"context"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// slice is how long the simulation works before it looks for jobs again.
const slice = 12 * time.Millisecond

// A Frame is what the window knows of the universe. Its numbers must not be changed.
type Frame struct {
	Snapshot grid.Snapshot
	Rule     rules.Rule
	Engine   grid.Engine
	// The present generation, the one being worked towards, and the span of the timeline.
	Generation, Goal, First, Last *big.Int
	// In a large pattern that is running, these may be a few frames old.
	Population *big.Int
	Bounds     grid.Rect
}

// A Job runs on the simulation's goroutine.
type Job func(*timeline.Timeline)

// A Sim is the running simulation. Its methods are for one other goroutine.
type Sim struct {
	notify func()      // tells the window that there is something to take
	fail   func(error) // reports a run that cannot go on

	mutex   sync.Mutex
	changed *sync.Cond
	jobs    []Job
	view    grid.View
	stale   bool // the view has changed
	working bool
	busy    bool // there are jobs, or a goal, that no frame shows yet
	closed  bool
	ready   *Frame // the latest, if it has not been taken
	spare   []*Frame

	worker
}

// A worker is the state that only the simulation's goroutine touches.
type worker struct {
	timeline   *timeline.Timeline
	clock      deadline
	population *big.Int
	bounds     grid.Rect
	uncounted  bool
	nextCount  time.Time
	shown      *big.Int
	lastFrame  time.Time
}

// Start starts a simulation. It calls notify and fail from its own goroutine.
func Start(t *timeline.Timeline, view grid.View, notify func(), fail func(error)) *Sim {
	s := &Sim{notify: notify, fail: fail, view: view, stale: true, working: true, busy: true}
	s.timeline, s.clock.Context, s.uncounted, s.changed = t, context.Background(), true, sync.NewCond(&s.mutex)
	go s.run()
	return s
}

func (s *Sim) update(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
	s.changed.Broadcast()
}

// Do queues a job. Jobs run in order, each after the work that the last one
// began has finished or had a slice of time.
func (s *Sim) Do(job Job) {
	s.update(func() { s.jobs, s.working, s.busy = append(s.jobs, job), true, true })
}

// Look chooses the view for the next frames.
func (s *Sim) Look(view grid.View) {
	s.update(func() { s.view, s.stale, s.working = view, true, true })
}

// Take exchanges a frame, which may be nil, for a newer one if there is one.
// Busy says whether jobs or stepping are still to show.
func (s *Sim) Take(old *Frame) (latest *Frame, fresh, busy bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.ready == nil {
		return old, false, s.busy
	}
	if old != nil {
		s.spare = append(s.spare, old)
	}
	latest, s.ready = s.ready, nil
	return latest, true, s.busy
}

// Wait returns when there is nothing left to do.
func (s *Sim) Wait() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.working {
		s.changed.Wait()
	}
}

// Stop finishes the jobs, gives up the goal, and hands the timeline back.
func (s *Sim) Stop() *timeline.Timeline {
	s.update(func() { s.closed, s.working = true, true })
	s.Wait()
	return s.timeline
}

func (s *Sim) run() {
	for {
		job, ok := s.next()
		if !ok {
			return
		}
		if job != nil {
			job(s.timeline)
		}
		s.clock.at = time.Now().Add(slice)
		if err := s.timeline.Work(&s.clock); err != nil {
			s.fail(err)
			s.shown = nil
		}
		if job != nil {
			s.shown = nil
		}
		s.publish()
	}
}

// next waits until there is something to do, which may be other than a job.
func (s *Sim) next() (job Job, ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for len(s.jobs) == 0 && (s.closed || !s.stale && s.timeline.Arrived() && !s.countIsDue()) {
		s.working = s.uncounted && !s.closed // a count is still to come
		s.changed.Broadcast()
		if s.closed {
			return nil, false
		}
		s.changed.Wait()
	}
	if len(s.jobs) > 0 {
		job = s.jobs[0]
		s.jobs = slices.Delete(s.jobs, 0, 1)
	}
	return job, true
}

func (s *Sim) countIsDue() bool { return s.uncounted && !time.Now().Before(s.nextCount) }

// publish makes a frame, unless it would be the same as the last, or about to be outdated.
func (s *Sim) publish() {
	t := s.timeline
	moved := s.shown == nil || s.shown.Cmp(t.Generation()) != 0
	s.uncounted = s.uncounted || moved

	s.mutex.Lock()
	view, wanted := s.view, s.stale || (moved || s.countIsDue()) && (len(s.jobs) == 0 || time.Since(s.lastFrame) > slice)
	var frame *Frame
	if last := len(s.spare) - 1; wanted && last >= 0 {
		frame, s.spare = s.spare[last], s.spare[:last]
	}
	s.stale = false
	s.mutex.Unlock()
	if !wanted {
		return
	} else if frame == nil {
		frame = new(Frame)
	}

	s.count()
	u := t.Now()
	u.Snapshot(&frame.Snapshot, view)
	frame.Rule, frame.Engine, frame.Generation, frame.Goal = u.Rule(), u.Engine(), t.Generation(), t.Goal()
	frame.First, frame.Last = t.Span()
	frame.Population, frame.Bounds = s.population, s.bounds
	s.shown, s.lastFrame = t.Generation(), time.Now()

	s.mutex.Lock()
	if s.ready != nil {
		s.spare = append(s.spare, s.ready)
	}
	s.ready, s.busy = frame, len(s.jobs) > 0 || !t.Arrived()
	s.mutex.Unlock()
	s.notify()
}

// count measures the pattern, but spends at most a tenth of the time on that.
func (s *Sim) count() {
	start := time.Now()
	if !s.countIsDue() {
		return
	}
	s.population, s.uncounted = s.timeline.Now().Population(), false
	s.bounds, _ = s.timeline.Now().Bounds()
	if took := time.Since(start); took > time.Millisecond {
		s.nextCount = start.Add(10 * took)
		time.AfterFunc(10*took, func() { s.update(func() {}) })
	}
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
