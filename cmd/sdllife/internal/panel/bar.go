package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// The bar's sizes, in units.
const (
	trackHeight  = 9
	buttonHeight = 23
	buttonWidth  = 23
)

// A Button is an icon in the bar.
type Button struct {
	Icon  ui.Icon // Play is drawn as Pause during a run
	Tip   string
	Press func()
}

// A Bar lies under the stage. It has a track that shows the run, some buttons, and the status.
type Bar struct {
	host    Host
	buttons []Button
	scrub   func(track image.Rectangle)
}

// NewBar returns a bar. It calls scrub when the track is pressed.
func NewBar(host Host, buttons []Button, scrub func(track image.Rectangle)) *Bar {
	return &Bar{host, buttons, scrub}
}

// Height returns the pixels that the bar takes from the window.
func (b *Bar) Height() int { return b.host.Painter().Px(trackHeight + buttonHeight) }

// Bounds returns where the bar is.
func (b *Bar) Bounds() image.Rectangle {
	stage := b.host.Stage()
	return image.Rect(0, stage.Max.Y, stage.Max.X, stage.Max.Y+b.Height())
}

// Track returns the strip along the top of the bar.
func (b *Bar) Track() image.Rectangle {
	p := b.host.Painter()
	bar := b.Bounds()
	return image.Rect(bar.Min.X+p.Px(8), bar.Min.Y, bar.Max.X-p.Px(8), bar.Min.Y+p.Px(trackHeight))
}

// ButtonBounds returns where a button is, counting from 0.
func (b *Bar) ButtonBounds(i int) image.Rectangle {
	p := b.host.Painter()
	return image.Rect(p.Px(2+i*buttonWidth), b.Track().Max.Y, p.Px(2+(i+1)*buttonWidth), b.Bounds().Max.Y)
}

// Press takes a press of the left button within the bar.
func (b *Bar) Press(at image.Point) {
	if track := b.Track(); at.Y < track.Max.Y {
		b.scrub(track)
	}
	for i, button := range b.buttons {
		if at.In(b.ButtonBounds(i)) {
			button.Press()
		}
	}
}

// Draw draws the bar, and a tip for whatever the pointer is on.
func (b *Bar) Draw(status Status) {
	p := b.host.Painter()
	pointer := b.host.Pointer()
	bar := b.Bounds()
	p.Fill(bar, p.Theme.Panel)
	b.drawTrack(p, status.Progress)
	tip := ""
	if pointer.In(b.Track()) {
		tip = "Drag to go through the run"
	}
	for i, button := range b.buttons {
		box := b.ButtonBounds(i)
		if pointer.In(box) && !status.Dragging {
			p.Fill(box, p.Theme.Text.Alpha(0.14))
			tip = button.Tip
		}
		if button.Icon == ui.Play && status.Running {
			button.Icon = ui.Pause
		}
		p.Icon(box, button.Icon, p.Theme.Text)
	}
	room := b.ButtonBounds(len(b.buttons))
	room.Min.X += p.Px(8)
	room.Max.X = bar.Max.X - p.Px(8)
	status.draw(p, room)
	if tip != "" && !status.Dragging {
		b.drawTip(p, tip)
	}
}

func (b *Bar) drawTrack(p *ui.Painter, progress float64) {
	track := b.Track()
	line := image.Rect(track.Min.X, track.Min.Y+p.Px(4), track.Max.X, track.Min.Y+p.Px(6))
	p.Fill(line, p.Theme.Panel.Mix(p.Theme.Text, 0.25))
	line.Max.X = line.Min.X + int(progress*float64(line.Dx()))
	p.Fill(line, p.Theme.Accent.Alpha(0.75))
	p.Fill(image.Rect(line.Max.X-p.Px(2), track.Min.Y+p.Px(1), line.Max.X+p.Px(2), track.Max.Y), p.Theme.Text)
}

func (b *Bar) drawTip(p *ui.Painter, tip string) {
	bar := b.Bounds()
	size := image.Pt(p.Body.Width(tip)+p.Px(14), p.Px(21))
	left := min(max(b.host.Pointer().X-size.X/2, p.Px(4)), bar.Max.X-size.X-p.Px(4))
	box := image.Rectangle{Max: size}.Add(image.Pt(left, bar.Min.Y-size.Y-p.Px(5)))
	p.Panel(box)
	p.Text(box.Add(image.Pt(p.Px(7), 0)), tip, p.Theme.Text)
}
