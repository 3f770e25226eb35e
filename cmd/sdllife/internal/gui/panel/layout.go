package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Layout says where the parts of the window are. A part that is not shown is empty.
type Layout struct {
	Window    image.Rectangle
	Top, Dock image.Rectangle // the bar with the tabs, and Info
	Cells     image.Rectangle // all that those two leave, over which the next two float
	Rail      image.Rectangle // the column in which the rail of tools is centred
	Transport image.Rectangle
	Stage     image.Rectangle // the part of Cells that nothing covers
}

// Parts says which parts a window has.
type Parts struct{ Top, Dock, Controls bool }

// The sizes of the parts, in units.
const (
	topHeight                       = 44
	dockWidth                       = 300
	railWidth                       = 48
	transportWidth, transportHeight = 720, 80
)

// NewLayout places the parts in a window. It leaves out a floating part that would cover too much of the cells.
func NewLayout(p *ui.Painter, size image.Point, parts Parts) Layout {
	window := image.Rectangle{Max: size}
	l := Layout{Window: window, Cells: window}
	if parts.Top {
		l.Top = ui.Cut(&l.Cells, p.Px(topHeight))
	}
	if parts.Dock {
		l.Dock = ui.CutRight(&l.Cells, min(p.Px(dockWidth), max(size.X*2/5, min(p.Px(220), size.X))))
	}
	l.Stage = l.Cells
	gutter := p.Px(ui.Gutter)
	if !parts.Controls || l.Cells.Dx() < p.Px(120) || l.Cells.Dy() < p.Px(2*transportHeight) {
		return l
	}
	l.Stage = l.Cells.Inset(gutter)
	strip := ui.CutBottom(&l.Stage, p.Px(transportHeight))
	l.Transport = ui.Centred(strip, image.Pt(p.Px(transportWidth), strip.Dy()))
	ui.CutBottom(&l.Stage, gutter)
	if l.Stage.Dx() >= p.Px(6*railWidth) && l.Stage.Dy() >= p.Px(3*railWidth) {
		l.Rail = ui.CutLeft(&l.Stage, p.Px(railWidth))
		ui.CutLeft(&l.Stage, gutter)
	}
	return l
}

// HasRoomForDock reports whether a window is so wide that Info can be open from the start.
func HasRoomForDock(p *ui.Painter, size image.Point) bool {
	return size.X >= p.Px(dockWidth+transportWidth+2*ui.Gutter)
}
