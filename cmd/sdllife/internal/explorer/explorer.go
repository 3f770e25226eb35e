// Package explorer is the window. It joins the tabs, the panels and the table of
// commands, and runs the frame loop.
//
// Apart from Run it is a state machine over plain input events and a clock that is
// passed in, so it is tested without a display.
package explorer

import (
	"context"
	"errors"
	"image"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/mailbox"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/remembered"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/tab"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// Options describes a window.
type Options struct {
	Settings *settings.Settings // which it only reads
	Window   screen.Window
	Recovery recovery.Folder
	// Remembered is told of the theme, the size and the welcome, as the user changes them.
	Remembered remembered.File
	// Welcome shows a newcomer what Life is.
	Welcome bool
	// BoardOnly keeps the first view on the board, even if some cells are off it.
	BoardOnly bool

	// OnFrame, if it is not nil, is called for each frame that counts towards --frames.
	OnFrame func(graph.FrameTimes)
	// OnError, if it is not nil, is called for each error that the window shows.
	OnError func(error)
}

// An Explorer is the state of the window. It belongs to one goroutine.
type Explorer struct {
	options Options
	mail    *mailbox.Mailbox
	now     time.Time
	events  []input.Event // that have not been handled yet

	tabs  []*tab.Tab
	tab   *tab.Tab // the one in front
	ghost *tab.Tab // one that is shown over it, or nil

	bar       *panel.Bar   // or nil
	dialog    panel.Dialog // or nil
	onClose   func()       // of the dialog, or nil
	keyDialog panel.Dialog // the one that was open when the latest key went down
	message   panel.Message
	welcome   bool
	symmetry  int      // the last that was chosen, of soup.Groups()
	ruleFiles []string // the text of those that have been in use, so that they can be chosen again by name

	exports     []*export
	exporting   context.Context // ends them all
	stopExports context.CancelFunc

	browser        *panel.Browser  // which keeps its place while it is closed; nil until it is first opened
	files          []catalog.Group // that it last found
	contents       []catalog.Group // of the archive or the result file that was last opened
	hasUnsavedNews bool

	pointer   image.Point
	lastClick click
	targets   panel.Targets     // as they were last drawn
	grab      func(image.Point) // takes the pointer while a target is dragged, or is nil

	appearance
	title           string
	fps             meter
	frameTimes      graph.Frames
	frameTimesShown bool

	dirty          bool // there is something new to draw
	hidden         bool
	resetDismissed bool // the notice that the last reset dropped edits

	quitting quitting
	failures error // that came too late to be read in the window
}

// New opens a scene, and takes over its universe.
func New(sc *scene.Scene, options Options, now time.Time) *Explorer {
	s := options.Settings
	e := &Explorer{options: options, mail: mailbox.New(), now: now, welcome: options.Welcome}
	e.appearance = newAppearance(s, options.Window.Size(), options.Window.Scale())
	e.pointer = e.size.Div(2)
	e.exporting, e.stopExports = context.WithCancel(context.Background())
	if s.Bar {
		e.bar = e.newBar()
	}
	options.Window.SetTyping(false)
	e.openFirstTab(sc)
	return e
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
	if e.quitting == atOnce {
		e.failures = errors.Join(e.failures, err)
	}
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
	e.updateTabsBehind()
	if browser, open := e.dialog.(*panel.Browser); open {
		browser.Tick(now)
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

// settle waits for the tabs, and for all background work and replies, until none leads to more.
func (e *Explorer) settle(wait func(*tab.Tab)) {
	for more := true; more; {
		for _, t := range e.tabs {
			wait(t)
		}
		e.mail.Wait()
		more = e.collect()
	}
}
