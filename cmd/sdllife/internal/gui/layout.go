package gui

import (
	"image"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
)

// Resize tells the explorer the window's size, and the physical pixels across a logical one.
func (e *Explorer) Resize(size image.Point, density float64) {
	if size == e.size && density == e.density {
		return
	}
	oldScale := e.textScale()
	e.size = size
	e.density = density
	e.dirty = true
	if e.textScale() != oldScale {
		e.restyle()
	}
	e.layOut()
}

// fitWindow resizes the window so that the stage has some size, or the least that has room for the controls.
func (e *Explorer) fitWindow(stage image.Point) {
	if e.options.Bar {
		stage = image.Pt(max(stage.X, e.painter.Px(360)), max(stage.Y, e.painter.Px(260)))
	}
	roomy := stage.Add(image.Pt(1000, 1000))
	around := roomy.Sub(panel.NewLayout(e.painter, roomy, e.parts()).Stage.Size())
	e.options.Window.Resize(stage.Add(around))
	e.Resize(e.options.Window.Size(), e.density)
}

// restyle takes up a change of the appearance.
func (e *Explorer) restyle() {
	e.painter = ui.NewPainter(e.Theme.Theme, e.textScale())
	e.tabs.SetStyle(e.Style())
	e.layOut()
}

func (e *Explorer) parts() panel.Parts {
	return panel.Parts{Top: e.options.Bar || len(e.tabs.All) > 1, Dock: e.showsInfo, Controls: e.options.Bar}
}

// layOut places the parts of the window, and gives the tabs the stage.
func (e *Explorer) layOut() {
	layout := panel.NewLayout(e.painter, e.size, e.parts())
	e.Panels.SetLayout(e.painter, layout)
	e.recordedUntil = time.Time{}
	e.tabs.SetLayout(tab.Layout{Size: e.size, Stage: layout.Stage, Density: e.density})
}

// When frames come faster than anyone can read their numbers, most of them show a recording of the panels.
const (
	racingFrameTime = time.Second / 150
	recordingLife   = time.Second / 10
)

// Draw paints a whole frame. It must not be called before Update has reported one.
func (e *Explorer) Draw(canvas *render.Canvas) {
	isRacing := e.options.FrameTime < racingFrameTime && e.front().Playback.Running() && e.Panels.Dialog == nil
	replays := isRacing && e.Panels.Now.Before(e.recordedUntil)
	e.painter.Canvas = canvas
	if replays && canvas.Frame == nil { // with no GPU the canvas keeps its pixels, so Info is there already
		e.painter.Canvas = canvas.Part(image.Rectangle{Max: e.Panels.Layout().Cells.Max})
	}
	e.front().Draw(e.painter)
	switch {
	case !isRacing:
		e.drawPanels(canvas)
		e.recordedUntil = time.Time{}
	case replays:
		e.painter.Replay(&e.recording)
	default:
		e.painter.Record(&e.recording, func() { e.drawPanels(canvas) })
		e.recordedUntil = e.Panels.Now.Add(recordingLife)
	}
	if e.quitting == notQuitting {
		e.Panels.Unwritten = nil // the user can read it
	}
}

// findTargets brings the things that can be clicked up to date, and draws nothing.
func (e *Explorer) findTargets() { e.drawPanels(new(render.Canvas)) }

func (e *Explorer) drawPanels(canvas *render.Canvas) {
	c, layout := controls{e, e.front()}, e.Panels.Layout()
	e.painter.Canvas = canvas
	e.Panels.BeginDrawing(c.t.Mouse.Dragging())
	if !layout.Transport.Empty() {
		panel.DrawPlace(e.Panels, c.place())
		c.transport().Draw(e.Panels)
		panel.DrawRail(e.Panels, c.rail())
	}
	panel.DrawNotices(e.Panels, e.notices())
	if e.showsFrameTimes {
		panel.DrawFrameTimes(e.Panels, e.frameTimes.Latest())
	}
	if e.showsInfo {
		e.info.Draw(e.Panels, c.facts())
	}
	if !layout.Top.Empty() {
		c.top().Draw(e.Panels)
	}
	e.Panels.FinishDrawing()
}

// Picture returns what the window shows. It draws that again, because a window's own pixels cannot be read back.
func (e *Explorer) Picture() *render.Canvas {
	for e.front().Frame() == nil {
		if !e.front().TakeFrame() {
			<-e.runner.Wake()
			e.runner.Deliver()
		}
	}
	canvas := render.NewCanvas(e.size.X, e.size.Y)
	e.recordedUntil = time.Time{}
	e.Draw(canvas)
	return canvas
}
