package chart

import (
	"bytes"
	"encoding/xml"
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

// boxesOf draws a plot, and returns the bounds of the pixels that have each of the first three colours.
func boxesOf(t *testing.T, p Plot) (boxes [3]image.Rectangle) {
	t.Helper()
	var file bytes.Buffer
	if err := (Chart{Plots: []Plot{p}}).WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if i := slices.Index(palette[:3], picture.(*image.RGBA).RGBAAt(x, y)); i >= 0 {
				boxes[i] = boxes[i].Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return boxes
}

// lone returns a series for each point, in a colour of its own.
func lone(points plotter.XYs) []Series {
	series := make([]Series, len(points))
	for i, point := range points {
		series[i].Color = i
		series[i].Mark(point.X, point.Y, nil, "")
	}
	return series
}

func TestNumbersAreSpacedByTheirValue(t *testing.T) {
	for name, c := range map[string]struct {
		points plotter.XYs
		share  float64 // of the way from the first to the last that the middle one lies
	}{
		"linear":      {plotter.XYs{{X: 1, Y: 100}, {X: 2, Y: 300}, {X: 5, Y: 900}}, 0.25},
		"logarithmic": {plotter.XYs{{X: 10, Y: 2}, {X: 100, Y: 20}, {X: 1e5, Y: 2e4}}, 0.25},
	} {
		boxes := boxesOf(t, Lines{Series: lone(c.points)})
		whole, part := boxes[2].Min.Sub(boxes[0].Min), boxes[1].Min.Sub(boxes[0].Min)
		if whole.X < 1000 || whole.Y > -400 {
			t.Errorf("%s: the marks are at %v", name, boxes)
		}
		if math.Hypot(float64(part.X)-c.share*float64(whole.X), float64(part.Y)-c.share*float64(whole.Y)) > 2 {
			t.Errorf("%s: %v is not %v of %v", name, part, c.share, whole)
		}
	}
}

func TestBarsStartAtZeroAndGoDownThePage(t *testing.T) {
	points := plotter.XYs{{X: 0, Y: 900}, {X: 1, Y: 600}, {X: 2, Y: 300}}
	boxes := boxesOf(t, Bars{Rows: []string{"a", strings.Repeat("long ", 99), "c"}, Series: lone(points)})
	for i, box := range boxes {
		if want := float64(boxes[0].Dx()) * points[i].Y / 900; math.Abs(float64(box.Dx())-want) > 2 || want < 200 {
			t.Errorf("bar %d is %d pixels long, want %.0f", i, box.Dx(), want)
		}
		if i > 0 && box.Min.Y < boxes[i-1].Max.Y {
			t.Errorf("bar %d is not below the one before", i)
		}
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	const name = `<script>&"$x^2$"]]>`
	series := Series{Name: name}
	series.Mark(0, 1, []float64{0.5, 2}, name)
	bars := Bars{Label: name, Rows: []string{name}, Series: []Series{series}}
	var file bytes.Buffer
	if err := (Chart{Title: name, Notes: []string{"\x00\xff"}, Plots: []Plot{bars}}).WriteSVG(&file); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	if kept := slices.DeleteFunc(svg.Texts, func(text string) bool { return text != name }); len(kept) != 5 {
		t.Errorf("%d of the 5 texts are as they were given", len(kept))
	}
}

func TestALongLineKeepsTheExtremesOfEachStretchInOrder(t *testing.T) {
	var line Series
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
		"0 1":               roundTicks{whole: true}.Ticks(0, 1),
		"0 0.1 0.2 0.3 0.4": roundTicks{}.Ticks(0, 0.45),
		"0 500 1,000 1,500": roundTicks{}.Ticks(0, 1600),
		"20 40 60 80":       roundTicks{}.Ticks(15, 95),
		"5e289 6e289":       roundTicks{}.Ticks(4.1e289, 1.09e290)[:2],
		"0 5e9 1e10 1.5e10": roundTicks{}.Ticks(0, 1.6e10),
		"0.1 1 10":          decadeTicks(0.1, 50),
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
