package render_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/internal/enlarge"
)

// shownByGPU does what a window has the GPU do: it stretches the small picture, and lays the patches on top.
func shownByGPU(c *render.Canvas) []render.Color {
	var shown []render.Color
	for rows := range enlarge.Runs(c.Frame.Rows) {
		var line []render.Color
		for columns := range enlarge.Runs(c.Frame.Columns) {
			color := render.Color(c.Frame.Row(int(rows.Shows))[columns.Shows])
			line = append(line, slices.Repeat([]render.Color{color}, int(columns.Length))...)
		}
		shown = append(shown, slices.Repeat(line, int(rows.Length))...)
	}
	for patch := range c.Frame.Patches() {
		for y := patch.Min.Y; y < patch.Max.Y; y++ {
			copy(shown[y*c.Width+patch.Min.X:], c.Pix[y*c.Stride:][patch.Min.X:patch.Max.X])
		}
	}
	return shown
}

func TestCellsThatAreLeftToTheGPULookTheSameUnderPanels(t *testing.T) {
	u := soup(t, "StarWars:T20,9", 9, 3)
	for _, theme := range []render.Theme{{}, midnight(t)} {
		for _, pixels := range []float64{6, 8, 13.3, 30} {
			camera := zoomed(300, 200, pixels)
			var snapshot grid.Snapshot
			u.Snapshot(&snapshot, camera.View())
			plain, enlarged := render.NewCanvas(300, 200), render.NewCanvas(300, 200)
			enlarged.Frame = new(enlarge.Frame)
			style := render.Style{Theme: theme, GridLines: true}
			for _, canvas := range []*render.Canvas{plain, enlarged} {
				render.NewRenderer(u.Rule(), style).Draw(canvas, &snapshot, camera)
				random := rand.New(rand.NewPCG(1, 2))
				for range 12 {
					corner := image.Pt(random.IntN(320)-20, random.IntN(220)-20)
					canvas.Fill(image.Rect(0, 0, 30, 25).Add(corner), red.Alpha(0.5))
				}
			}
			if !enlarged.Frame.Active || !slices.Equal(shownByGPU(enlarged), plain.Pix) {
				t.Errorf("at %v pixels a cell, they differ from those that the CPU draws", pixels)
			}
		}
	}
}
