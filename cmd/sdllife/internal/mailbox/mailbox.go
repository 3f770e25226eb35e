// Package mailbox carries results from other goroutines to the window's.
package mailbox

import (
	"sync"
	"time"
)

// longestHold is how long input may wait for a reply.
const longestHold = 300 * time.Millisecond

// A Mailbox is a queue of functions for the window's goroutine to call. Post and
// Notify are for any goroutine, and the other methods for the window's.
type Mailbox struct {
	mutex   sync.Mutex
	replies []func()
	wake    chan struct{}
	tasks   sync.WaitGroup

	holds     int
	newHold   bool // one has begun since Holding was last called
	holdUntil time.Time
}

// New returns an empty mailbox.
func New() *Mailbox { return &Mailbox{wake: make(chan struct{}, 1)} }

// Wake returns a channel that is ready after Post or Notify.
func (m *Mailbox) Wake() <-chan struct{} { return m.wake }

// Notify wakes the window's goroutine.
func (m *Mailbox) Notify() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// Post has the next Deliver call a function.
func (m *Mailbox) Post(reply func()) {
	m.mutex.Lock()
	m.replies = append(m.replies, reply)
	m.mutex.Unlock()
	m.Notify()
}

// Deliver calls the functions that have been posted, and reports whether there were any.
func (m *Mailbox) Deliver() bool {
	m.mutex.Lock()
	replies := m.replies
	m.replies = nil
	m.mutex.Unlock()
	for _, reply := range replies {
		reply()
	}
	return len(replies) > 0
}

// Go does slow work on a goroutine of its own, and posts the function that it returns.
func (m *Mailbox) Go(work func() (reply func())) {
	m.tasks.Go(func() { m.Post(work()) })
}

// Wait returns when all the work that was given to Go is done.
func (m *Mailbox) Wait() { m.tasks.Wait() }

// Hold asks for input to wait until release is called. That way keys that are typed
// quickly, as Ctrl+A and Ctrl+C are, each act on the result of the one before.
func (m *Mailbox) Hold() (release func()) {
	m.holds++
	m.newHold = true
	return func() { m.holds-- }
}

// Holding reports whether input is to wait. It gives up on a reply that is slow.
func (m *Mailbox) Holding(now time.Time) bool {
	if m.newHold {
		m.newHold = false
		m.holdUntil = now.Add(longestHold)
	}
	return m.holds > 0 && now.Before(m.holdUntil)
}
