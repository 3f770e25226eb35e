package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// The bar's sizes, in units.
const (
	trackHeight = 9
	iconSide    = 23
)

// A Button is an icon in the bar.
type Button struct {
	Icon      ui.Icon // Play is drawn as Pause during a run
	Name, Tip string
	Press     func()
}

// A Bar lies under the stage. It has a track that shows the run, some buttons, and the status.
type Bar struct {
	Buttons []Button
	// Scrub is called when the track is pressed.
	Scrub func(track image.Rectangle)
	// These are called when their readings are clicked.
	AskGeneration, AskSpeed, AskRule, AskBoard func()
}

// BarHeight returns the pixels that a bar takes from the window.
func BarHeight(p *ui.Painter) int { return p.Px(trackHeight + iconSide) }

// Draw draws the bar.
func (b *Bar) Draw(host Host, status Status) {
	p := host.Painter()
	stage := host.Stage()
	room := image.Rect(0, stage.Max.Y, stage.Max.X, stage.Max.Y+BarHeight(p))
	p.Fill(room, p.Theme.Panel)
	host.Offer(Target{Box: room})

	track := ui.Cut(&room, p.Px(trackHeight))
	track.Min.X += p.Px(8)
	track.Max.X -= p.Px(8)
	drawTrack(p, track, status.Progress)
	host.Offer(Target{Name: "Track", Box: track, Tip: "Drag to go through the run", Press: func() { b.Scrub(track) }})

	ui.CutLeft(&room, p.Px(2))
	for _, button := range b.Buttons {
		if button.Icon == ui.Play && status.Running {
			button.Icon = ui.Pause
		}
		box := ui.CutLeft(&room, p.Px(iconSide))
		drawIconButton(host, button.Icon, Target{Name: button.Name, Box: box, Tip: button.Tip, Press: button.Press})
	}
	ui.CutLeft(&room, p.Px(4))
	drawReadings(host, room, b.readings(status))
}

func drawTrack(p *ui.Painter, track image.Rectangle, progress float64) {
	line := image.Rect(track.Min.X, track.Min.Y+p.Px(4), track.Max.X, track.Min.Y+p.Px(6))
	p.Fill(line, p.Theme.Panel.Mix(p.Theme.Text, 0.25))
	line.Max.X = line.Min.X + int(progress*float64(line.Dx()))
	p.Fill(line, p.Theme.Accent.Alpha(0.75))
	p.Fill(image.Rect(line.Max.X-p.Px(2), track.Min.Y+p.Px(1), line.Max.X+p.Px(2), track.Max.Y), p.Theme.Text)
}
