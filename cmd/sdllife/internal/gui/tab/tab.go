// Package tab is one document as a window shows it: with a camera, a speed, a
// selection and a population graph of its own.
//
// The document itself runs on package sim's goroutine. A tab sends it jobs, and draws
// the frames that come back. Everything here is for the window's goroutine.
package tab

import (
	"image"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/lifeviewer"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/mailbox"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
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
	Document document.Options

	Size    image.Point     // of the window
	Stage   image.Rectangle // the part of it that nothing covers
	Framing source.Framing
	Style   render.Style
	Pace    Pace
	Follow  bool // the camera keeps the action in view, unless a board or the script holds it
	Script  lifeviewer.Script
	View    source.ViewMode // if it is set, it comes before Follow and the script
	Density float64         // the physical pixels across a logical one
	Now     time.Time
}

// A Tab is an open document.
type Tab struct {
	// Scene has the document's title, path and board. Its text is in the Frame's Caption, and it has no universe.
	Scene    source.Scene
	Viewport *Viewport
	Playback *Playback
	Editor   *Editor
	Mouse    *Mouse
	Graph    graph.Graph

	link *link
	now  time.Time

	style    render.Style
	renderer *render.Renderer // nil until there is a frame
	rule     rules.Rule       // that the renderer is for, or will be
	looked   focusKey         // that the simulation was last told of
	shown    bool             // the frame has been presented
	// gridLines says that the pattern's script has asked for them, whatever the style says.
	gridLines bool

	savedPath  string
	keptEdits  int       // link.edits, when the recovery file was last brought up to date
	nextKeep   time.Time // the earliest time to do that again
	keeping    bool      // it is being done
	keepFailed bool      // the last time
}

// A focusKey is a runner.Focus in a form that can be compared.
type focusKey struct {
	camera            render.Camera
	selection         *grid.Rect
	follows, holdsAll bool
}

func (l focusKey) focus() runner.Focus {
	return runner.Focus{View: l.camera.View(), Selection: l.selection, Follows: l.follows, HoldsAll: l.holdsAll}
}

// New opens a scene, paused, and takes over its universe.
func New(sc *source.Scene, o Options) *Tab {
	cells, _ := sc.Universe.Bounds()
	t := &Tab{Scene: *sc, rule: sc.Universe.Rule(), now: o.Now, style: o.Style, gridLines: o.Script.Grid}
	t.Scene.Universe = nil
	t.link = &link{host: o.Host, mail: o.Mail, busy: true}
	t.Viewport = newViewport(render.NewCamera(o.Size).For(sc.Universe.Rule(), o.Style), o.Stage, o.Framing, sc.Universe)
	switch {
	case o.View == source.ViewArea:
	case o.View != source.ViewUnset:
		t.Viewport.following = t.Viewport.newFollowing(t.Viewport.camera.Zoom())
		t.Viewport.following.holdsAll = o.View == source.ViewAll
		t.Viewport.following.gliding = true
	case o.Script.PlacesCamera() && !o.Script.AutoFit:
		t.Viewport.obey(o.Script, cells, o.Density)
	case o.Script.AutoFit:
		t.Viewport.following = t.Viewport.newFollowing(math.Inf(1))
	case o.Follow && !isEnclosed(sc.Universe.Rule()):
		t.Viewport.following = t.Viewport.newFollowing(t.Viewport.camera.Zoom())
	}
	t.Playback = &Playback{link: t.link, pace: o.Pace, milestones: milestonesOf(o.Script, sc.Universe.Generation())}
	t.Editor = &Editor{link: t.link, playback: t.Playback, pen: 1}
	t.Mouse = &Mouse{viewport: t.Viewport, editor: t.Editor, playback: t.Playback, pointer: o.Size.Div(2)}
	t.looked = t.focusKey()
	t.link.sim = runner.Start(document.New(sc, o.Document), t.looked.focus(), o.Mail.Notify, func(err error) {
		o.Mail.Post(func() {
			t.Playback.stop()
			o.Host.Complain(err)
		})
	})
	return t
}

// Frame returns what is known of the universe. It is nil until the first has arrived.
func (t *Tab) Frame() *runner.Frame { return t.link.frame }

// Busy reports whether there is work that the Frame does not show.
func (t *Tab) Busy() bool { return t.link.busy }

// Update moves time on, in the tab that is in front. It reports whether there is something new to draw.
func (t *Tab) Update(now time.Time) (changed bool) {
	elapsed := now.Sub(t.now)
	t.now = now
	changed = t.TakeFrame()
	t.Playback.play(now, elapsed, t.shown)
	t.Viewport.animateZoom(now)
	if !t.Mouse.Dragging() && !t.Editor.Floating() { // cells must not move from under the pointer
		t.Viewport.glide(elapsed)
	}
	t.keepAtIntervals()
	return t.look(t.focusKey()) || changed
}

// UpdateBehind is Update for a tab that is not in front. If it is shown as a ghost over another, it looks through that one's camera.
func (t *Tab) UpdateBehind(now time.Time, over *Tab) (changed bool) {
	t.now = now
	t.shown = true // or a paced frame would keep the others waiting
	changed = t.TakeFrame()
	if over != nil {
		t.look(focusKey{camera: over.Viewport.camera})
	}
	t.keepAtIntervals()
	return changed
}

// SetInFront tells the tab whether it is the one that is shown. A run waits while it is not.
func (t *Tab) SetInFront(inFront bool) {
	if !inFront && t.Mouse.Dragging() {
		t.Mouse.Release(input.Left, t.Mouse.pointer)
	}
	t.Playback.hold(!inFront)
}

func (t *Tab) focusKey() focusKey {
	return focusKey{t.Viewport.camera, t.Editor.selection, t.Viewport.Following(), t.Viewport.Following() && t.Viewport.following.holdsAll}
}

// look tells the simulation of a focus, and reports whether it is a new one.
func (t *Tab) look(l focusKey) bool {
	if l == t.looked {
		return false
	}
	t.looked = l
	t.link.sim.Look(l.focus())
	return true
}

// Rule returns the rule of the Frame or, before there is one, of the scene.
func (t *Tab) Rule() rules.Rule { return t.rule }

// Name returns what to call the pattern.
func (t *Tab) Name() string {
	if frame := t.link.frame; frame != nil && frame.Caption.Name != "" {
		return frame.Caption.Name
	}
	return t.Scene.Title
}

// SetHistoryLimit changes the bytes that the document's history may hold.
func (t *Tab) SetHistoryLimit(bytes int64) { t.Do(func(d *document.Document) { d.SetLimit(bytes) }) }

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
	case t.Viewport.Following() && t.Viewport.following.gliding:
		return min(t.Playback.pace.FrameTime, t.Playback.untilStep())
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
	t.updateRenderer()
	if before == nil || before.Cmp(frame.Generation) != 0 {
		t.renderer.Age(&frame.Snapshot)
	}
	t.Graph.Add(graph.Sample{Generation: frame.Generation, Population: frame.Population}, frame.Last)
	if t.Playback.opening && !t.link.busy {
		t.Playback.opening = false
		t.Viewport.rehome(frame)
	}
	t.Viewport.see(frame, t.Playback.running)
	t.Editor.updatePaste(frame)
	return true
}

// MarkShown notes that the Frame has been presented, and reports whether that was the first time.
func (t *Tab) MarkShown() (first bool) {
	first = !t.shown
	t.shown = true
	return first
}

// Escape drops a paste, or else a tool, or else the selection, or else gives up a long step. It
// reports false if there is none of them.
func (t *Tab) Escape() bool {
	switch {
	case t.Editor.floating != nil:
		t.Editor.floating = nil
		t.Mouse.endDrag()
	case t.Mouse.tool != Pen:
		t.Mouse.tool = Pen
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
func (t *Tab) Do(job runner.Job) {
	t.link.busy = true
	t.link.sim.Do(job)
}

// Wait returns when the simulation has nothing left to do.
func (t *Tab) Wait() { t.link.sim.Wait() }

// WaitForJobs is Wait, except that the Frame's population and bounds may still be old.
func (t *Tab) WaitForJobs() { t.link.sim.WaitForJobs() }

// Close stops the simulation, and hands the document back. Replies that are still
// on their way to the tab are dropped.
func (t *Tab) Close() *document.Document {
	t.link.closed = true
	t.Playback.settling.stop()
	return t.link.sim.Stop()
}
