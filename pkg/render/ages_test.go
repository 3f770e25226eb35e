package render_test

import (
	"image"
	"math/big"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// A viewer draws one snapshot after another, as a window does.
type viewer struct {
	*render.Renderer
	camera render.Camera
}

func (v viewer) show(u *grid.Universe) []render.Color {
	var s grid.Snapshot
	u.Snapshot(&s, v.camera.View())
	canvas := render.NewCanvas(v.camera.Size().X, v.camera.Size().Y)
	v.Age(&s, u.Generation())
	v.Draw(canvas, &s, v.camera)
	return canvas.Pix
}

// watch shows so many generations, and returns the last picture.
func (v viewer) watch(t *testing.T, u *grid.Universe, generations int) (pixels []render.Color) {
	t.Helper()
	for range generations {
		must(t, u.Step(1))
		pixels = v.show(u)
	}
	return pixels
}

func TestNoTrailOutlivesItsMeaning(t *testing.T) {
	style := render.Style{Theme: midnight(t)}
	for name, change := range map[string]func(viewer, *grid.Universe){
		"going back": func(_ viewer, u *grid.Universe) { must(t, u.SetGeneration(big.NewInt(9))) },
		"a leap":     func(_ viewer, u *grid.Universe) { must(t, u.Step(500)) },
		"an edit": func(v viewer, u *grid.Universe) {
			must(t, u.Fill(grid.NewRect(0, 0, 20, 20), 0))
			v.DropTrails()
		},
		"a run that was seen from afar": func(v viewer, u *grid.Universe) {
			v.camera = v.camera.Zoomed(-2, image.Point{})
			v.watch(t, u, 3)
		},
	} {
		u := soup(t, "Life", 30, 0)
		v := viewer{render.NewRenderer(u.Rule(), style), render.NewCamera(image.Pt(40, 40))}
		trails := func(pixels []render.Color) (count int) {
			for i, pixel := range pixels {
				if u.At(int64(i%40-20), int64(i/40-20)) == 0 && pixel != style.Theme.Background {
					count++
				}
			}
			return count
		}
		before := trails(v.watch(t, u, 10))
		change(v, u)
		if after := trails(v.show(u)); before == 0 || after != 0 {
			t.Errorf("there are %d trails before %s, and %d after it", before, name, after)
		}
	}
}

func TestAStillLifeThatComesIntoViewIsAsOldAsOneThatWasSeen(t *testing.T) {
	style := render.Style{Theme: midnight(t)}
	home := render.NewCamera(image.Pt(8, 8))
	for _, away := range []image.Point{{4, 0}, {-5, 0}, {0, 4}, {0, -5}, {-99, 99}} {
		u := soup(t, "Life", 0, 0)
		must(t, u.Fill(grid.NewRect(-1, -1, 2, 2), 1))
		staying := viewer{render.NewRenderer(u.Rule(), style), home}
		panning := viewer{render.NewRenderer(u.Rule(), style), home.Panned(away.Mul(2))}
		for range 12 {
			staying.watch(t, u, 1)
			panning.show(u)
		}
		panning.camera = home.Panned(away)
		panning.show(u)
		panning.camera = home
		if !slices.Equal(panning.show(u), staying.show(u)) {
			t.Errorf("from %v, it has another colour", away)
		}
	}
}
