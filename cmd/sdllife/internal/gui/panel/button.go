package panel

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Button is a label or an icon that can be pressed.
type Button struct {
	Label    string
	Icon     ui.Icon // is drawn if there is no label
	Tip, Key string
	IsOn     bool
	Press    func()
}

// A look is how much a button stands out.
type look uint8

const (
	flat   look = iota // until the pointer is on it
	raised             // from its panel
	filled             // with the accent, for the one that Enter presses
)

func (b Button) width(p *ui.Painter) int {
	if b.Label == "" {
		return p.Px(ui.ControlHeight)
	}
	return p.Strong.Width(b.Label) + p.Px(2*ui.Gutter)
}

func (b Button) withoutLabel() Button {
	b.Label = ""
	return b
}

func (b Button) target(box image.Rectangle) Target {
	return Target{Name: cmp.Or(b.Tip, b.Label), Box: box, Tip: b.Tip, Key: b.Key, Press: b.Press}
}

func (b Button) draw(host Host, box image.Rectangle, look look) {
	p := host.Painter()
	ink := p.Ink
	switch isLit := isHovered(host, box); {
	case look == filled && isLit:
		ink = p.OnAccent
		p.Round(box, ui.SmallRadius, p.Accent.Mix(p.Ink, 0.25))
	case look == filled:
		ink = p.OnAccent
		p.Round(box, ui.SmallRadius, p.Accent)
	case b.IsOn:
		ink = p.Lively
		p.Round(box, ui.SmallRadius, p.Chosen)
	case isLit:
		p.Round(box, ui.SmallRadius, p.Hovered)
	case look == raised:
		p.Round(box, ui.SmallRadius, p.Raised)
	}
	if b.Label != "" {
		p.Centre(p.Strong, ui.Narrowed(box, p.Px(ui.Tight)), b.Label, ink)
	} else if b.Icon != 0 {
		p.Icon(box, b.Icon, ui.IconSide, ink)
	}
	host.Offer(b.target(box))
}

// rowWidth returns the width of some buttons, side by side.
func rowWidth(p *ui.Painter, buttons []Button) (width int) {
	for _, b := range buttons {
		width += b.width(p) + p.Px(ui.Snug)
	}
	return max(width-p.Px(ui.Snug), 0)
}

// drawButtons takes room for some buttons from the right of a row. They are narrowed if they must be.
func drawButtons(host Host, row *image.Rectangle, buttons []Button, last look) {
	p := host.Painter()
	wanted := rowWidth(p, buttons)
	allowed := min(wanted, row.Dx())
	for _, b := range slices.Backward(buttons) {
		box := ui.CutRight(row, b.width(p)*allowed/wanted)
		b.draw(host, ui.Centred(box, image.Pt(box.Dx(), p.Px(ui.ControlHeight))), last)
		ui.CutRight(row, p.Px(ui.Snug)*allowed/wanted)
		last = raised
	}
}

// keycapsOf splits a key such as Ctrl+Shift+O into the caps that are pressed. The last may be + itself.
func keycapsOf(key string) []string {
	if key == "" {
		return nil
	}
	key = KeyText(key)
	caps := strings.Split(key[:len(key)-1], "+")
	caps[len(caps)-1] += key[len(key)-1:]
	return caps
}

const keycapSide = 22 // in units

func keycapWidth(p *ui.Painter, label string) int {
	return max(p.Small.Width(label)+p.Px(ui.Gutter), p.Px(keycapSide))
}

func keycapsWidth(p *ui.Painter, key string) (width int) {
	for _, label := range keycapsOf(key) {
		width += keycapWidth(p, label) + p.Px(ui.Tight)
	}
	return width
}

// drawKeycaps takes room for a key from the right of a row.
func drawKeycaps(p *ui.Painter, row *image.Rectangle, key string) {
	for _, label := range slices.Backward(keycapsOf(key)) {
		place := ui.CutRight(row, keycapWidth(p, label))
		box := ui.Centred(place, image.Pt(place.Dx(), p.Px(keycapSide)))
		p.Box(box, ui.Tight, p.Raised, p.Border)
		p.Centre(p.Small, box, label, p.Ink)
		ui.CutRight(row, p.Px(ui.Tight))
	}
}

// drawSlider draws a track along the middle of a box, with a knob at some share of the way.
func drawSlider(host Host, box image.Rectangle, share float64, isLively bool) {
	const thickness, knob = 4, 12
	p := host.Painter()
	track := ui.Centred(box, image.Pt(box.Dx(), p.Px(thickness)))
	p.Round(track, thickness, p.Hovered)
	track.Max.X = track.Min.X + int(share*float64(track.Dx()))
	color := p.Dim
	if isLively {
		color = p.Accent
	}
	p.Round(track, thickness, color)
	diameter := knob
	if isHovered(host, box) {
		diameter += ui.Tight
	}
	p.Disc(image.Pt(track.Max.X, ui.Middle(track).Y), diameter, p.Ink)
}
