package runner

import "github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"

// This file carries results from other goroutines to the window's.

// Wake returns a channel that is ready when there may be a new frame, or something to deliver.
func (r *Runner) Wake() <-chan struct{} { return r.wake }

func (r *Runner) notify() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Post has the next Deliver call a function. Any goroutine may call it.
func (r *Runner) Post(reply func()) {
	r.mutex.Lock()
	r.replies = append(r.replies, reply)
	r.changed.Broadcast()
	r.mutex.Unlock()
	r.notify()
}

// Deliver calls the functions that have been posted, in order. It reports whether there were any.
func (r *Runner) Deliver() bool {
	r.mutex.Lock()
	replies := r.replies
	r.replies = nil
	r.mutex.Unlock()
	for _, reply := range replies {
		reply()
	}
	return len(replies) > 0
}

// Go does slow work that needs no workspace, on a goroutine of its own. It posts the function that the work returns.
func (r *Runner) Go(work func() (reply func())) {
	r.tasks++
	go func() {
		reply := work()
		r.Post(func() {
			r.tasks--
			reply()
		})
	}()
}

// GoInOrder does work as Go does, and the runner is Behind until its reply, as if it were an operation.
func (r *Runner) GoInOrder(work func() (reply func())) {
	r.awaited++
	r.Go(func() func() {
		reply := work()
		return func() {
			r.awaited--
			reply()
		}
	})
}

// Wait returns when there is something to deliver, or when no goroutine has anything left to do.
func (r *Runner) Wait() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for len(r.replies) == 0 && (r.working || r.tasks > 0) {
		r.changed.Wait()
	}
}

// A windowClipboard lets the runner's goroutine use a clipboard that only the window's goroutine may touch.
type windowClipboard struct {
	runner    *Runner
	clipboard workspace.Clipboard
}

func (c windowClipboard) Clipboard() string {
	text := make(chan string, 1)
	c.runner.Post(func() { text <- c.clipboard.Clipboard() })
	return <-text
}

func (c windowClipboard) SetClipboard(text string) error {
	err := make(chan error, 1)
	c.runner.Post(func() { err <- c.clipboard.SetClipboard(text) })
	return <-err
}
