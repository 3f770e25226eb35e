package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A frame is where the parts of a dialog are.
type frame struct{ whole, head, body, foot image.Rectangle }

// A footing says whether a dialog has a row of buttons.
type footing bool

const withFoot, withoutFoot footing = true, false

// frameFor centres a dialog of some width, in units. It asks how many pixels high the body is, once its width is known.
// In a small window the padding is thinner, and the body may get less than it asks for.
func frameFor(host Host, width int, foot footing, bodyHeight func(width int) int) frame {
	p, window := host.Painter(), host.Layout().Window
	padding, gap := p.Px(ui.Roomy), p.Px(ui.Gutter)
	if min(window.Dx(), window.Dy()) < p.Px(520) {
		padding, gap = p.Px(ui.Gutter), p.Px(ui.Snug)
	}
	row := p.Px(ui.ControlHeight)
	area := window.Inset(gap)
	size := image.Pt(min(p.Px(width), area.Dx()), 2*padding+row+gap)
	size.Y += bodyHeight(size.X - 2*padding)
	if foot {
		size.Y += gap + row
	}
	f := frame{whole: ui.Centred(area, size)}
	f.body = f.whole.Inset(padding)
	f.head = ui.Cut(&f.body, row)
	ui.Cut(&f.body, gap)
	if foot {
		f.foot = ui.CutBottom(&f.body, row)
		ui.CutBottom(&f.body, gap)
	}
	return f
}

// drawPanel dims the window, and draws the empty dialog over it.
func (f frame) drawPanel(host Host) {
	const backdrop = 0x99000000
	p, window := host.Painter(), host.Layout().Window
	p.Fill(window, backdrop)
	p.Float(f.whole, ui.LargeRadius)
	host.Offer(Target{Box: window})
}

// draw draws the panel, its title and a cross that closes it. The last of the buttons is the one that Enter presses.
func (f *frame) draw(host Host, dialog Dialog, title string, buttons ...Button) {
	p := host.Painter()
	f.drawPanel(host)
	cross := Button{Icon: ui.Cross, Tip: "Close", Press: func() { host.Close(dialog) }}
	cross.draw(host, ui.CutRight(&f.head, cross.width(p)), flat)
	title = words.Line(title)
	p.Write(p.Large, ui.CutLeft(&f.head, p.Large.Width(title)), title, p.Ink)
	drawButtons(host, &f.foot, buttons, filled)
}

func cancelButton(host Host, dialog Dialog) Button {
	return Button{Label: "Cancel", Press: func() { host.Close(dialog) }}
}
