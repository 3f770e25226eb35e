package source_test

import (
	"image"
	"math"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

func TestAFitFillsItsArea(t *testing.T) {
	area := image.Rect(0, 30, 1200, 750)
	for side := int64(40); side < 1<<40; side += side/23 + 1 {
		cells := grid.Centred(side, side)
		board := source.Framing{Board: source.Board{Width: side, Height: side}, Fill: true, Margin: 3}
		for least, framing := range map[float64]source.Framing{0.91: board, 0.84: {Fill: true}} {
			camera := framing.Camera(render.NewCamera(image.Pt(1200, 800)), area, cells)
			if pixels := math.Exp2(camera.Zoom()); pixels > 3.99 && math.Abs(pixels-math.Round(pixels)) < 1e-9 {
				least *= math.Max(pixels, 5) / (math.Max(pixels, 5) + 1) // a cell is a whole number of pixels
			} else if pixels > render.SmallestGapped {
				t.Errorf("%d cells are %v pixels each, which makes their gaps uneven", side, pixels)
			}
			if got := camera.Pixels(cells); !got.In(area) || float64(got.Dy()) < least*float64(area.Dy()) {
				t.Errorf("%d cells take %v in %+v", side, got, framing)
			}
		}
	}
}

func TestABoardThatFitsExactlyStaysSharp(t *testing.T) {
	area := image.Rect(0, 0, 600, 400)
	for _, pixels := range []float64{4, 2, 1, 0.5} {
		board := source.Board{Width: int64(600 / pixels), Height: int64(400 / pixels)}
		framing := source.Framing{Board: board, Fill: true, Margin: 3}
		camera := framing.Camera(render.NewCamera(area.Size()), area, grid.Centred(1, 1))
		if got := math.Exp2(camera.Zoom()); got != pixels {
			t.Errorf("a cell is %v pixels, want %v", got, pixels)
		}
	}
}
