package raster

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A block of many cells takes the state of one of them. Over many blocks, each state then shows about as often as it
// occurs, which neither the commonest nor the highest state would do. But under a History rule, a live cell comes
// before those next to it in a small block, or it would be lost in its trail.

// sampleSmall writes a state for each block of 2^shift × 2^shift cells. Shift must be from 1 to 3.
//
// It works on a whole row of blocks at once. It first folds their rows of cells into one, and then folds each block's
// columns into its first. At each fold, a cell takes the place of an empty one.
func (r *Raster) sampleSmall(out []uint8, rule *logic.Encoding, s *Square) {
	shift := r.Shift
	side := 1 << shift
	planes := s.Planes[:rule.Planes]
	var keptRows, offeredRows [logic.MaxPlanes]uint64
	kept, offered := keptRows[:len(planes)], offeredRows[:len(planes)]
	for top := 0; top < simd.Side; top += side {
		for p, plane := range planes {
			kept[p], offered[p] = plane[top], plane[top+1]
		}
		occupied := fold(kept, offered, r.preferred(offered))
		for y := top + 2; y < top+side; y++ {
			for p, plane := range planes {
				offered[p] = plane[y]
			}
			occupied = fold(kept, offered, 0)
		}
		if occupied == 0 {
			continue
		}
		for distance := 1; distance < side; distance *= 2 {
			for p, row := range kept {
				offered[p] = row >> distance
			}
			var preferred uint64
			if distance == 1 {
				preferred = r.preferred(offered)
			}
			fold(kept, offered, preferred)
		}
		writeStates(out[top>>shift*r.stride:], kept, shift, rule.States)
	}
}

// preferred returns the cells of a row that come before their neighbours, given the row in each plane.
func (r *Raster) preferred(rows []uint64) uint64 {
	if !r.hasTrails {
		return 0
	}
	cells := rows[0]
	for _, row := range rows[1:] {
		cells &^= row
	}
	return cells
}

// fold puts offered cells in the place of kept ones that are empty, and wherever they are preferred.
// It returns the cells that are then occupied.
func fold(kept, offered []uint64, preferred uint64) (occupied uint64) {
	var stays uint64
	for _, row := range kept {
		stays |= row &^ preferred
	}
	for p, row := range offered[:len(kept)] {
		kept[p] = kept[p]&stays | row&^stays
		occupied |= kept[p]
	}
	return occupied
}

// writeStates writes the state of every 2^shift-th cell of a row, given the row in each plane.
func writeStates(out []uint8, rows []uint64, shift uint, states []uint8) {
	const everyLane = 0x0001000100010001 // a code can have nine bits, so a word holds four
	apart := 16 >> shift
	out = out[:4*apart]
	for i := range apart {
		var codes uint64
		for p, row := range rows {
			codes |= row >> (i << (shift & 3) & 15) & everyLane << (p & 15)
		}
		out[i] = states[uint16(codes)]
		out[i+apart] = states[uint16(codes>>16)]
		out[i+2*apart] = states[uint16(codes>>32)]
		out[i+3*apart] = states[codes>>48]
	}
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
// The raster must have states, and its Shift must be at most 6.
func (r *Raster) DrawStates(x, y int, rule *logic.Encoding, square *Square) {
	start := r.index(x, y)
	if r.Shift < simd.CountsShift {
		r.sampleSmall(r.states[start:], rule, square)
		return
	}
	side := 1 << r.Shift
	for row := range simd.Side / side {
		for column := range simd.Side / side {
			if i := start + row*r.stride + column; r.bytes[i] != 0 {
				r.states[i] = rule.States[square.Sample(column*side, row*side, side)]
			}
		}
	}
}
