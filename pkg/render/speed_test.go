package render_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// BenchmarkFrame takes a snapshot of a soup that fills a full-HD canvas, and draws it.
func BenchmarkFrame(b *testing.B) {
	for _, rule := range []string{"Life", "StarWars"} {
		u := soup(b, rule, 4096, 30)
		for _, name := range []string{"red", "midnight"} {
			theme, _ := render.ThemeNamed(name)
			for _, pixels := range []float64{32, 16, 6, 1.4, 1, 0.5, 0.25, 1.0 / 16} {
				b.Run(fmt.Sprint(rule, "/", name, "/", pixels), func(b *testing.B) {
					canvas := render.NewCanvas(1920, 1080)
					camera := render.NewCamera(image.Pt(1920, 1080)).Zoomed(math.Log2(pixels), image.Pt(960, 540))
					r := render.NewRenderer(u.Rule(), render.Style{Theme: theme}.WithGridLines(nil))
					var s grid.Snapshot
					for b.Loop() {
						u.Snapshot(&s, camera.View())
						r.Draw(canvas, &s, camera)
					}
				})
			}
		}
	}
}
