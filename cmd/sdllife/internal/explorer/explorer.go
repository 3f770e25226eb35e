// Package explorer is the window's behaviour: a state machine over plain input
// events and a clock that is passed in. It asks package sim for every change to
// the cells, and draws the frames that come back.
package explorer

import (
	"image"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/sim"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An Explorer is the state of the window. It belongs to one goroutine.
type Explorer struct {
	settings *settings.Settings
	desktop  screen.Desktop
	recovery recovery.Folder
	now      time.Time
	mail     mailbox

	*document
	frame *sim.Frame // nil until the first arrives
	busy  bool       // the simulation has work that frame does not show

	playback
	viewport
	editor
	graph   graph
	overlay overlay // or nil
	message message

	held      []input.Event
	heldUntil time.Time

	pointer  image.Point
	drag     drag // or nil
	renderer *render.Renderer
	drawn    rules.Rule // the rule that renderer is for
	painter  *ui.Painter
	scale    float64
	fps      meter

	dirty, hidden, quit bool
}

// An overlay is a panel that takes the input while it is open.
type overlay interface {
	// handle reports whether it used the event.
	handle(e *Explorer, event input.Event) bool
	draw(e *Explorer, p *ui.Painter)
	bounds(e *Explorer) image.Rectangle
}

// New starts exploring a scene, and takes over its universe.
func New(sc *scene.Scene, s *settings.Settings, w screen.Window, folder recovery.Folder, now time.Time) *Explorer {
	e := &Explorer{settings: s, desktop: w, recovery: folder, now: now, mail: mailbox{wake: make(chan struct{}, 1)}}
	e.speed, e.pen, e.camera, e.pointer = s.Speed, 1, render.NewCamera(w.Size()), w.Size().Div(2)
	s.Style() // loads the default theme, so that T knows which comes next
	e.Resize(w.Size(), w.Scale())
	goal := sc.Universe.Generation()
	e.begin(sc)
	e.running = !s.Paused
	if s.Generations != nil {
		goal.Add(goal, s.Generations)
		e.do(func(t *timeline.Timeline) error { return t.Seek(goal, false) })
		e.opening = true
	}
	return e
}

// hold keeps events waiting until a request is answered, so that keys typed
// quickly, as Ctrl+A and Ctrl+C are, act on its result. It gives up after a moment.
func (e *Explorer) hold() { e.heldUntil = e.now.Add(300 * time.Millisecond) }

// Handle takes one event.
func (e *Explorer) Handle(event input.Event) {
	e.held = append(e.held, event)
	e.release()
}

func (e *Explorer) release() {
	for len(e.held) > 0 && e.frame != nil && !e.now.Before(e.heldUntil) {
		event := e.held[0]
		e.held = slices.Delete(e.held, 0, 1)
		e.dispatch(event)
	}
}

func (e *Explorer) dispatch(event input.Event) {
	if move, ok := event.(input.Move); ok {
		e.movePointer(move.To)
		return
	}
	e.dirty = true
	if press, ok := event.(input.Press); ok {
		e.pointer = press.At
	}
	if e.overlay != nil && e.overlay.handle(e, event) {
		return
	}
	switch event := event.(type) {
	case input.Key:
		e.press(keyName(event.Name, event.Held))
	case input.Text:
		for _, r := range event.Text {
			e.press(typedName(r, event.Held))
		}
	case input.Press:
		e.pressButton(event)
	case input.Release:
		e.releaseButton(event)
	case input.Wheel:
		e.zoom(event.Notches, e.pointer)
	case input.Drop:
		e.openFile(event.Path)
	case input.Visibility:
		e.hidden = event.Hidden
	case input.Quit:
		e.quit = true
	}
}

// Update moves time on, and collects what other goroutines have done. It
// reports whether there is something new to draw.
func (e *Explorer) Update(now time.Time) bool {
	elapsed := now.Sub(e.now)
	e.now = now
	e.collect()
	e.play(elapsed)
	e.glide()
	e.look()
	e.keepAtIntervals()
	if e.message.expire(now) {
		e.dirty = true
	}
	return e.dirty && e.frame != nil && !e.hidden
}

// collect takes replies and frames, and then the events that were waiting for them.
func (e *Explorer) collect() (some bool) {
	until := e.heldUntil
	e.heldUntil = time.Time{} // a reply may renew it
	some = e.mail.deliver()
	if some {
		e.dirty = true
	} else {
		e.heldUntil = until
	}
	e.takeFrame()
	waiting := len(e.held)
	e.release()
	return some || len(e.held) < waiting
}

func (e *Explorer) takeFrame() {
	var before *big.Int
	if e.frame != nil {
		before = e.frame.Generation
	}
	var fresh bool
	e.frame, fresh, e.busy = e.sim.Take(e.frame)
	if !fresh {
		return
	}
	e.dirty = true
	if e.renderer == nil || e.drawn != e.frame.Rule {
		e.restyle()
	}
	if before == nil || before.Cmp(e.frame.Generation) != 0 {
		e.renderer.Age(&e.frame.Snapshot)
	}
	e.graph.add(sample{e.frame.Generation, e.frame.Population}, e.frame.Last)
	if e.opening && !e.busy && e.frame.Generation.Cmp(e.frame.First) > 0 {
		e.opening, e.homeCells = false, e.frame.Bounds
		e.goHome()
	}
	e.opening = e.opening && e.busy
	e.follow()
}

// restyle applies a change of theme, grid lines or rule.
func (e *Explorer) restyle() {
	e.painter = ui.NewPainter(e.settings.Theme.Theme, e.scale)
	if e.frame != nil {
		e.renderer, e.drawn = render.NewRenderer(e.frame.Rule, e.settings.Style()), e.frame.Rule
	}
}

// Draw paints a whole frame. It must not be called before Update has reported one.
func (e *Explorer) Draw(canvas *render.Canvas) {
	e.dirty = false
	e.renderer.Draw(canvas, &e.frame.Snapshot, e.camera)
	p := e.painter
	p.Canvas = canvas
	e.drawEditing(p)
	e.drawGraph(p)
	e.drawBar(p)
	if e.overlay != nil {
		e.overlay.draw(e, p)
	}
	e.message.draw(p, e.stage())
	e.fps.tick(e.now)
}

// Close finishes what is under way, and returns the scene as it now is. Unsaved
// work goes to a recovery file, unless keep saves it and returns true.
func (e *Explorer) Close(keep func(*scene.Scene) (saved bool)) (recovered string, err error) {
	e.held = nil
	e.closeOverlay()
	e.pause()
	e.settle()
	t := e.sim.Stop()
	e.scene.Universe = t.Now()
	if keep(e.scene) {
		e.slot.Discard()
	} else if e.unsaved() {
		return e.keepLastEdit(t, e.text())
	}
	return "", nil
}

// settle waits until all jobs, tasks and their replies are done.
func (e *Explorer) settle() {
	for more := true; more; {
		e.sim.Wait()
		e.mail.tasks.Wait()
		more = e.collect()
	}
}
