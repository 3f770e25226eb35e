// Package render turns cells into pixels, in pure Go.
//
// A Camera says what is in view, a grid.Snapshot holds those cells, and a
// Renderer draws them on a Canvas in a Theme's colours. The cost of a frame depends on its
// pixels, and not on the population. Package window shows a canvas on screen.
package render

import (
	"image"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/render/internal/enlarge"
)

// A Canvas is a rectangle of opaque pixels. It may be a window's own memory.
type Canvas struct {
	Pix           []Color // the pixel (x, y) is Pix[y*Stride+x]
	Stride        int
	Width, Height int

	// Frame is set only on the canvas of an accelerated window. A Renderer may then leave large cells for the GPU to
	// enlarge, and Pix will not have them: paint and read such a canvas through its methods.
	Frame *enlarge.Frame
}

// NewCanvas returns a canvas with memory of its own.
func NewCanvas(width, height int) *Canvas {
	return &Canvas{Pix: make([]Color, width*height), Stride: width, Width: width, Height: height}
}

// Bounds returns the rectangle of all its pixels.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.Width, c.Height) }

func (c *Canvas) row(y int) []Color { return c.Pix[y*c.Stride:][:c.Width] }

// clip returns the part of a rectangle that is on the canvas. Call it before painting or
// reading those pixels: it fills in any cells that were left for the GPU.
func (c *Canvas) clip(r image.Rectangle) image.Rectangle {
	r = r.Intersect(c.Bounds())
	if c.Frame != nil && c.Frame.Active && !r.Empty() {
		c.Frame.Patch(r, asWords(c.Pix), c.Stride)
	}
	return r
}

func asWords(colors []Color) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.SliceData(colors)), len(colors))
}

// Part returns a canvas that shares the pixels of a rectangle, clipped to this one.
func (c *Canvas) Part(r image.Rectangle) *Canvas {
	r = c.clip(r)
	return &Canvas{Pix: c.Pix[r.Min.Y*c.Stride+r.Min.X:], Stride: c.Stride, Width: r.Dx(), Height: r.Dy()}
}

// Fill paints a rectangle, blending if the colour is not opaque.
func (c *Canvas) Fill(r image.Rectangle, color Color) {
	r = c.clip(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		switch row := c.row(y)[r.Min.X:r.Max.X]; {
		case color < opaque:
			for x, under := range row {
				row[x] = blend(under, color, uint32(color>>24))
			}
		case y == r.Min.Y:
			for x := range row {
				row[x] = color
			}
		default:
			copy(row, c.row(r.Min.Y)[r.Min.X:])
		}
	}
}

// Stencil paints through a mask whose bounds are moved by an offset.
func (c *Canvas) Stencil(mask *image.Alpha, offset image.Point, color Color) {
	r := c.clip(mask.Rect.Add(offset))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y)[r.Min.X:r.Max.X]
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:len(row)] {
			row[x] = blend(row[x], color, uint32(cover)*uint32(color>>24)/255)
		}
	}
}

// Image returns a copy of the pixels.
func (c *Canvas) Image() *image.RGBA {
	picture := image.NewRGBA(c.clip(c.Bounds()))
	for y := range c.Height {
		for x, color := range c.row(y) {
			rgba := []uint8{uint8(color >> 16), uint8(color >> 8), uint8(color), 0xff}
			copy(picture.Pix[picture.PixOffset(x, y):], rgba)
		}
	}
	return picture
}
