package chart

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
)

// markOf returns the middle of the pixels that have a line's colour.
func markOf(t *testing.T, plot Plot, line int) image.Point {
	t.Helper()
	canvas := Draw("", "", plot)
	var box image.Rectangle
	for i, pixel := range canvas.Pix {
		if x, y := i%canvas.Stride, i/canvas.Stride; pixel == colors[line] {
			box = box.Union(image.Rect(x, y, x+1, y+1))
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
			plot.Lines = append(plot.Lines, Line{Points: []Point{{X: float64(x), Y: y}}})
		}
		low, middle, high := markOf(t, plot, 0), markOf(t, plot, 1), markOf(t, plot, 2)
		if high.X-low.X < width/2 || low.Y-high.Y < leastForAll/2 {
			t.Errorf("%s: the least is at %v, and the greatest at %v", name, low, high)
		}
		if off := low.Add(high).Div(2).Sub(middle); math.Hypot(float64(off.X), float64(off.Y)) > 2 {
			t.Errorf("%s: %v is not half way from %v to %v", name, middle, low, high)
		}
	}
}

func TestTicksAreRoundAndSayWhereTheyAre(t *testing.T) {
	for want, a := range map[string]axis{
		"0 1":                       linear(0, 0, true),
		"0 500 1,000 1,500 2,000":   linear(0, 1600, true),
		"20 40 60 80":               linear(15, 95, false),
		"0 5,000,000 1e7 1.5e7 2e7": linear(0, 2e7, true),
		"0.1 1 10 100":              logarithmic(0.5, 70),
	} {
		var labels []string
		for _, tick := range a.ticks {
			labels = append(labels, tick.label)
			if share := a.share(tick.value); tick.label != labelOf(tick.value) || share < 0 || share > 1 {
				t.Errorf("the tick %s is at %g, which is %g of the axis", tick.label, tick.value, share)
			}
		}
		if !slices.Equal(labels, strings.Fields(want)) {
			t.Errorf("got %v, want %s", labels, want)
		}
	}
}
