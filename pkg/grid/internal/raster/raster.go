// Package raster turns squares of bit planes into a byte for each cell, or for
// each block of cells. Engines draw through it.
package raster

import (
	"image"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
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
	states        []uint8 // of one cell in each block; empty if Shift is 0, or if the rule has only two
	hasTrails     bool    // the rule marks where live cells have been
}

// Reset sizes and clears the raster for the cells of a rule, reusing its memory.
func (r *Raster) Reset(width, height int, shift uint, rule family.Rule) {
	r.Width, r.Height = width, height
	r.Shift = shift
	r.stride = width + margin
	r.bytes = r.cleared(r.bytes)
	r.states = r.states[:0]
	if shift > 0 && rule.States() > 2 {
		r.hasTrails = rule.State(2).Role == family.Mark
		r.states = r.cleared(r.states)
	}
}

// cleared returns a byte for each block, in old memory if that is large enough.
func (r *Raster) cleared(old []uint8) []uint8 {
	size := r.index(0, r.Height+margin)
	if cap(old) < size {
		return make([]uint8, size)
	}
	clear(old[r.index(0, 0):r.index(0, r.Height)])
	return old[:size]
}

func (r *Raster) index(x, y int) int { return (y+margin)*r.stride + x + margin }

// Row returns one row of blocks.
func (r *Raster) Row(y int) []uint8 { return r.bytes[r.index(0, y):][:r.Width:r.Width] }

// HasStates reports whether each block has a state as well as a shade.
func (r *Raster) HasStates() bool { return len(r.states) > 0 }

// States returns the states of one row of blocks, or nil if they have none.
func (r *Raster) States(y int) []uint8 {
	if !r.HasStates() {
		return nil
	}
	return r.states[r.index(0, y):][:r.Width:r.Width]
}

// Overlaps reports whether a square of blocks at (x, y) is partly in the raster.
func (r *Raster) Overlaps(x, y, side int64) bool {
	return x > -side && y > -side && x < int64(r.Width) && y < int64(r.Height)
}

// Scratch is the working memory of Draw. Each goroutine that draws needs its own.
type Scratch struct {
	Square       Square // for the caller to fill
	Occupied     simd.Plane
	packed       [logic.MaxPlanes]simd.Plane
	packedPlanes [logic.MaxPlanes]*simd.Plane // point to those
	states       [simd.Side * simd.Side]uint8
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
		scratch.Occupied = *square.Planes[0]
		for _, plane := range square.Planes[1:rule.Planes] {
			for y, row := range plane {
				scratch.Occupied[y] |= row
			}
		}
		simd.Shade(out, r.stride, &scratch.Occupied, r.Shift)
	default:
		simd.States(out, r.stride, square.Planes[:rule.Planes], rule.States)
	}
	switch {
	case !r.HasStates():
	case r.Shift < simd.CountsShift:
		r.sampleSmall(r.states[r.index(x, y):], rule, scratch)
	default:
		r.DrawStates(x, y, rule, square)
	}
}

// DrawCounts draws the shades of a square that has been counted. Shift must be at least simd.CountsShift.
func (r *Raster) DrawCounts(x, y int, counts *simd.Counts) {
	counts.Shade(r.bytes[r.index(x, y):], r.stride, r.Shift)
}

// Copy repeats a square of blocks that has been drawn. Both places must be wholly in the raster.
func (r *Raster) Copy(to, from image.Point, side int) {
	target, source := r.index(to.X, to.Y), r.index(from.X, from.Y)
	for range side {
		copy(r.bytes[target:target+side], r.bytes[source:])
		if r.HasStates() {
			copy(r.states[target:target+side], r.states[source:])
		}
		target += r.stride
		source += r.stride
	}
}
