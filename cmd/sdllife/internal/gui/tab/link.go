package tab

import (
	"github.com/sdllife/sdllife/cmd/sdllife/internal/mailbox"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
)

// A link is how the parts of a tab reach their document, which is on another goroutine.
type link struct {
	host Host
	mail *mailbox.Mailbox
	sim  *runner.Sim

	frame  *runner.Frame // nil until the first arrives
	busy   bool          // the simulation has work that frame does not show
	edits  int           // counts the jobs that may have changed what is unsaved
	closed bool
}

// A request runs on the simulation's goroutine. Its reply, if not nil, is called on the window's.
type request func(*document.Document) (reply func(), err error)

// take takes the next frame, and reports whether there was one.
func (l *link) take() (fresh bool) {
	l.frame, fresh, l.busy = l.sim.Take(l.frame)
	return fresh
}

// do runs a job on the simulation's goroutine, and shows its error.
func (l *link) do(job func(*document.Document) error) {
	l.ask(func(d *document.Document) (func(), error) { return nil, job(d) })
}

// change is do for a job that may change what is unsaved.
func (l *link) change(job func(*document.Document) error) {
	l.edits++
	l.do(job)
}

// ask runs a request on the simulation's goroutine.
func (l *link) ask(question request) {
	l.busy = true
	l.sim.Do(func(d *document.Document) {
		if reply, err := question(d); reply != nil || err != nil {
			l.mail.Post(func() { l.deliver(reply, err) })
		}
	})
}

// askAndHold is ask, but input waits a moment for the reply.
func (l *link) askAndHold(question request) {
	release := l.mail.Hold()
	l.busy = true
	l.sim.Do(func(d *document.Document) {
		reply, err := question(d)
		l.mail.Post(func() {
			release()
			l.deliver(reply, err)
		})
	})
}

// deliver shows an error, or calls a reply unless the tab has been closed meanwhile.
func (l *link) deliver(reply func(), err error) {
	if err != nil {
		l.host.Complain(err)
	} else if reply != nil && !l.closed {
		reply()
	}
}
