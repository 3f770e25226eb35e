package simd

import "github.com/sdllife/sdllife/pkg/internal/logic"

// LeafSide is the width and height of a leaf, in cells.
const LeafSide = 16

// A Leaf is one plane of a quadtree's smallest square. Bit x of word y is the cell (x, y).
type Leaf [LeafSide]uint16

// StepLeaves runs the square that four leaves make for 1 to 8 generations, and
// writes its middle to out. Each argument has one Leaf for each plane.
func (s *Stepper) StepLeaves(out, nw, ne, sw, se []Leaf, generations int) {
	if s.rule.Life {
		kernels.lifeLeaves(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
		return
	}
	for p := range out {
		(*Square)(s.tile.Plane(p, 0)[:]).Join(&nw[p], &ne[p], &sw[p], &se[p])
	}
	for i := range generations {
		// Only rows that can still reach the middle matter, and Step adds one each side.
		margin := 9 - (generations - 1 - i)
		s.Step(s.tile, i&1, 1<<(32-margin)-1<<margin, 0)
	}
	for p := range out {
		for y := range out[p] {
			out[p][y] = uint16(s.tile.Plane(p, generations&1)[8+y] >> 8)
		}
	}
}

// LeavesTime estimates the nanoseconds that StepLeaves takes for 8 generations.
func LeavesTime(rule *logic.Transition) float64 {
	if rule.Life {
		return 100 * kernels.rowTime
	}
	return 8 * StepTime(rule, 24)
}

// A Square is one plane of 2×2 leaves, with a word for each row.
type Square [2 * LeafSide]uint64

// Join fills the square from four leaves.
func (rows *Square) Join(nw, ne, sw, se *Leaf) {
	for y := range LeafSide {
		rows[y] = uint64(nw[y]) | uint64(ne[y])<<LeafSide
		rows[LeafSide+y] = uint64(sw[y]) | uint64(se[y])<<LeafSide
	}
}

// StepSquare runs a square under a rule with two states. Each generation makes one more cell wrong at every edge.
func (s *Stepper) StepSquare(rows *Square, generations int) {
	copy(s.tile.Plane(0, 0)[:], rows[:])
	for i := range generations {
		s.Step(s.tile, i&1, 1<<(len(rows)-1)-1, 0)
	}
	copy(rows[:], s.tile.Plane(0, generations&1)[:])
}
