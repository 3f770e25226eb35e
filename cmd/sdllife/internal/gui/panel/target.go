package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Target is a part of the window that takes the mouse. Panels offer theirs as they draw
// them, so what can be clicked is always what is seen.
type Target struct {
	Name     string // as it is labelled
	Box      image.Rectangle
	Tip, Key string // what its tooltip shows
	// Press is called for the left button, and then Drag with the pointer until that is let go.
	// Scroll is called with the pixels that the wheel asks for. Each may be nil.
	Press  func()
	Drag   func(image.Point)
	Scroll func(down int)
	// Confirms says that it cannot be undone, so the second half of a double click must not press it.
	Confirms bool
}

// Targets are in the order of drawing, so later ones cover earlier ones.
type Targets []Target

// At returns the topmost target at a point.
func (t Targets) At(point image.Point) (Target, bool) {
	return t.topmost(func(target Target) bool { return point.In(target.Box) })
}

func (t Targets) topmost(isWanted func(Target) bool) (Target, bool) {
	for _, target := range slices.Backward(t) {
		if isWanted(target) {
			return target, true
		}
	}
	return Target{}, false
}

// isHovered reports whether the pointer is on the part of a box that is drawn.
func isHovered(host Host, box image.Rectangle) bool {
	return host.Pointer().In(box.Intersect(host.Painter().Clip()))
}

// drawTip draws a target's tooltip, if it has one: beside the rail, and else above or below the target.
func drawTip(host Host, target Target) {
	if target.Tip == "" {
		return
	}
	p, l := host.Painter(), host.Layout()
	size := image.Pt(p.Body.Width(target.Tip)+p.Px(2*ui.Gutter), p.Px(ui.ControlHeight))
	if target.Key != "" {
		size.X += keycapsWidth(p, target.Key)
	}
	middle, gap := ui.Middle(target.Box), p.Px(ui.Snug)
	corner := image.Pt(middle.X-size.X/2, target.Box.Max.Y+gap)
	switch {
	case middle.In(l.Rail):
		corner = image.Pt(l.Rail.Max.X+gap, middle.Y-size.Y/2)
	case middle.In(l.Transport):
		corner.Y = l.Transport.Min.Y - gap - size.Y
	}
	box := ui.KeptIn(image.Rectangle{Max: size}.Add(corner), l.Window.Inset(p.Px(ui.Tight)))
	p.Float(box, ui.SmallRadius)
	ui.CutLeft(&box, p.Px(ui.Gutter))
	ui.CutRight(&box, p.Px(ui.Snug)-p.Px(2))
	drawKeycaps(p, &box, target.Key)
	p.Text(box, target.Tip, p.Ink)
}
