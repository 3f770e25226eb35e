package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Transport floats under the stage. It has a track that shows the run, and a row of controls.
type Transport struct {
	Progress float64                     // through the run, from 0 to 1
	Scrub    func(track image.Rectangle) // is called when the track is pressed

	Reset, Back, Play, Step Button
	ZoomOut, Fit, ZoomIn    Button
	// The labels of these are their values.
	Speed, Generation, Population Button

	SpeedShare float64 // where the slider is, from 0 to 1
	SetSpeed   func(share float64)
}

// A control is one part of the transport's row.
type control struct {
	width    int
	priority int  // those with the lowest are the first to be left out, if there is no room
	stretchy bool // it takes any room that is spare
	draw     func(box image.Rectangle)
}

// Draw draws the transport, if the layout has it.
func (t Transport) Draw(host Host) {
	p, panel := host.Painter(), host.Layout().Transport
	if panel.Empty() {
		return
	}
	p.Surface(panel, ui.LargeRadius, p.Panel)
	host.Offer(Target{Box: panel})
	room := panel.Inset(p.Px(ui.Snug))
	track := ui.Narrowed(ui.Cut(&room, p.Px(16)), p.Px(ui.Gutter))
	drawSlider(host, track, t.Progress, true)
	host.Offer(Target{Name: "Track", Box: track, Tip: "Drag to go through the run", Press: func() { t.Scrub(track) }})
	ui.Cut(&room, p.Px(ui.Tight))

	controls, spare := fitControls(t.controls(host), room.Dx())
	if !slices.ContainsFunc(controls, func(c control) bool { return c.stretchy }) {
		ui.CutLeft(&room, spare/2)
	}
	for _, c := range controls {
		if c.stretchy {
			c.width += spare
		}
		c.draw(ui.CutLeft(&room, c.width))
	}
}

func (t Transport) controls(host Host) []control {
	p := host.Painter()
	icon := func(b Button, priority int) control {
		side := p.Px(ui.ControlHeight + ui.Tight)
		draw := func(box image.Rectangle) { b.draw(host, ui.Centred(box, image.Pt(side, side)), flat) }
		return control{width: side, priority: priority, draw: draw}
	}
	figure := func(b Button, name string, priority int) control {
		width := max(p.Large.Width(b.Label), p.Small.Width(name)) + p.Px(2*ui.Gutter)
		draw := func(box image.Rectangle) { drawFigure(host, box, name, b) }
		return control{width: width, priority: priority, draw: draw}
	}
	return []control{
		icon(t.Reset, 6), icon(t.Back, 2),
		{width: p.Px(52), priority: 10, draw: func(box image.Rectangle) { t.drawPlay(host, box) }},
		icon(t.Step, 8),
		{width: p.Px(132), priority: 7, stretchy: true, draw: func(box image.Rectangle) { t.drawSpeed(host, box) }},
		figure(t.Generation, "Generation", 9), figure(t.Population, "Population", 4),
		icon(t.ZoomOut, 1), icon(t.Fit, 3), icon(t.ZoomIn, 1),
	}
}

// fitControls leaves out what there is no room for, and returns the width that is then spare.
func fitControls(controls []control, width int) (fitting []control, spare int) {
	for dropped := 1; ; dropped++ {
		spare = width
		for _, c := range controls {
			spare -= c.width
		}
		if spare >= 0 || len(controls) == 0 {
			return controls, spare
		}
		controls = slices.DeleteFunc(controls, func(c control) bool { return c.priority == dropped })
	}
}

func (t Transport) drawPlay(host Host, box image.Rectangle) {
	const diameter, iconSide = 44, 28
	p := host.Painter()
	color := p.Accent
	if isHovered(host, box) {
		color = color.Mix(p.Ink, 0.25)
	}
	p.Disc(ui.Middle(box), diameter, color)
	p.Icon(box, t.Play.Icon, iconSide, p.OnAccent)
	host.Offer(t.Play.target(box))
}

func (t Transport) drawSpeed(host Host, box image.Rectangle) {
	p := host.Painter()
	box = ui.Narrowed(box, p.Px(ui.Gutter))
	head := ui.Cut(&box, p.Px(ui.LineHeight))
	head.Max.X += p.Px(ui.Tight)
	value := ui.CutRight(&head, p.Small.Width(t.Speed.Label)+p.Px(ui.Snug))
	t.Speed.withoutLabel().draw(host, value, flat)
	p.Centre(p.Small, value, t.Speed.Label, p.Ink)
	if head.Dx() > p.Small.Width("Speed ") {
		p.Write(p.Small, head, "Speed", p.Dim)
	}
	drawSlider(host, box, t.SpeedShare, false)
	slide := func(to image.Point) { t.SetSpeed(min(max(float64(to.X-box.Min.X)/float64(max(box.Dx(), 1)), 0), 1)) }
	host.Offer(Target{Name: "Speed", Box: box, Drag: slide})
}

// drawFigure draws a button's label large, under a name.
func drawFigure(host Host, box image.Rectangle, name string, b Button) {
	p := host.Painter()
	b.withoutLabel().draw(host, box, flat)
	box = ui.Narrowed(box, p.Px(ui.Gutter))
	p.Write(p.Small, ui.Cut(&box, p.Px(ui.LineHeight)), name, p.Dim)
	p.Write(p.Large, box, b.Label, p.Ink)
}
