// Package render turns cells into pixels, in pure Go.
//
// A Camera says what is in view, a grid.Snapshot holds those cells, and a
// Renderer draws them on a Canvas in a Theme's colours. The cost of a frame
// follows its pixels, not the population. Package window shows a canvas on screen.
package render

import "image"

// A Canvas is a rectangle of opaque pixels. It may be a window's own memory.
type Canvas struct {
	Pix           []Color // the pixel (x, y) is Pix[y*Stride+x]
	Stride        int
	Width, Height int
}

// NewCanvas returns a canvas with memory of its own.
func NewCanvas(width, height int) *Canvas {
	return &Canvas{make([]Color, width*height), width, width, height}
}

// Bounds returns the rectangle of all its pixels.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.Width, c.Height) }

func (c *Canvas) row(y int) []Color { return c.Pix[y*c.Stride:][:c.Width] }

// Part returns a canvas that shares the pixels of a rectangle, clipped to this one.
func (c *Canvas) Part(r image.Rectangle) *Canvas {
	r = r.Intersect(c.Bounds())
	return &Canvas{c.Pix[r.Min.Y*c.Stride+r.Min.X:], c.Stride, r.Dx(), r.Dy()}
}

// Fill paints a rectangle, blending if the colour is not opaque.
func (c *Canvas) Fill(r image.Rectangle, color Color) {
	r = r.Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		switch row := c.row(y)[r.Min.X:r.Max.X]; {
		case color < opaque:
			for x, under := range row {
				row[x] = blend(under, color, uint32(color>>24))
			}
		case y == r.Min.Y:
			fill(row, color)
		default:
			copy(row, c.row(r.Min.Y)[r.Min.X:])
		}
	}
}

func fill(row []Color, color Color) {
	for x := range row {
		row[x] = color
	}
}

// Stencil paints through a mask whose bounds are moved by an offset.
func (c *Canvas) Stencil(mask *image.Alpha, offset image.Point, color Color) {
	r := mask.Rect.Add(offset).Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y)[r.Min.X:r.Max.X]
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:len(row)] {
			row[x] = blend(row[x], color, uint32(cover)*uint32(color>>24)/255)
		}
	}
}

// Image returns a copy of the pixels.
func (c *Canvas) Image() *image.RGBA {
	picture := image.NewRGBA(c.Bounds())
	for y := range c.Height {
		for x, color := range c.row(y) {
			copy(picture.Pix[picture.PixOffset(x, y):], []uint8{uint8(color >> 16), uint8(color >> 8), uint8(color), 0xff})
		}
	}
	return picture
}
