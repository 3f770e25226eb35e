package hashlife

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// resultsOfLeaves gives the results of a batch of 32×32 squares.
func (e *streamEngine) resultsOfLeaves(out, squares []layers) {
	for i, both := range squares {
		e.stepLayers(&e.stepped[2*i], &e.stepped[2*i+1], both)
	}
	e.internStepped(idsOf(out))
}

// stepLayers merges the layers of a square, steps them, and sorts the cells of the middle.
func (e *streamEngine) stepLayers(forward, backward *simd.Leaf, both layers) {
	merged := e.fresh[:4]
	for i := range merged {
		a := words(&e.leaves[e.nodes[both.forward].quarters[i]&^leafBit])
		b := words(&e.leaves[e.nodes[both.backward].quarters[i]&^leafBit])
		*words(&merged[i]) = [4]uint64{a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]}
	}
	cells, later, last := &e.cells[0], &e.cells[1], &e.cells[2] // a period apart
	cells.Join(&merged[0], &merged[1], &merged[2], &merged[3])
	*later = *cells
	later.StepLife(shipPeriod)
	periods := 2
	if e.layersExponent == onlySort {
		periods = 0
		last = cells
	} else {
		*last = *later
		last.StepLife(shipPeriod)
	}
	ships := backwardShips(cells, later, last, periods)
	for i := range ships {
		all := twoRows(last, leafMargin+2*i)
		putMiddles(forward[2*i:], all&^ships[i])
		putMiddles(backward[2*i:], all&ships[i])
	}
}

// leafMargin is the cells of a square on each side of its middle.
const leafMargin = simd.LeafSide / 2

func putMiddles(out []uint16, rows uint64) {
	out[1], out[0] = uint16(rows>>(32+leafMargin)), uint16(rows>>leafMargin)
}

// backwardShips returns the cells in the middle rows of last around which everything moves
// backward. The square later is one period after cells, and last is 0 or 2 periods after.
// All squares that see a ship agree on it, so its parts stay together.
func backwardShips(cells, later, last *simd.Square, periods int) (ships [simd.LeafSide / 2]uint64) {
	const middle = (1<<simd.LeafSide - 1) << leafMargin * inBothRows
	for _, v := range velocities[4:] {
		for i := range ships {
			// These cells of the last square come from others of the later one, if they are moving.
			y := leafMargin + 2*i
			from, shift := y-(periods-1)*v.y, (periods-1)*v.x
			undisturbed := twoRows(later, from) &^ disturbed(cells, later, from, v)
			candidates := twoRows(last, y) & middle & bits.RotateLeft64(undisturbed, shift)
			if candidates == 0 {
				continue
			}
			above, below := disturbed(cells, later, from-2, v), disturbed(cells, later, from+2, v)
			wrong := around(above, disturbed(cells, later, from, v), below)
			candidates &^= bits.RotateLeft64(wrong, shift)
			if candidates == 0 {
				continue
			}
			// Still stripes are also the same when they are shifted.
			changed := func(y int) uint64 { return twoRows(cells, y) ^ twoRows(later, y) }
			ships[i] |= candidates & bits.RotateLeft64(around(changed(from-2), changed(from), changed(from+2)), shift)
		}
	}
	return ships
}

// around returns the cells of two rows that are within two of a set cell, given the two rows above and below.
func around(above, rows, below uint64) uint64 {
	near := above | rows | below | above>>32 | bits.RotateLeft64(rows, 32) | below<<32
	near |= near<<1 | near>>1
	return near | near<<1 | near>>1
}
