package explorer

import (
	"sync"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A mailbox carries results from other goroutines to the explorer's.
type mailbox struct {
	mutex   sync.Mutex
	replies []func()
	wake    chan struct{}
	tasks   sync.WaitGroup
}

func (m *mailbox) notify() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// post has the next Update call reply.
func (m *mailbox) post(reply func()) {
	m.mutex.Lock()
	m.replies = append(m.replies, reply)
	m.mutex.Unlock()
	m.notify()
}

func (m *mailbox) deliver() (some bool) {
	m.mutex.Lock()
	replies := m.replies
	m.replies = nil
	m.mutex.Unlock()
	for _, reply := range replies {
		reply()
	}
	return len(replies) > 0
}

// do runs a job on the simulation's goroutine, and shows its error.
func (e *Explorer) do(job func(*timeline.Timeline) error) {
	e.busy = true
	e.sim.Do(func(t *timeline.Timeline) {
		if err := job(t); err != nil {
			e.mail.post(func() { e.complain(err) })
		}
	})
}

// ask runs a question on the simulation's goroutine, and then its answer on the
// explorer's, unless another pattern has been opened meanwhile.
func (e *Explorer) ask(question func(*timeline.Timeline) (answer func(), err error)) {
	asked := e.document
	e.do(func(t *timeline.Timeline) error {
		answer, err := question(t)
		if err == nil {
			e.mail.post(func() {
				if e.document == asked {
					answer()
				}
			})
		}
		return err
	})
}

// withCopy hands a copy of the present universe to a function on the explorer's goroutine.
func (e *Explorer) withCopy(use func(*grid.Universe)) {
	e.ask(func(t *timeline.Timeline) (func(), error) {
		u, err := t.Now().Clone()
		return func() { use(u) }, err
	})
}

// background runs slow work on a goroutine of its own, and then its reply on the explorer's.
func (e *Explorer) background(work func() (reply func(), err error)) {
	e.mail.tasks.Go(func() {
		if reply, err := work(); err != nil {
			e.mail.post(func() { e.complain(err) })
		} else {
			e.mail.post(reply)
		}
	})
}
