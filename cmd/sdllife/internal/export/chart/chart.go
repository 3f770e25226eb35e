// Package chart draws line charts with gonum/plot.
package chart

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"math/big"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Line is some points, from left to right. One that has a name is in the legend.
type Line struct {
	Name string
	plotter.XYs
	plotter.YErrors     // how far each point's bar reaches below and above it, or nil
	column          int // that Add has come to
}

// Columns is how many stretches Add cuts a line into.
const Columns = 900

// Add extends a line to a point that is some share of the way along it.
// Each stretch keeps only its lowest and its highest point, so a line of any length takes little memory.
func (l *Line) Add(share, x, y float64) {
	point := plotter.XY{X: x, Y: y}
	if column := int(share * Columns); l.XYs == nil || column != l.column {
		l.XYs = append(l.XYs, point, point)
		l.column = column
	}
	kept := l.XYs[len(l.XYs)-2:]
	if isOutside := y <= min(kept[0].Y, kept[1].Y) || y >= max(kept[0].Y, kept[1].Y); isOutside {
		if math.Abs(kept[1].Y-y) > math.Abs(kept[0].Y-y) { // the farther one stays
			kept[0] = kept[1]
		}
		kept[1] = point
	}
}

// A Plot is some lines on one pair of axes.
type Plot struct {
	Title, XLabel, YLabel string
	// Categories, unless it is nil, names the values of X from 0 up. Each point then gets a mark.
	Categories []string
	// Apart leaves the points unjoined, because their order means nothing.
	Apart bool
	Lines []Line
}

// colors are Okabe and Ito's, which people with any colour blindness can tell apart, and then some more.
var colors = []color.RGBA{
	{0, 114, 178, 255}, {230, 159, 0, 255}, {0, 158, 115, 255}, {213, 94, 0, 255}, {204, 121, 167, 255},
	{86, 180, 233, 255}, {0, 0, 0, 255}, {138, 127, 0, 255}, {123, 50, 148, 255}, {136, 136, 136, 255},
}

// Write draws some plots as a PNG, one above another, under a title.
func Write(w io.Writer, title, subtitle string, plots ...Plot) error {
	const width, head, leastForAll, leastForEach, margin = 825, 57, 450, 150, 16 // in points
	plot.DefaultFont.Variant = "Sans"
	image := vgimg.New(width, head+max(leastForAll, leastForEach*vg.Length(len(plots))))
	page := draw.Crop(draw.New(image), margin, -margin, margin/2, -margin)
	style := plot.New().Title.TextStyle
	style.XAlign = draw.XLeft
	style.Font.Size = 10
	page.FillText(style, vg.Point{X: margin, Y: page.Max.Y - 20}, words.Line(subtitle))
	style.Font.Size = 16
	page.FillText(style, vg.Point{X: margin, Y: page.Max.Y}, words.Line(title))

	var figures []*plot.Plot
	var legendWidth vg.Length
	for _, p := range plots {
		figure, err := p.figure()
		if err != nil {
			return err
		}
		figures = append(figures, figure)
		legendWidth = max(legendWidth, min(figure.Legend.Rectangle(page).Size().X, width/3))
	}
	rows := draw.Tiles{Rows: len(plots), Cols: 1, PadTop: head - margin, PadRight: legendWidth + margin, PadY: margin}
	for i, figure := range figures {
		figure.Legend.XOffs = rows.PadRight // beside the lines, and not over them
		figure.Draw(rows.At(page, 0, i))
	}
	_, err := vgimg.PngCanvas{Canvas: image}.WriteTo(w)
	return err
}

func (p Plot) figure() (*plot.Plot, error) {
	figure := plot.New()
	figure.Title.Text = words.Line(p.Title)
	figure.X.Label.Text = words.Line(p.XLabel)
	figure.Y.Label.Text = p.YLabel
	figure.Legend.Top = true
	figure.Legend.Padding = 3
	rulings := plotter.NewGrid()
	rulings.Vertical.Color = nil
	rulings.Horizontal.Color = color.Gray{Y: 0xd0}
	figure.Add(rulings)
	for i, line := range p.Lines {
		curve, marks, err := plotter.NewLinePoints(line)
		if err != nil {
			return nil, err
		}
		curve.LineStyle = draw.LineStyle{Color: colors[i%len(colors)], Width: 1.3}
		marks.GlyphStyle = draw.GlyphStyle{Color: curve.Color, Radius: 3.5, Shape: draw.CircleGlyph{}}
		if !p.Apart {
			figure.Add(curve)
		}
		if p.Categories != nil || line.Len() <= 2 {
			figure.Add(marks)
		}
		if line.YErrors != nil {
			bars := plotter.YErrorBars{XYs: line.XYs, YErrors: line.YErrors, LineStyle: curve.LineStyle, CapWidth: 8}
			figure.Add(&bars)
		}
		if line.Name != "" {
			figure.Legend.Add(words.Line(line.Name), curve)
		}
	}
	p.setAxes(&figure.X, &figure.Y)
	return figure, nil
}

// setAxes names any categories. It starts y at 0, unless their values differ so much that it must be logarithmic.
func (p Plot) setAxes(x, y *plot.Axis) {
	const widestLinear, mostLevelLetters = 50, 120
	x.Tick.Marker, y.Tick.Marker = plot.TickerFunc(roundTicks), plot.TickerFunc(roundTicks)
	x.Max, y.Max = max(x.Max, x.Min+1), max(y.Max, 1)
	if p.Categories != nil && y.Min > 0 && y.Max > widestLinear*y.Min {
		y.Scale, y.Tick.Marker = plot.LogScale{}, plot.LogTicks{Prec: -1}
		y.Label.Text += " (a logarithmic scale)"
	} else {
		y.Min = 0
	}
	if p.Categories == nil {
		return
	}
	var names plot.ConstantTicks
	for i, name := range p.Categories {
		names = append(names, plot.Tick{Value: float64(i), Label: fmt.Sprintf("%.40s", words.Line(name))})
		if len(name)*len(p.Categories) > mostLevelLetters {
			x.Tick.Label.Rotation, x.Tick.Label.XAlign = math.Pi/4, draw.XRight
		}
	}
	x.Min, x.Max, x.Tick.Marker = -0.5, float64(len(names))-0.5, names
}

// roundTicks marks an axis at round whole numbers. The library's own ticks are too few to read values from.
func roundTicks(least, most float64) (ticks []plot.Tick) {
	const mostGaps = 7
	unit := max(math.Pow10(int(math.Log10((most-least)/mostGaps))), 1)
	gap := unit
	for _, factor := range []float64{2, 5, 10} {
		if (most-least)/gap > mostGaps {
			gap = factor * unit
		}
	}
	for i := math.Ceil(least / gap); i*gap <= most && len(ticks) <= mostGaps; i++ {
		value, _ := big.NewFloat(i * gap).Int(nil)
		ticks = append(ticks, plot.Tick{Value: i * gap, Label: words.Brief(value)})
	}
	return ticks
}
