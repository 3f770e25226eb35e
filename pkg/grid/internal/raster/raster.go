// Package raster turns squares of bit planes into a byte for each cell, or for
// each block of cells. Engines draw through it.
package raster

import (
	"image"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// margin is the spare bytes around a Raster, so that squares need no clipping.
const margin = simd.Side

// A Raster has a byte for each block of 2^Shift × 2^Shift cells. With Shift 0 it
// is the cell's state, and otherwise how full the block is, up to simd.Full.
type Raster struct {
	Width, Height int
	Shift         uint
	stride        int
	bytes         []uint8
}

// Reset sizes and clears the raster, reusing its memory.
func (r *Raster) Reset(width, height int, shift uint) {
	r.Width, r.Height = width, height
	r.Shift = shift
	r.stride = width + margin
	size := r.index(0, height+margin)
	if cap(r.bytes) < size {
		r.bytes = make([]uint8, size)
		return
	}
	r.bytes = r.bytes[:size]
	clear(r.bytes[r.index(0, 0):r.index(0, height)])
}

func (r *Raster) index(x, y int) int { return (y+margin)*r.stride + x + margin }

// Row returns one row of blocks.
func (r *Raster) Row(y int) []uint8 { return r.bytes[r.index(0, y):][:r.Width:r.Width] }

// Overlaps reports whether a square of blocks at (x, y) is partly in the raster.
func (r *Raster) Overlaps(x, y, side int64) bool {
	return x > -side && y > -side && x < int64(r.Width) && y < int64(r.Height)
}

// Scratch is the working memory of Draw. Each goroutine that draws needs its own.
type Scratch struct {
	Square   Square // for the caller to fill
	Occupied simd.Plane
}

// Draw puts the top-left of the scratch square at block (x, y). The square must overlap the
// raster, and Shift must be at most 6.
func (r *Raster) Draw(x, y int, rule *logic.Encoding, scratch *Scratch) {
	out := r.bytes[r.index(x, y):]
	square := &scratch.Square
	switch {
	case rule.Planes == 1:
		simd.Shade(out, r.stride, square.Planes[0], r.Shift)
	case r.Shift > 0:
		for y := range scratch.Occupied {
			scratch.Occupied[y] = square.Occupied(y)
		}
		simd.Shade(out, r.stride, &scratch.Occupied, r.Shift)
	default:
		simd.States(out, r.stride, square.Planes[:rule.Planes], rule.States)
	}
}

// DrawCounts is Draw for a square that has been counted. Shift must be at least simd.CountsShift.
func (r *Raster) DrawCounts(x, y int, counts *simd.Counts) {
	counts.Shade(r.bytes[r.index(x, y):], r.stride, r.Shift)
}

// Copy repeats a square of blocks that has been drawn. Both places must be wholly in the raster.
func (r *Raster) Copy(to, from image.Point, side int) {
	target, source := r.index(to.X, to.Y), r.index(from.X, from.Y)
	for range side {
		copy(r.bytes[target:target+side], r.bytes[source:])
		target += r.stride
		source += r.stride
	}
}
