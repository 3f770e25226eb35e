package ui

import (
	"image"
	"math"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Picture is rows of pixels, all of one length. Rows may share their memory.
type Picture [][]render.Color

// PictureOf returns one that shares a canvas's pixels.
func PictureOf(c *render.Canvas) Picture {
	rows := make(Picture, c.Height)
	for y := range rows {
		rows[y] = c.Pix[y*c.Stride:][:c.Width]
	}
	return rows
}

// Picture copies one that has the size of a box, without the pixels that an Outline of some radius leaves outside.
func (p *Painter) Picture(box image.Rectangle, picture Picture, radius int) {
	corner := p.cornerOf(box, radius)
	shown := box.Intersect(p.clip).Intersect(p.Canvas.Bounds())
	part := p.Canvas.Part(shown)
	for i := range part.Height {
		row := part.Pix[i*part.Stride:][:part.Width]
		y := shown.Min.Y - box.Min.Y + i
		inset := 0
		if fromEdge := min(y, box.Dy()-1-y); fromEdge < corner {
			reach, down := float64(corner)-0.5, float64(corner-fromEdge)-0.5
			inset = corner - int(math.Sqrt(reach*reach-down*down)+0.5)
		}
		if from, to := max(box.Min.X+inset, shown.Min.X), min(box.Max.X-inset, shown.Max.X); from < to {
			copy(row[from-shown.Min.X:to-shown.Min.X], picture[y][from-box.Min.X:])
		}
	}
}
