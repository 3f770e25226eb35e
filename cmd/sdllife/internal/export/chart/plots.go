package chart

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

const labelSize, labelGap = 10, 5

// Bars has a row for each of some names, with a bar in it from each series. The x of a mark is its row.
type Bars struct {
	Label  string // of the lengths
	Rows   []string
	Series []Series
}

func (b Bars) panel() (*panel, error) {
	const barHeight, rowGap, axisHeight, nameWidth, mostNameLines = 17, 11, 38, 230, 3
	p := newPanel(b.Label, "")
	p.Add(&plotter.Grid{Vertical: draw.LineStyle{Color: ruling, Width: 0.7}})
	// Y counts points, downwards from 0. A row is as high as its bars or its name need.
	var top float64
	var names plot.ConstantTicks
	for row, name := range b.Rows {
		lines := wrap(p.Y.Tick.Label, name, nameWidth)
		if len(lines) > mostNameLines {
			rest := shorten(p.Y.Tick.Label, strings.Join(lines[mostNameLines-1:], " "), nameWidth)
			lines = append(lines[:mostNameLines-1], rest)
		}
		inRow := func(point plotter.XY) bool { return point.X == float64(row) }
		isAbsent := func(s Series) bool { return !slices.ContainsFunc(s.XYs, inRow) }
		bars := slices.DeleteFunc(slices.Clone(b.Series), isAbsent)
		height := float64(max(len(bars)*barHeight, len(lines)*lineHeight) + rowGap)
		middle := top - height/2
		names = append(names, plot.Tick{Value: middle, Label: strings.Join(lines, "\n")})
		for place, s := range bars {
			y := middle + barHeight*(float64(len(bars)-1)/2-float64(place))
			if err := p.addBar(&s, slices.IndexFunc(s.XYs, inRow), y, barHeight-1); err != nil {
				return nil, err
			}
		}
		top -= height
	}
	p.X.Min = 0
	p.X.Tick.Marker = roundTicks{}
	p.Y.Min, p.Y.Max = top, 0
	p.Y.Tick.Marker = names
	p.Y.Tick.Length = 0
	p.Y.Padding = 4
	p.Y.Width = 0
	p.height = vg.Length(axisHeight - top)
	for _, s := range b.Series {
		for _, m := range s.marks { // the axis goes on until every label fits
			share := (style(labelSize, ink).Width(m.label) + 2*labelGap) / (inner - p.left())
			p.X.Max = max(p.X.Max, m.high/(1-min(float64(share), 0.8)))
		}
	}
	return p, nil
}

// addBar draws one point of a series as a bar, with its whisker and its label.
func (p *panel) addBar(s *Series, i int, y float64, thickness vg.Length) error {
	length, m := s.XYs[i].Y, s.marks[i]
	bar := &plotter.BarChart{Values: plotter.Values{length}, Width: thickness, Horizontal: true, XMin: y}
	bar.Color = s.color()
	bar.LineStyle.Color = color.Transparent
	label, err := newLabels(plotter.XYLabels{XYs: plotter.XYs{{X: m.high, Y: y}}, Labels: []string{m.label}})
	if err != nil {
		return err
	}
	label.Offset = vg.Point{X: labelGap, Y: 1}
	p.Add(bar, label)
	if m.low < m.high {
		whisker := plotter.XErrorBars{XYs: plotter.XYs{{X: length, Y: y}}, CapWidth: 6}
		whisker.XErrors = plotter.XErrors(s.whiskers()[i : i+1])
		whisker.LineStyle = draw.LineStyle{Color: ink, Width: 0.9}
		p.Add(&whisker)
	}
	p.legend = append(p.legend, entry{s.Name, []plot.Thumbnailer{bar}})
	return nil
}

// Lines joins the marks of each series. An axis is logarithmic if its values would otherwise be crowded together.
type Lines struct {
	XLabel, YLabel string
	Series         []Series
}

func (l Lines) panel() (*panel, error) {
	const widestLinear, headroom = 50, 0.06
	p := newPanel("", "")
	p.above, p.below = l.YLabel, l.XLabel
	p.Y.Padding = 10
	p.Y.Width = 0
	p.Y.Tick.Length = 0
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: ruling, Width: 0.7}})
	var xs, ys []float64
	for _, s := range slices.Backward(l.Series) { // the first is drawn on top
		line, dots, err := plotter.NewLinePoints(s)
		if err != nil {
			return nil, err
		}
		line.LineStyle = s.stroke(1.8)
		dots.GlyphStyle = draw.GlyphStyle{Color: s.color(), Radius: 3.2, Shape: draw.CircleGlyph{}}
		whiskers := plotter.YErrorBars{XYs: s.XYs, YErrors: plotter.YErrors(s.whiskers()), CapWidth: 6}
		whiskers.LineStyle = draw.LineStyle{Color: s.color(), Width: 0.9}
		p.Add(line, &whiskers, dots)
		p.legend = slices.Insert(p.legend, 0, entry{s.Name, []plot.Thumbnailer{line, dots}})
		for _, point := range s.XYs {
			xs = append(xs, point.X)
			ys = append(ys, point.Y)
		}
	}
	const logarithmic = ", on a log scale"
	if isLogarithmic := markValues(&p.X, xs); isLogarithmic {
		p.below += logarithmic
	}
	if p.Y.Min > 0 && slices.Max(ys) > widestLinear*slices.Min(ys) {
		p.above += logarithmic
		p.Y.Scale = plot.LogScale{}
		p.Y.Min = math.Pow(10, math.Floor(math.Log10(p.Y.Min)))
		p.Y.Max *= math.Pow(p.Y.Max/p.Y.Min, headroom)
		p.Y.Tick.Marker = plot.TickerFunc(decadeTicks)
	} else {
		p.Y.Min = 0
		p.Y.Max *= 1 + headroom
		p.Y.Tick.Marker = roundTicks{}
	}
	return p, p.addLabels(l.Series)
}

// addLabels writes beside each mark, unless another label is there already.
func (p *panel) addLabels(series []Series) error {
	const letter, line = 0.011, 0.05 // as shares of the axes
	var shown plotter.XYLabels
	var colors []color.Color
	widest := 0
	for _, s := range series {
		for i, point := range s.XYs {
			widest = max(widest, len(s.marks[i].label))
			isNear := func(other plotter.XY) bool {
				across, up := p.X.Norm(point.X)-p.X.Norm(other.X), p.Y.Norm(point.Y)-p.Y.Norm(other.Y)
				return math.Abs(across) < letter*float64(widest) && math.Abs(up) < line
			}
			if s.Look != Faint && !slices.ContainsFunc(shown.XYs, isNear) {
				shown.XYs = append(shown.XYs, point)
				shown.Labels = append(shown.Labels, s.marks[i].label)
				colors = append(colors, s.textColor())
			}
		}
	}
	labels, err := newLabels(shown)
	if err != nil {
		return err
	}
	for i, c := range colors {
		labels.TextStyle[i].Color = c
	}
	labels.Offset = vg.Point{X: labelGap, Y: 10}
	p.Add(labels)
	return nil
}

// Curves joins the many points of each series. Their x counts something.
type Curves struct {
	Title, XLabel, YLabel string
	Counts                bool // and so does y
	Series                []Series
}

func (c Curves) panel() (*panel, error) {
	p := newPanel(c.XLabel, c.YLabel)
	p.Title.Text = shorten(p.Title.TextStyle, words.Line(c.Title), inner)
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: ruling, Width: 0.7}})
	for _, s := range c.Series {
		curve, dots, err := plotter.NewLinePoints(s)
		if err != nil {
			return nil, err
		}
		curve.LineStyle = s.stroke(1)
		dots.GlyphStyle = draw.GlyphStyle{Color: s.color(), Radius: 3.2, Shape: draw.CircleGlyph{}}
		p.Add(curve)
		if s.Len() <= 2 { // Add keeps a lone point twice
			p.Add(dots)
		}
		p.legend = append(p.legend, entry{s.Name, []plot.Thumbnailer{&plotter.Line{LineStyle: s.stroke(3)}}})
	}
	p.X.Max = max(p.X.Max, p.X.Min+1)
	p.X.Tick.Marker = roundTicks{whole: true}
	p.Y.Min = 0
	if p.Y.Max == 0 {
		p.Y.Max = 1
	}
	p.Y.Tick.Marker = roundTicks{whole: c.Counts}
	return p, nil
}

func newPanel(xLabel, yLabel string) *panel {
	p := plot.New()
	p.BackgroundColor = nil
	p.Title.TextStyle.Font = style(11.5, ink).Font
	p.Title.Padding = 4
	p.X.Label.Text, p.Y.Label.Text = xLabel, yLabel
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Label.TextStyle.Color = style(10.5, muted).Font, muted
		axis.Label.Padding = 6
		axis.Tick.Label.Font, axis.Tick.Label.Color = style(10.5, ink).Font, ink
		axis.Tick.Length = 4
		axis.Color, axis.Tick.Color = grey, grey
		axis.Padding = 0
	}
	return &panel{Plot: p}
}

func newLabels(points plotter.XYLabels) (*plotter.Labels, error) {
	labels, err := plotter.NewLabels(points)
	if err != nil {
		return nil, err
	}
	for i := range labels.TextStyle {
		labels.TextStyle[i] = style(labelSize, ink)
	}
	return labels, nil
}
