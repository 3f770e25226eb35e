package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Strip lies above the stage. It has the tabs, and says where the pointer and the selection are.
type Strip struct {
	Tabs   []TabLabel
	NewTab func()
	Place  Place
}

// A TabLabel is one tab of the strip.
type TabLabel struct {
	Name                    string
	InFront, Ghost, Unsaved bool
	Choose, Close           func()
}

// StripHeight returns the pixels that a strip takes from the window.
func StripHeight(p *ui.Painter) int { return p.Px(26) }

// Draw draws the strip.
func (s Strip) Draw(host Host) {
	const leastForPlace = 130 // so that the tabs keep still while the pointer moves
	p := host.Painter()
	room := image.Rect(0, 0, host.Stage().Max.X, StripHeight(p))
	p.Fill(room, p.Theme.Panel)
	host.Offer(Target{Box: room})

	readings := fitReadings(p, room.Dx()*3/5, s.Place.readings())
	place := ui.CutRight(&room, max(totalWidth(p, readings), p.Px(leastForPlace))+p.Px(4))
	drawReadings(host, place, readings)

	widest := (room.Dx() - p.Px(iconSide)) / len(s.Tabs)
	for _, tab := range s.Tabs {
		tab.draw(host, ui.CutLeft(&room, min(p.Body.Width(tab.text())+p.Px(40), widest, p.Px(260))))
	}
	box := ui.CutLeft(&room, p.Px(iconSide))
	drawIconButton(host, ui.Plus, Target{Name: "New tab", Box: box, Tip: KeyText("New tab  (Ctrl+T)"), Press: s.NewTab})
}

func (t TabLabel) text() string {
	text := words.Safe(t.Name)
	if t.Unsaved {
		text = "• " + text
	}
	if t.Ghost {
		text += " (ghost)"
	}
	return text
}

func (t TabLabel) draw(host Host, box image.Rectangle) {
	p := host.Painter()
	color := p.Dim
	if t.InFront {
		color = p.Theme.Text
		p.Fill(box, p.Theme.Background)
		p.Fill(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+p.Px(2)), p.Theme.Accent)
	}
	label := Target{Name: t.Name, Box: box, Press: t.Choose}
	if box.Dx() < p.Body.Width(t.text())+p.Px(40) {
		label.Tip = t.text()
	}
	offerLit(host, label)
	if label.Tip == "" || box.Dx() > p.Px(70) {
		cross := ui.CutRight(&box, p.Px(24)).Inset(p.Px(3))
		button := Target{Name: "Close " + t.Name, Box: cross, Tip: "Close the tab", Press: t.Close}
		drawIconButton(host, ui.Cross, button)
	}
	ui.CutLeft(&box, min(p.Px(10), box.Dx()/8))
	p.Text(box, t.text(), color)
}
