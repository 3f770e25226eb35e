package bench

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render"
)

const (
	paper, ink, faint render.Color = 0xffffffff, 0xff202020, 0xffdddddd
	plotWidth         int          = 900
	plotHeight        int          = 190
)

// series lists the lines, of which the last is drawn on top.
var series = append(slices.Clone(graph.Parts), graph.Part{Name: "whole frame", Color: ink, Of: func(f Frame) time.Duration { return f.Total }})

// Plot draws the frame times of each scene, one above the other.
func (r *Report) Plot() *render.Canvas {
	canvas := render.NewCanvas(plotWidth, plotHeight*len(r.Scenes))
	font := render.NewFont(13)
	canvas.Fill(canvas.Bounds(), paper)
	for i, s := range r.Scenes {
		s.plot(canvas.Part(image.Rect(0, i*plotHeight, plotWidth, (i+1)*plotHeight)), font)
	}
	return canvas
}

func (s *Result) plot(c *render.Canvas, font *render.Font) {
	area := image.Rect(70, 34, c.Width-16, c.Height-26)
	font.Draw(c, image.Pt(area.Min.X, 8), fmt.Sprintf("%s: %.0f fps", words.Line(s.Name), s.FPS), ink)
	// One slow frame must not flatten the others, so peaks are cut off.
	top := max(min(s.FrameMS.Max, 2*s.FrameMS.P99), 1e-3)
	for i := range 3 {
		y := area.Max.Y - i*area.Dy()/2
		label := fmt.Sprintf("%.3g ms", top*float64(i)/2)
		c.Fill(image.Rect(area.Min.X, y, area.Max.X, y+1), faint)
		font.Draw(c, image.Pt(area.Min.X-6-font.Width(label), y-font.Height()/2), label, ink)
	}
	last := fmt.Sprint("frame ", s.Frames)
	font.Draw(c, image.Pt(area.Max.X-font.Width(last), area.Max.Y+4), last, ink)

	legend := area.Max.X
	for _, line := range series {
		legend -= font.Width(line.Name) + 16
		font.Draw(c, image.Pt(legend+16, 8), line.Name, line.Color)
		previous := -1
		for x := range area.Dx() {
			from := x * len(s.Times) / area.Dx()
			var slowest time.Duration
			for _, f := range s.Times[from:max(from+1, (x+1)*len(s.Times)/area.Dx())] {
				slowest = max(slowest, line.Of(f))
			}
			y := area.Max.Y - int(min(milliseconds(slowest)/top, 1)*float64(area.Dy()))
			if previous < 0 {
				previous = y
			}
			c.Fill(image.Rect(area.Min.X+x, min(y, previous), area.Min.X+x+1, max(y, previous)+1), line.Color)
			previous = y
		}
	}
}
