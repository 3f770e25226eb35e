package simd

import (
	"image"
	"math/bits"
	"unsafe"
)

// A Patch is 8×8 cells in reading order.
type Patch = [PatchSide * PatchSide]uint8

// PatchSide is the width and height of a Patch.
const PatchSide = 8

// StepPatch moves the 4×4 cells in the middle of a patch two generations on. The rule must have a Lookup.
func (s *Stepper) StepPatch(cells *Patch) {
	const sixBySix, fourByFour = 0x007e7e7e7e7e7e00, 0x00003c3c3c3c0000
	w := s.walker
	w.walk(&w.between, cells, sixBySix, &w.inPatch)
	w.walk(cells, &w.between, fourByFour, &w.inPatch)
}

// StepAround computes the next states of the cells in seen, which has a bit for each, and of their neighbours.
// Seen must keep two cells from the patch's edges. It returns a bit for each change. The rule must have a Lookup.
func (s *Stepper) StepAround(next, cells *Patch, seen uint64) (changed uint64) {
	w := s.walker
	which := widened(seen)
	if w.seesCorners() {
		seen = which
	}
	which |= seen<<PatchSide | seen>>PatchSide
	w.walk(next, cells, which, &w.inPatch)
	for ; which != 0; which &= which - 1 {
		i := bits.TrailingZeros64(which) % 64
		if next[i] != cells[i] {
			changed |= which & -which
		}
	}
	return changed
}

func rowsOf(cells *Patch) *[PatchSide]uint64 { return (*[PatchSide]uint64)(unsafe.Pointer(cells)) }

// patchRows is how many rows ReadPatch fills.
const patchRows = PatchSide - 1

// ReadPatch fills all but the last row of a patch from a tile, which must have those rows. The first cell is (x, y).
func ReadPatch(cells *Patch, t *Tile, phase, planes int, x, y uint) {
	var a, b, c, d, e, f, g uint64 // unlike an array, these stay in registers
	add := func(codes, row uint64) uint64 { return 2*codes + spread[uint8(row>>(x%Side))] }
	for p := planes - 1; p >= 0; p-- {
		rows := (*[patchRows]uint64)(t.Plane(p, phase)[y:])
		a, b, c, d = add(a, rows[0]), add(b, rows[1]), add(c, rows[2]), add(d, rows[3])
		e, f, g = add(e, rows[4]), add(f, rows[5]), add(g, rows[6])
	}
	rows := rowsOf(cells)
	rows[0], rows[1], rows[2], rows[3], rows[4], rows[5], rows[6] = a, b, c, d, e, f, g
}

// AddToPatch lays a part of a tile on empty cells of a patch, with its top-left at some place.
func AddToPatch(cells *Patch, at image.Point, t *Tile, phase, planes int, part image.Rectangle) {
	var read Patch
	top := min(part.Min.Y, Side-patchRows)
	ReadPatch(&read, t, phase, planes, uint(part.Min.X), uint(top))
	columns := uint64(1)<<uint(8*part.Dx()) - 1
	for y, row := range rowsOf(&read)[part.Min.Y-top : part.Max.Y-top] {
		rowsOf(cells)[at.Y+y] |= row & columns << uint(8*at.X)
	}
}
