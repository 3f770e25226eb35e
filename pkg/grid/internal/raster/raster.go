// Package raster turns squares of bit planes into a byte for each cell, or for
// each block of cells. Engines draw through it.
package raster

import (
	"encoding/binary"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/logic"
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
	occupied  simd.Plane
	stateBits [fewStateBits]simd.Plane
	spread    [simd.Side * simd.Side]uint8
}

// Draw puts a square's top-left at block (x, y). The square must overlap the
// raster, and Shift must be at most 6.
func (r *Raster) Draw(x, y int, square *Square, rule *logic.Encoding, scratch *Scratch) {
	out := r.bytes[r.index(x, y):]
	switch {
	case rule.Planes == 1:
		simd.Shade(out, r.stride, square.Planes[0], r.Shift)
	case r.Shift > 0:
		for y := range scratch.occupied {
			scratch.occupied[y] = square.Occupied(y)
		}
		simd.Shade(out, r.stride, &scratch.occupied, r.Shift)
	case len(rule.Codes) <= 1<<fewStateBits:
		r.drawFewStates(out, square, rule, scratch)
	default:
		r.drawStates(out, square, rule)
	}
}

const fewStateBits = 4

// drawFewStates works out each bit of the states a row at a time, and then spreads those into bytes.
func (r *Raster) drawFewStates(out []uint8, square *Square, rule *logic.Encoding, scratch *Scratch) {
	stateBits := &scratch.stateBits
	spread := &scratch.spread
	clear(stateBits[:])
	for state, code := range rule.Codes[1:] {
		match := *square.Planes[bits.TrailingZeros16(code)]
		for p, plane := range square.Planes[:rule.Planes] {
			flip := uint64(code>>p&1) - 1 // all ones where the code has a 0
			for y := range match {
				match[y] &= plane[y] ^ flip
			}
		}
		for set := uint(state + 1); set != 0; set &= set - 1 {
			plane := &stateBits[bits.TrailingZeros(set)]
			for y := range match {
				plane[y] |= match[y]
			}
		}
	}
	simd.Shade(out, r.stride, &stateBits[0], 0)
	for bit := 1; 1<<bit < len(rule.Codes); bit++ {
		simd.Shade(spread[:], simd.Side, &stateBits[bit], 0)
		for y := range simd.Side {
			to := (*[simd.Side]uint8)(out[y*r.stride:])
			from := (*[simd.Side]uint8)(spread[y*simd.Side:])
			for x := 0; x <= simd.Side-8; x += 8 {
				binary.LittleEndian.PutUint64(to[x:], binary.LittleEndian.Uint64(to[x:])|binary.LittleEndian.Uint64(from[x:])<<(bit&7))
			}
		}
	}
}

func (r *Raster) drawStates(out []uint8, square *Square, rule *logic.Encoding) {
	for y := range simd.Side {
		occupied := square.Occupied(y)
		for x := 0; occupied>>x != 0; x += 8 {
			// A code can have nine bits, so the lowest is kept apart.
			low, high := square.Planes[0][y]>>x, uint64(0)
			for p, plane := range square.Planes[1:rule.Planes] {
				high |= simd.Spread(uint8(plane[y]>>x)) << p
			}
			var states uint64
			for i := range 8 {
				states |= uint64(rule.States[high>>(8*i)&0xff<<1|low>>i&1]) << (8 * i)
			}
			binary.LittleEndian.PutUint64(out[y*r.stride+x:], states)
		}
	}
}
