package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Series is some points that belong together. One that has a name is in the legend.
type Series struct {
	Name  string
	Color int // its place in the palette, or -1 for grey
	Look  Look
	plotter.XYs

	marks  []mark // one for each point, if they came from Mark
	column int    // that Add has come to
}

// A Look sets a series apart from the one of the same colour that it is compared with.
type Look uint8

// The looks.
const (
	Solid Look = iota
	Faint
	Dotted // as a line
)

// A mark is what is drawn at a point: a whisker from low to high, and a label.
type mark struct {
	low, high float64
	label     string
}

// Mark adds a labelled point, with a whisker that spans some samples. It keeps the points in the order of x.
func (s *Series) Mark(x, y float64, samples []float64, label string) {
	i := 0
	for i < len(s.XYs) && s.XYs[i].X <= x {
		i++
	}
	span := append([]float64{y}, samples...)
	s.XYs = slices.Insert(s.XYs, i, plotter.XY{X: x, Y: y})
	s.marks = slices.Insert(s.marks, i, mark{slices.Min(span), slices.Max(span), label})
}

// whiskers returns how far each whisker reaches below and above its point.
func (s *Series) whiskers() (reach plotter.Errors) {
	for i, m := range s.marks {
		reach = append(reach, plotter.Errors{{Low: s.XYs[i].Y - m.low, High: m.high - s.XYs[i].Y}}...)
	}
	return reach
}

// Columns is how many stretches Add cuts a curve into.
const Columns = 900

// Add extends a curve to a point that is some share of the way along it.
// Each stretch keeps only its lowest and its highest point, so a curve of any length takes little memory.
func (s *Series) Add(share, x, y float64) {
	point := plotter.XY{X: x, Y: y}
	if column := int(share * Columns); s.XYs == nil || column != s.column {
		s.XYs = append(s.XYs, point, point)
		s.column = column
	}
	kept := s.XYs[len(s.XYs)-2:]
	if isOutside := y <= min(kept[0].Y, kept[1].Y) || y >= max(kept[0].Y, kept[1].Y); isOutside {
		if math.Abs(kept[1].Y-y) > math.Abs(kept[0].Y-y) { // the farther one stays
			kept[0] = kept[1]
		}
		kept[1] = point
	}
}

// palette is Okabe and Ito's, whose colours people with any colour blindness can tell apart.
var palette = []color.RGBA{
	{0, 114, 178, 255}, {230, 159, 0, 255}, {0, 158, 115, 255},
	{213, 94, 0, 255}, {204, 121, 167, 255}, {86, 180, 233, 255},
}

var (
	ink    = color.Gray{Y: 0x22}
	muted  = color.Gray{Y: 0x5c}
	grey   = color.Gray{Y: 0xb0}
	ruling = color.Gray{Y: 0xe4}
)

func (s *Series) color() color.Color {
	if s.Color < 0 {
		return grey
	}
	c := palette[s.Color%len(palette)]
	if s.Look == Faint {
		pale := func(v uint8) uint8 { return v + (255-v)/5*3 }
		return color.RGBA{pale(c.R), pale(c.G), pale(c.B), 255}
	}
	return c
}

// textColor is dark enough to read.
func (s *Series) textColor() color.Color {
	c := color.RGBAModel.Convert(s.color()).(color.RGBA)
	return color.RGBA{c.R / 4 * 3, c.G / 4 * 3, c.B / 4 * 3, 255}
}

func (s *Series) stroke(width vg.Length) draw.LineStyle {
	style := draw.LineStyle{Color: s.color(), Width: width}
	if s.Look == Dotted {
		style.Dashes = []vg.Length{2, 3}
	}
	return style
}
