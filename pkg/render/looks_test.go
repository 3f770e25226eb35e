package render_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

func TestEachPixelShowsTheHexagonThatTheMouseWouldHit(t *testing.T) {
	u := soup(t, "B2/S34H", 60, 0)
	for _, zoom := range []float64{2.6, 3, 4.3, 5.5} {
		camera := render.NewCamera(image.Pt(131, 70)).For(u.Rule(), render.Style{})
		camera = camera.Zoomed(zoom, image.Pt(60, 30)).Panned(image.Pt(17, -5))
		if !camera.ShowsHexagons() {
			t.Fatalf("zoom %v shows no hexagons", zoom)
		}
		for i, got := range draw(u, camera, render.Style{}).Pix {
			at := image.Pt(i%131, i/131)
			state := u.Cell(camera.Cell(at))
			if !isNearGap(camera, at) && got != []render.Color{black, red}[state] {
				t.Fatalf("zoom %v: pixel %d,%d is %x for state %d", zoom, i%131, i/131, got, state)
			}
		}
	}
}

// isNearGap reports whether another cell is close to a pixel.
func isNearGap(camera render.Camera, at image.Point) bool {
	own := fmt.Sprint(camera.Cell(at))
	return slices.ContainsFunc([]image.Point{{-2, -2}, {2, -2}, {-2, 2}, {2, 2}}, func(step image.Point) bool {
		return fmt.Sprint(camera.Cell(at.Add(step))) != own
	})
}

func TestHexagonsTouchOnlyTheirNeighbours(t *testing.T) {
	rule := soup(t, "B2/S34H", 1, 0).Rule()
	camera := render.NewCamera(image.Pt(100, 100)).For(rule, render.Style{}).Zoomed(5, image.Pt(50, 50))
	cell := func(x, y int) image.Point {
		cellX, cellY := camera.Cell(image.Pt(x, y))
		return image.Pt(int(cellX.Int64()), int(cellY.Int64()))
	}
	touching := map[image.Point]bool{}
	for i := range 100 * 100 {
		x, y := i%100, i/100
		touching[cell(x+1, y).Sub(cell(x, y))] = true
		touching[cell(x, y+1).Sub(cell(x, y))] = true
	}
	for _, step := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, -1}} {
		delete(touching, step)
	}
	if len(touching) > 0 {
		t.Errorf("cells touch at the offsets %v", touching)
	}
}

func TestLargeCellsAreDrawnAsIconsUnlessThoseAreHidden(t *testing.T) {
	u := soup(t, "JvN29", 1, 0)
	camera := render.NewCamera(image.Pt(32, 32)).Stretched(grid.NewRect(0, 0, 1, 1))
	inked := func(state uint8, style render.Style) (pixels []bool) {
		if err := u.Set(0, 0, 0); err != nil {
			t.Fatal(err)
		}
		background := draw(u, camera, style).Pix[0]
		if err := u.Set(0, 0, state); err != nil {
			t.Fatal(err)
		}
		for _, pixel := range draw(u, camera, style).Pix {
			pixels = append(pixels, pixel != background)
		}
		return pixels
	}
	const east, north = 9, 10
	if slices.Equal(inked(east, render.Style{}), inked(north, render.Style{})) {
		t.Error("two arrows have the same shape")
	}
	if plain := (render.Style{HideIcons: true}); !slices.Equal(inked(east, plain), inked(north, plain)) {
		t.Error("plain cells differ in shape")
	}
}
