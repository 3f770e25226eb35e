package explorer

import (
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
)

// Draw paints a whole frame. It must not be called before Update has reported one.
func (e *Explorer) Draw(canvas *render.Canvas) {
	host := panelHost{e}
	e.painter.Canvas = canvas
	e.tab.Draw(e.painter)
	if e.graphShown {
		panel.DrawGraph(host, e.tab.Graph.Samples(), e.graphMark())
	}
	if e.bar != nil {
		e.bar.Draw(e.status())
	}
	if e.dialog != nil {
		e.dialog.Draw()
	}
	e.message.Draw(host)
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
		Selection:  t.Editor.Selection(),
		Running:    t.Playback.Running(),
		Dragging:   t.Mouse.Dragging(),
	}
	if t.Busy() && !status.Running && frame.Goal.Cmp(frame.Generation) != 0 {
		status.Goal = frame.Goal
	}
	if status.Running || status.Dragging {
		status.FPS = e.fps.rate
	}
	return status
}
