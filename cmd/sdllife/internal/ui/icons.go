package ui

import (
	"image"

	"golang.org/x/image/vector"

	"github.com/sdllife/sdllife/pkg/render"
)

// An Icon is a small picture. Icons are drawn from polygons, because the typeface lacks them.
type Icon uint8

// The icons.
const (
	Play Icon = iota
	Pause
	Step
	Back
	Minus
	Plus
	Fit
	Open
	Help
	Menu
	Cross
)

func box(left, top, right, bottom float32) []float32 {
	return []float32{left, top, right, top, right, bottom, left, bottom}
}

// shapes holds polygons on a grid of 12×12 units, as x, y, x, y and so on.
var shapes = map[Icon][][]float32{
	Play:  {{2, 0.5, 11.5, 6, 2, 11.5}},
	Pause: {box(2, 1, 5, 11), box(7, 1, 10, 11)},
	Step:  {{1.5, 1, 8.5, 6, 1.5, 11}, box(9, 1, 11, 11)},
	Back:  {{10.5, 1, 3.5, 6, 10.5, 11}, box(1, 1, 3, 11)},
	Minus: {box(1, 5, 11, 7)},
	Plus:  {box(1, 5, 11, 7), box(5, 1, 7, 5), box(5, 7, 7, 11)},
	Fit: {
		{0, 0, 4, 0, 4, 1, 1, 1, 1, 4, 0, 4}, {12, 0, 8, 0, 8, 1, 11, 1, 11, 4, 12, 4},
		{0, 12, 4, 12, 4, 11, 1, 11, 1, 8, 0, 8}, {12, 12, 8, 12, 8, 11, 11, 11, 11, 8, 12, 8}, box(4, 4, 8, 8),
	},
	Menu:  {box(0, 1, 12, 3), box(0, 5, 12, 7), box(0, 9, 12, 11)},
	Cross: {{3, 2, 6, 5, 9, 2, 10, 3, 7, 6, 10, 9, 9, 10, 6, 7, 3, 10, 2, 9, 5, 6, 2, 3}},
	Open:  {{0, 1, 4.5, 1, 6, 3, 12, 3, 12, 4, 0, 4}, box(0, 5, 12, 11)},
}

// Icon draws an icon in the middle of a rectangle.
func (p *Painter) Icon(r image.Rectangle, icon Icon, color render.Color) {
	if icon == Help {
		r.Min.X += (r.Dx() - p.Title.Width("?")) / 2
		p.write(p.Title, r, "?", color)
		return
	}
	side := p.Px(12)
	if p.icons[icon] == nil {
		outline := vector.NewRasterizer(side, side)
		unit := float32(side) / 12
		for _, points := range shapes[icon] {
			outline.MoveTo(points[0]*unit, points[1]*unit)
			for i := 2; i < len(points); i += 2 {
				outline.LineTo(points[i]*unit, points[i+1]*unit)
			}
			outline.ClosePath()
		}
		p.icons[icon] = maskOf(outline)
	}
	p.Stencil(p.icons[icon], r.Min.Add(r.Size().Sub(image.Pt(side, side)).Div(2)), color)
}
