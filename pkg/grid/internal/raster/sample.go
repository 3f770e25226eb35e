package raster

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A block of many cells takes the state of one of them. Over many blocks, each state then shows about as often as it
// occurs, which neither the commonest nor the highest state would do. But under a History rule, a live cell comes
// before the others of a small block, or it would be lost in its trail.

// firstColumns has, for each shift, the first column of each block of a row.
var firstColumns = [simd.CountsShift]uint64{1: 0x5555555555555555, 2: 0x1111111111111111, 3: 0x0101010101010101}

// sampleSmall writes a state for each block of 2^shift × 2^shift cells. Shift must be from 1 to 3.
//
// It works on a whole row of blocks at once. It chooses a cell from each, and packs the chosen cells
// of each plane into the corner of a smaller one. A kernel then turns those into states.
func (r *Raster) sampleSmall(out []uint8, rule *logic.Encoding, scratch *Scratch) {
	shift := r.Shift
	planes, blocks := scratch.Square.Planes[:rule.Planes], simd.Side>>shift
	chosen := &scratch.Occupied
	if r.hasTrails {
		preferLive(chosen, planes, shift)
	}
	chooseFirst(chosen, shift)
	packed := scratch.packedPlanes[:len(planes)]
	for p, plane := range planes {
		packed[p] = &scratch.packed[p]
		pack(packed[p], plane, chosen, shift)
	}
	clear(scratch.states[:blocks*simd.Side])
	simd.States(scratch.states[:], simd.Side, packed, rule.States)
	for y := range blocks {
		copy(out[y*r.stride:][:blocks], scratch.states[y*simd.Side:])
	}
}

// anyIn returns the first column of each block that has some of a row's cells.
func anyIn(row uint64, shift uint) uint64 {
	for distance := uint(1); distance < 1<<shift; distance *= 2 {
		row |= row >> distance
	}
	return row & firstColumns[shift]
}

// preferLive drops the cells that are not in state 1 from the blocks that have some that are.
func preferLive(cells *simd.Plane, planes []*simd.Plane, shift uint) {
	side := 1 << shift
	live := *planes[0]
	for _, plane := range planes[1:] {
		for y, row := range plane {
			live[y] &^= row
		}
	}
	for top := 0; top < simd.Side; top += side {
		var columns uint64
		for _, row := range live[top : top+side] {
			columns |= row
		}
		blocks := anyIn(columns, shift) * (1<<side - 1)
		for y := top; y < top+side; y++ {
			cells[y] &= live[y] | ^blocks
		}
	}
}

// chooseFirst keeps one cell of each block: the topmost of its first column that has any.
func chooseFirst(cells *simd.Plane, shift uint) {
	side, firsts := 1<<shift, firstColumns[shift]
	lasts := firsts << (side - 1)
	for top := 0; top < simd.Side; top += side {
		rows := cells[top : top+side]
		var columns uint64
		for _, row := range rows {
			columns |= row
		}
		// Taking 1 from a block clears its lowest bit. Its last is set beforehand, so that nothing is borrowed.
		wanted := columns &^ ((columns | lasts) - firsts)
		for y, row := range rows {
			rows[y] = row & wanted
			wanted &^= row
		}
	}
}

// pack gives each block one bit in the top-left of another plane, which is set if it has a chosen cell of this one.
func pack(to, plane, chosen *simd.Plane, shift uint) {
	clear(to[:])
	for y, row := range plane {
		to[y>>(shift&3)] |= row & chosen[y]
	}
	for range shift {
		for y, row := range to[:simd.Side>>shift] {
			to[y] = evenBits(row | row>>1)
		}
	}
}

// evenBits gathers bits 0, 2, 4 and so on into the lower half of a word.
func evenBits(x uint64) uint64 {
	x &= 0x5555555555555555
	x = (x | x>>1) & 0x3333333333333333
	x = (x | x>>2) & 0x0f0f0f0f0f0f0f0f
	x = (x | x>>4) & 0x00ff00ff00ff00ff
	x = (x | x>>8) & 0x0000ffff0000ffff
	return (x | x>>16) & 0xffffffff
}

// Sample returns the code of the first occupied cell of a block, in reading order, or 0 if there is none.
func (s *Square) Sample(left, top, side int) int {
	columns := ^uint64(0) >> (simd.Side - side) << left
	for y := top; y < top+side; y++ {
		if cells := s.Occupied(y) & columns; cells != 0 {
			code, _ := s.Alike(bits.TrailingZeros64(cells), y)
			return code
		}
	}
	return 0
}

// DrawStates gives states to the blocks of a square whose shades have been drawn at block (x, y).
// The raster must have states, and its Shift must be from simd.CountsShift to 6.
func (r *Raster) DrawStates(x, y int, rule *logic.Encoding, square *Square) {
	start := r.index(x, y)
	side := 1 << r.Shift
	for row := range simd.Side / side {
		for column := range simd.Side / side {
			if i := start + row*r.stride + column; r.bytes[i] != 0 {
				r.states[i] = rule.States[square.Sample(column*side, row*side, side)]
			}
		}
	}
}
