package gui

import (
	"image"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/dialog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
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
	if e.bar != nil {
		stage = image.Pt(max(stage.X, e.painter.Px(400)), max(stage.Y, e.painter.Px(300)))
	}
	e.options.Window.Resize(e.size.Add(stage).Sub(e.Panels.Stage().Size()))
	e.Resize(e.options.Window.Size(), e.density)
}

// restyle takes up a change of the appearance.
func (e *Explorer) restyle() {
	e.painter = ui.NewPainter(e.Theme.Theme, e.textScale())
	e.tabs.SetStyle(e.Style())
	e.layOut()
}

// hasStrip reports whether the tabs are shown.
func (e *Explorer) hasStrip() bool {
	return len(e.tabs.All) > 1 || e.bar != nil && e.options.IsExploring()
}

// layOut finds the stage, which is the part of the window that the bar and the strip of tabs leave free.
func (e *Explorer) layOut() {
	stage := image.Rectangle{Max: e.size}
	if e.bar != nil {
		stage.Max.Y -= panel.BarHeight(e.painter)
	}
	if e.hasStrip() {
		stage.Min.Y = min(panel.StripHeight(e.painter), stage.Max.Y)
	}
	e.Panels.SetLayout(e.painter, stage)
	e.tabs.SetLayout(tab.Layout{Size: e.size, Stage: stage, Density: e.density})
}

// Draw paints a whole frame. It must not be called before Update has reported one.
func (e *Explorer) Draw(canvas *render.Canvas) {
	e.painter.Canvas = canvas
	e.front().Draw(e.painter)
	e.drawPanels(canvas)
	if e.quitting == notQuitting {
		e.Panels.Unwritten = nil // the user can read it
	}
}

func (e *Explorer) drawPanels(canvas *render.Canvas) {
	t := e.front()
	e.painter.Canvas = canvas
	e.Panels.BeginDrawing(t.Mouse.Dragging())
	room := panel.DrawNotices(e.Panels, e.notices())
	if e.showsGraph {
		panel.DrawGraph(e.Panels, room, t.Graph.Samples(), graphMark(t))
	}
	if e.showsFrameTimes {
		panel.DrawFrameTimes(e.Panels, e.frameTimes.Latest())
	}
	if e.hasStrip() {
		e.strip().Draw(e.Panels)
	}
	if e.bar != nil {
		e.bar.Draw(e.Panels, e.status())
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
	e.Draw(canvas)
	return canvas
}

// graphMark returns the generation that the graph points at, which is none during a run.
func graphMark(t *tab.Tab) *big.Int {
	if t.Playback.Running() {
		return nil
	}
	return t.Frame().Generation
}

func (e *Explorer) strip() panel.Strip {
	strip := panel.Strip{NewTab: func() { e.give("new-tab") }, Place: placeOf(e.front())}
	for _, t := range e.tabs.All {
		strip.Tabs = append(strip.Tabs, panel.TabLabel{
			Name:    t.Name(),
			InFront: t == e.front(),
			Ghost:   t == e.tabs.Ghost,
			Unsaved: t.Unsaved,
			Choose:  func() { tab.Act(t, workspace.BringToFront) },
			Close:   func() { tab.Ask(t, workspace.Close, none{}, dialog.Announce(e.Panels)) },
		})
	}
	return strip
}

func (e *Explorer) status() panel.Status {
	t := e.front()
	frame := t.Frame()
	status := panel.Status{
		Generation: frame.Generation,
		Population: frame.Population,
		Progress:   ui.Share(frame.Generation, frame.First, frame.Last),
		Speed:      t.Playback.Speed(),
		Zoom:       t.Viewport.Camera().Zoom(),
		Engine:     frame.Engine.String(),
		Rule:       frame.Rule.On(rules.Board{}).String(),
		Board:      boardText(t.Status),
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
		status.Place = new(placeOf(t))
	}
	return status
}

// boardText gives a board's size, and how its edges join.
func boardText(status document.Status) string {
	topology := status.Rule.Board().Topology
	if topology == rules.Infinite && !status.Board.Open {
		return "unbounded"
	}
	side := func(cells int64) string {
		if cells == 0 {
			return "∞"
		}
		return words.Brief(big.NewInt(cells))
	}
	edges := [...]string{"open", "walled", "torus", "Klein bottle", "cross-surface", "sphere"}[topology]
	return side(status.Board.Width) + " × " + side(status.Board.Height) + ", " + edges
}

// placeOf says where a tab's pointer and selection are.
func placeOf(t *tab.Tab) panel.Place {
	cell := t.Mouse.Cell()
	place := panel.Place{X: cell.X, Y: cell.Y, Selection: t.Selection}
	if t.Selection != nil && t.Frame().Selection != nil {
		place.Selected = t.Frame().Selected
	}
	return place
}
