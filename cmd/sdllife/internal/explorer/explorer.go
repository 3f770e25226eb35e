// Package explorer is the window. It joins a tab, the panels and the table of
// commands, and runs the frame loop.
//
// Apart from Run it is a state machine over plain input events and a clock that is
// passed in, so it is tested without a display.
package explorer

import (
	"image"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/mailbox"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/tab"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// Options describes a window.
type Options struct {
	Settings *settings.Settings // which it only reads
	Window   screen.Window
	Recovery recovery.Folder
	// BoardOnly keeps the first view on the board, even if some cells are off it.
	BoardOnly bool

	// OnFrame, if it is not nil, is called for each frame that counts towards --frames.
	OnFrame func(FrameTimes)
	// OnError, if it is not nil, is called for each error that the window shows.
	OnError func(error)
}

// An Explorer is the state of the window. It belongs to one goroutine.
type Explorer struct {
	options Options
	mail    *mailbox.Mailbox
	now     time.Time
	events  []input.Event // that have not been handled yet

	tab       *tab.Tab
	bar       *panel.Bar   // or nil
	dialog    panel.Dialog // or nil
	onClose   func()       // of the dialog, or nil
	keyDialog panel.Dialog // the one that was open when the latest key went down
	message   panel.Message

	appearance
	title string
	fps   meter

	dirty  bool // there is something new to draw
	hidden bool
	quit   bool
}

// New opens a scene, and takes over its universe.
func New(sc *scene.Scene, options Options, now time.Time) *Explorer {
	s := options.Settings
	e := &Explorer{options: options, mail: mailbox.New(), now: now}
	e.appearance = newAppearance(s, options.Window.Size(), options.Window.Scale())
	if s.Bar {
		e.bar = panel.NewBar(panelHost{e}, e.buttons(), func(track image.Rectangle) { e.tab.Mouse.Scrub(track) })
	}
	options.Window.SetTyping(false)
	speed, _ := s.Pace()
	e.openTab(sc, speed)
	if s.Generations != nil {
		e.tab.Playback.OpenAt(s.Generations)
	}
	if !s.Paused {
		e.tab.Playback.Start()
	}
	return e
}

// openTab shows a scene in a new tab, which is paused.
func (e *Explorer) openTab(sc *scene.Scene, speed float64) {
	const shortestFrame = 4 * time.Millisecond // steps that are asked for more often only waste time
	s := e.options.Settings
	_, step := s.Pace()
	e.tab = tab.New(sc, tab.Options{
		Host:     e,
		Mail:     e.mail,
		Document: session.Options{History: s.HistoryLimit(), Recovery: e.options.Recovery.NewSlot(e.now)},
		Size:     e.size,
		Stage:    e.stage(),
		Framing:  scene.Framing{Board: sc.Board, Stretch: s.Stretch, BoardOnly: e.options.BoardOnly},
		Style:    e.Style(),
		Pace:     tab.Pace{Speed: speed, FrameTime: max(e.frameTime(), shortestFrame), Step: step, StepLimit: s.Frames, FPS: s.FPS},
		Now:      e.now,
	})
	e.showTitle()
}

func (e *Explorer) showTitle() {
	if title := e.tab.Scene.Title + " - sdllife"; title != e.title {
		e.title = title
		e.options.Window.SetTitle(title)
	}
}

// Say shows some lines for a while. With none, it takes the last message away.
func (e *Explorer) Say(lines ...string) {
	e.message = panel.NewMessage(strings.Join(lines, "\n"), e.now)
}

// Complain shows an error.
func (e *Explorer) Complain(err error) {
	e.message = panel.NewError(err, e.now)
	if e.options.OnError != nil {
		e.options.OnError(err)
	}
}

// Update moves time on, and collects what other goroutines have done. It
// reports whether there is something new to draw.
func (e *Explorer) Update(now time.Time) bool {
	e.now = now
	e.collect()
	if e.tab.Update(now) {
		e.dirty = true
	}
	if e.message.Expired(now) {
		e.Say()
		e.dirty = true
	}
	return e.dirty && e.tab.Frame() != nil
}

// collect takes replies and a frame, and then handles the events that were waiting
// for them. It reports whether there was any of these.
func (e *Explorer) collect() bool {
	replied := e.mail.Deliver()
	if replied {
		e.showTitle()
	}
	framed := e.tab.TakeFrame()
	e.dirty = e.dirty || replied || framed
	handled := e.handleEvents()
	return replied || framed || handled
}

// Close finishes what is under way, and hands back the document that is open.
func (e *Explorer) Close() *session.Document {
	e.events = nil
	e.closeDialog()
	e.tab.Playback.Pause()
	e.settle((*tab.Tab).WaitForJobs)
	return e.tab.Close()
}

// settle waits for the tab, and for all background work and replies, until none leads to more.
func (e *Explorer) settle(wait func(*tab.Tab)) {
	for more := true; more; {
		wait(e.tab)
		e.mail.Wait()
		more = e.collect()
	}
}
