package gui

import (
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
)

// Draw paints a whole frame. It must not be called before Update has reported one.
func (e *Explorer) Draw(canvas *render.Canvas) {
	e.painter.Canvas = canvas
	e.tab.Draw(e.painter, e.ghost)
	e.drawPanels()
}

func (e *Explorer) drawPanels() {
	host := panelHost{e}
	e.targets = e.targets[:0]
	room := panel.DrawNotices(host, e.notices())
	if e.graphShown {
		panel.DrawGraph(host, room, e.tab.Graph.Samples(), e.graphMark())
	}
	if e.frameTimesShown {
		panel.DrawFrameTimes(host, e.frameTimes.Latest())
	}
	if e.hasStrip() {
		e.strip().Draw(host)
	}
	if e.bar != nil {
		e.bar.Draw(host, e.status())
	}
	if e.dialog != nil {
		e.dialog.Draw()
	} else if target, ok := e.targets.At(host.Pointer()); ok {
		panel.DrawTip(host, target)
	}
	e.message.Draw(host)
}

// currentTargets lays the panels out as they are now, by drawing them nowhere. They may have changed since the last frame.
func (e *Explorer) currentTargets() panel.Targets {
	e.painter.Canvas = new(render.Canvas)
	e.drawPanels()
	return e.targets
}

// Picture returns what the window shows. It draws that again, because a window's own pixels cannot be read back.
func (e *Explorer) Picture() *render.Canvas {
	for e.tab.Frame() == nil {
		if !e.tab.TakeFrame() {
			<-e.mail.Wake()
		}
	}
	canvas := render.NewCanvas(e.size.X, e.size.Y)
	e.Draw(canvas)
	return canvas
}

// graphMark returns the generation that the graph points at, which is none during a run.
func (e *Explorer) graphMark() *big.Int {
	if e.tab.Playback.Running() {
		return nil
	}
	return e.tab.Frame().Generation
}

func (e *Explorer) status() panel.Status {
	t := e.tab
	frame := t.Frame()
	status := panel.Status{
		Generation: frame.Generation,
		Population: frame.Population,
		Progress:   ui.Share(frame.Generation, frame.First, frame.Last),
		Speed:      t.Playback.Speed(),
		Zoom:       t.Viewport.Camera().Zoom(),
		Engine:     frame.Engine.String(),
		Rule:       frame.Rule.String(),
		StepSize:   t.Playback.StepSize(),
		Running:    t.Playback.Running(),
	}
	if t.Busy() && !status.Running && frame.Goal.Cmp(frame.Generation) != 0 {
		status.Goal = frame.Goal
	}
	if status.Running || t.Mouse.Dragging() {
		status.FPS = e.fps.rate
	}
	if !e.hasStrip() {
		status.Place = new(e.place())
	}
	return status
}

func (e *Explorer) place() panel.Place {
	cell := e.tab.Mouse.Cell()
	place := panel.Place{X: cell.X, Y: cell.Y, Selection: e.tab.Editor.Selection()}
	if frame := e.tab.Frame(); place.Selection != nil && frame.Selection != nil {
		place.Selected = frame.Selected
	}
	return place
}
