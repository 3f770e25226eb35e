package panel

import (
	"fmt"
	"image"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// DrawFrameTimes draws a bar for each of the latest frames, split into its parts, at the top right of the stage.
func DrawFrameTimes(host Host, frames []graph.FrameTimes) {
	p := host.Painter()
	stage := host.Layout().Stage.Inset(p.Px(ui.Gutter))
	box := image.Rect(max(stage.Max.X-p.Px(300), stage.Min.X), stage.Min.Y, stage.Max.X, stage.Min.Y+p.Px(150))
	p.Float(box, ui.LargeRadius)
	room := box.Inset(p.Px(ui.Gutter))
	head, legend := ui.Cut(&room, p.Line()), ui.CutBottom(&room, p.Line())
	ui.Cut(&room, p.Px(ui.Tight))

	slowest := time.Duration(1)
	for _, f := range frames {
		slowest = max(slowest, f.Step+f.Draw+f.Present)
	}
	p.Text(head, "Work in a frame", p.Ink)
	p.Right(p.Small, head, fmt.Sprintf("at most %.2f ms", slowest.Seconds()*1000), p.Dim)

	below := make([]time.Duration, len(frames))
	height := func(d time.Duration) int { return int(float64(room.Dy()) * float64(d) / float64(slowest)) }
	left := func(i int) int { return room.Min.X + (graph.MostFrames-len(frames)+i)*room.Dx()/graph.MostFrames }
	for _, part := range graph.Parts {
		var sum time.Duration
		for i, f := range frames {
			top, bottom := room.Max.Y-height(below[i]+part.Of(f)), room.Max.Y-height(below[i])
			p.Fill(image.Rect(left(i), top, left(i+1), bottom), part.Color)
			below[i] += part.Of(f)
			sum += part.Of(f)
		}
		label := fmt.Sprintf("%s %.2f", part.Name, sum.Seconds()*1000/float64(max(len(frames), 1)))
		p.Write(p.Small, ui.CutLeft(&legend, room.Dx()/len(graph.Parts)), label, part.Color)
	}
}
