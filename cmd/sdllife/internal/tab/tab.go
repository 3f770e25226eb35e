// Package tab is one document as a window shows it: with a camera, a speed, a
// selection and a population graph of its own.
//
// The document itself runs on package sim's goroutine. A tab sends it jobs, and draws
// the frames that come back. Everything here is for the window's goroutine.
package tab

import (
	"image"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/mailbox"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/sim"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Host is the window that a tab is in.
type Host interface {
	Say(lines ...string)
	Complain(error)
}

// Options describes a new tab.
type Options struct {
	Host     Host
	Mail     *mailbox.Mailbox
	Document session.Options

	Size    image.Point     // of the window
	Stage   image.Rectangle // the part of it that nothing covers
	Framing scene.Framing
	Style   render.Style
	Pace    Pace
	Now     time.Time
}

// A Tab is an open document.
type Tab struct {
	// Scene has the document's text and board, but no universe.
	Scene    scene.Scene
	Viewport *Viewport
	Playback *Playback
	Editor   *Editor
	Mouse    *Mouse
	Graph    graph.Graph

	link *link
	now  time.Time

	style    render.Style
	renderer *render.Renderer // nil until there is a frame
	rule     rules.Rule       // that the renderer is for
	looked   render.Camera    // the one that the simulation was last told of
	shown    bool             // the frame has been presented

	savedPath  string
	keptEdits  int       // link.edits, when the recovery file was last brought up to date
	nextKeep   time.Time // the earliest time to do that again
	keeping    bool      // it is being done
	keepFailed bool      // the last time
}

// New opens a scene, paused, and takes over its universe.
func New(sc *scene.Scene, o Options) *Tab {
	cells, _ := sc.Universe.Bounds()
	t := &Tab{Scene: *sc, now: o.Now, style: o.Style}
	t.Scene.Universe = nil
	t.link = &link{host: o.Host, mail: o.Mail, busy: true}
	t.Viewport = newViewport(render.NewCamera(o.Size).For(sc.Universe.Rule(), o.Style), o.Stage, o.Framing, cells)
	t.Playback = &Playback{link: t.link, pace: o.Pace}
	t.Editor = &Editor{link: t.link, playback: t.Playback, pen: 1}
	t.Mouse = &Mouse{viewport: t.Viewport, editor: t.Editor, playback: t.Playback, pointer: o.Size.Div(2)}
	t.looked = t.Viewport.camera
	t.link.sim = sim.Start(session.New(sc, o.Document), t.looked.View(), o.Mail.Notify, func(err error) {
		o.Mail.Post(func() {
			t.Playback.stop()
			o.Host.Complain(err)
		})
	})
	return t
}

// Frame returns what is known of the universe. It is nil until the first has arrived.
func (t *Tab) Frame() *sim.Frame { return t.link.frame }

// Busy reports whether there is work that the Frame does not show.
func (t *Tab) Busy() bool { return t.link.busy }

// Update moves time on. It reports whether there is something new to draw.
func (t *Tab) Update(now time.Time) (changed bool) {
	elapsed := now.Sub(t.now)
	t.now = now
	changed = t.TakeFrame()
	t.Playback.play(now, elapsed, t.shown)
	t.Viewport.animate(now)
	if camera := t.Viewport.camera; camera != t.looked {
		t.looked = camera
		t.link.sim.Look(camera.View())
		changed = true
	}
	t.keepAtIntervals()
	return changed
}

// UntilUpdate returns how soon Update has something to do, unless the mailbox wakes the window first.
func (t *Tab) UntilUpdate() time.Duration {
	const animationTick = 4 * time.Millisecond
	switch {
	case t.holdsPacedFrame():
		return time.Hour
	case t.link.sim.HasFrame():
		return 0
	case t.Viewport.zoom != nil:
		return min(animationTick, t.Playback.untilStep())
	}
	return t.Playback.untilStep()
}

// holdsPacedFrame reports whether the frame must be presented before another takes its place.
func (t *Tab) holdsPacedFrame() bool { return t.link.frame != nil && t.link.frame.Paced && !t.shown }

// TakeFrame takes the simulation's next frame, and reports whether there was one.
func (t *Tab) TakeFrame() bool {
	if t.holdsPacedFrame() {
		return false
	}
	var before *big.Int
	if t.link.frame != nil {
		before = t.link.frame.Generation
	}
	if !t.link.take() {
		return false
	}
	frame := t.link.frame
	t.shown = false
	t.suitRenderer()
	if before == nil || before.Cmp(frame.Generation) != 0 {
		t.renderer.Age(&frame.Snapshot)
	}
	t.Graph.Add(graph.Sample{Generation: frame.Generation, Population: frame.Population}, frame.Last)
	if t.Playback.opening && !t.link.busy {
		t.Playback.opening = false
		if frame.Generation.Cmp(frame.First) > 0 {
			t.Viewport.setHome(frame.Bounds)
		}
	}
	t.Viewport.follow(frame)
	return true
}

// SetStyle changes how cells look.
func (t *Tab) SetStyle(style render.Style) {
	t.style = style
	t.renderer = nil
	if t.link.frame != nil {
		t.suitRenderer()
	}
}

// suitRenderer brings the renderer and the camera up to date with the style and the frame's rule.
func (t *Tab) suitRenderer() {
	if rule := t.link.frame.Rule; t.renderer == nil || rule != t.rule {
		t.renderer = render.NewRenderer(rule, t.style)
		t.rule = rule
		t.Viewport.camera = t.Viewport.camera.For(rule, t.style)
	}
}

// Draw paints the cells, the selection and any paste. There must be a Frame.
func (t *Tab) Draw(p *ui.Painter) {
	t.renderer.Draw(p.Canvas, &t.link.frame.Snapshot, t.Viewport.camera)
	t.Editor.draw(p, t.renderer, t.Viewport.camera, t.Mouse.pointer)
}

// MarkShown notes that the Frame has been presented, and reports whether that was the first time.
func (t *Tab) MarkShown() (first bool) {
	first = !t.shown
	t.shown = true
	return first
}

// Escape drops a paste, or else the selection, or else gives up a long step. It
// reports false if there is none of them.
func (t *Tab) Escape() bool {
	switch {
	case t.Editor.floating != nil:
		t.Editor.floating = nil
		t.Mouse.drag = nil
	case t.Editor.selection != nil:
		t.Editor.selection = nil
	case t.link.busy:
		t.Playback.Pause()
	default:
		return false
	}
	return true
}

// Do runs a job on the document's goroutine, after those that are already waiting.
func (t *Tab) Do(job sim.Job) {
	t.link.busy = true
	t.link.sim.Do(job)
}

// Wait returns when the simulation has nothing left to do.
func (t *Tab) Wait() { t.link.sim.Wait() }

// WaitForJobs is Wait, except that the Frame's population and bounds may still be old.
func (t *Tab) WaitForJobs() { t.link.sim.WaitForJobs() }

// Close stops the simulation, and hands the document back. Replies that are still
// on their way to the tab are dropped.
func (t *Tab) Close() *session.Document {
	t.link.closed = true
	return t.link.sim.Stop()
}
