// Package chart draws line charts, with axes and a legend.
package chart

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Point is one value. Low and High, unless they are equal, are the ends of a bar that shows its spread.
type Point struct{ X, Y, Low, High float64 }

// A Line is some points, from left to right. One that has a name is in the legend.
type Line struct {
	Name   string
	Points []Point
}

// A Plot is some lines on one pair of axes.
type Plot struct {
	XLabel, YLabel string
	// Categories, unless it is nil, names the values of X from 0 up. Each point then gets a mark.
	Categories []string
	// Apart leaves the points unjoined, because their order means nothing.
	Apart bool
	Lines []Line
}

const (
	paper, ink, dim, faint render.Color = 0xffffffff, 0xff202020, 0xff666666, 0xffe4e4e4

	width, headHeight         = 1100, 76
	leastForAll, leastForEach = 600, 200 // the heights of the plots
	margin, legendWidth       = 24, 420
)

// colors are Okabe and Ito's, which people with any colour blindness can tell apart, and then some more.
var colors = []render.Color{
	0xff0072b2, 0xffe69f00, 0xff009e73, 0xffd55e00, 0xffcc79a7, 0xff56b4e9, 0xff000000,
	0xff8a7f00, 0xff7b3294, 0xff888888,
}

// Draw draws some plots, one above another, under a title.
func Draw(title, subtitle string, plots ...Plot) *render.Canvas {
	p := ui.NewPainter(render.Theme{Background: paper, Panel: paper, Text: ink}, 1.25)
	p.Canvas = render.NewCanvas(width, headHeight+max(leastForAll, leastForEach*len(plots)))
	p.Fill(p.Bounds(), paper)
	p.Heading(image.Rect(margin, 14, width-margin, 44), words.Line(title))
	p.Text(image.Rect(margin, 44, width-margin, 66), words.Line(subtitle), dim)
	room := image.Rect(margin, headHeight, width-margin, p.Height-margin/2)
	legend := 0
	for _, plot := range plots {
		for _, line := range plot.Lines {
			if line.Name != "" {
				legend = max(legend, min(p.Body.Width(line.Name)+50, legendWidth))
			}
		}
	}
	each := room.Dy() / len(plots)
	for _, plot := range plots {
		box := ui.Cut(&room, each)
		plot.drawLegend(p, ui.CutRight(&box, legend))
		plot.draw(p, box)
	}
	return p.Canvas
}

func (plot Plot) drawLegend(p *ui.Painter, room image.Rectangle) {
	ui.Cut(&room, p.Line()+8)
	ui.CutLeft(&room, 16)
	for i, line := range plot.Lines {
		if row := ui.Cut(&room, p.Line()+4); line.Name != "" && row.Dy() > p.Line() {
			swatch := ui.CutLeft(&row, 26)
			middle := ui.Middle(swatch).Y
			p.Fill(image.Rect(swatch.Min.X, middle-2, swatch.Max.X-8, middle+2), colors[i%len(colors)])
			p.Text(row, words.Line(line.Name), ink)
		}
	}
}

func (plot Plot) draw(p *ui.Painter, room image.Rectangle) {
	across, up := plot.axes()
	if up.isLogarithmic {
		plot.YLabel += " (a logarithmic scale)"
	}
	p.Text(ui.Cut(&room, p.Line()+8), plot.YLabel, ink)
	p.CentredText(ui.CutBottom(&room, p.Line()), words.Line(plot.XLabel), ink)
	ticks := ui.CutBottom(&room, p.Line()+6)
	labels := ui.CutLeft(&room, 64)
	room.Min.Y += 8
	room.Max.X -= 24

	x := func(value float64) float64 { return float64(room.Min.X) + across.share(value)*float64(room.Dx()) }
	y := func(value float64) float64 { return float64(room.Max.Y) - up.share(value)*float64(room.Dy()) }
	for _, t := range up.ticks {
		at := int(y(t.value))
		p.Fill(image.Rect(room.Min.X, at, room.Max.X, at+1), faint)
		p.Right(image.Rect(labels.Min.X-margin, at-10, labels.Max.X-8, at+10), t.label, dim)
	}
	reach := max(room.Dx()/len(across.ticks)/2-3, 20)
	for i, t := range across.ticks {
		at := int(x(t.value))
		p.Fill(image.Rect(at, room.Max.Y, at+1, room.Max.Y+5), dim)
		if i%(len(across.ticks)*2*reach/room.Dx()+1) == 0 {
			p.CentredText(image.Rect(at-reach, ticks.Min.Y+6, at+reach, ticks.Max.Y), words.Line(t.label), dim)
		}
	}
	p.Fill(image.Rect(room.Min.X, room.Max.Y, room.Max.X, room.Max.Y+1), dim)
	p.Fill(image.Rect(room.Min.X, room.Min.Y, room.Min.X+1, room.Max.Y), dim)
	for i, line := range plot.Lines {
		plot.drawLine(p, line, colors[i%len(colors)], x, y)
	}
}

// drawLine draws a line, with its marks and its bars. x and y convert values to pixels.
func (plot Plot) drawLine(p *ui.Painter, line Line, color render.Color, x, y func(float64) float64) {
	const thickness, markWidth, barThickness, barReach = 1.8, 9, 1.2, 5
	var path []ui.Vertex
	for _, point := range line.Points {
		at := ui.Vertex{X: x(point.X), Y: y(point.Y)}
		path = append(path, at)
		if plot.Categories != nil || len(line.Points) <= 2 {
			p.Polyline([]ui.Vertex{at}, markWidth, color)
		}
		if point.Low == point.High {
			continue
		}
		p.Polyline([]ui.Vertex{{X: at.X, Y: y(point.Low)}, {X: at.X, Y: y(point.High)}}, barThickness, color)
		for _, end := range []float64{y(point.Low), y(point.High)} {
			p.Polyline([]ui.Vertex{{X: at.X - barReach, Y: end}, {X: at.X + barReach, Y: end}}, barThickness, color)
		}
	}
	if !plot.Apart {
		p.Polyline(path, thickness, color)
	}
}
