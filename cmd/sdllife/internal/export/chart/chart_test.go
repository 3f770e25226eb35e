package chart

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
)

// markOf returns the middle of the pixels that have a line's colour.
func markOf(t *testing.T, plot Plot, line int) image.Point {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, "", "", plot); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	var box image.Rectangle
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if picture.At(x, y) == colors[line] {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if box.Empty() {
		t.Fatalf("line %d is not drawn", line)
	}
	return box.Min.Add(box.Max).Div(2)
}

func TestValuesGrowEvenlyRightwardsAndUpwards(t *testing.T) {
	for name, c := range map[string]struct {
		categories []string
		heights    []float64
	}{
		"linear":      {nil, []float64{100, 400, 700}},
		"logarithmic": {[]string{"a", "b", "c"}, []float64{2, 60, 1800}},
	} {
		plot := Plot{Categories: c.categories}
		for x, y := range c.heights {
			plot.Lines = append(plot.Lines, Line{XYs: plotter.XYs{{X: float64(x), Y: y}}})
		}
		low, middle, high := markOf(t, plot, 0), markOf(t, plot, 1), markOf(t, plot, 2)
		if high.X-low.X < 500 || low.Y-high.Y < 250 {
			t.Errorf("%s: the least is at %v, and the greatest at %v", name, low, high)
		}
		if off := low.Add(high).Div(2).Sub(middle); math.Hypot(float64(off.X), float64(off.Y)) > 2 {
			t.Errorf("%s: %v is not half way from %v to %v", name, middle, low, high)
		}
	}
}

func TestALongLineKeepsTheExtremesOfEachStretchInOrder(t *testing.T) {
	var line Line
	for x, y := range []float64{5, 6, 9, 4, 1, 3, 7, 2, 8, 5} {
		line.Add(float64(x/6), float64(x), y)
	}
	want := plotter.XYs{{X: 2, Y: 9}, {X: 4, Y: 1}, {X: 7, Y: 2}, {X: 8, Y: 8}}
	if !slices.Equal(line.XYs, want) {
		t.Errorf("got %v", line.XYs)
	}
}

func TestTicksAreRoundAndSayWhereTheyAre(t *testing.T) {
	for want, ticks := range map[string][]plot.Tick{
		"0 1":                 roundTicks(0, 1),
		"0 500 1,000 1,500":   roundTicks(0, 1600),
		"20 40 60 80":         roundTicks(15, 95),
		"5.000e289 6.000e289": roundTicks(4.1e289, 1.09e290)[:2],
	} {
		var labels []string
		for _, tick := range ticks {
			labels = append(labels, tick.Label)
			value, _ := strconv.ParseFloat(strings.ReplaceAll(tick.Label, ",", ""), 64)
			if math.Abs(value-tick.Value) > 1e-9*value {
				t.Errorf("the tick %s is at %g", tick.Label, tick.Value)
			}
		}
		if !slices.Equal(labels, strings.Fields(want)) {
			t.Errorf("got %v, want %s", labels, want)
		}
	}
}
