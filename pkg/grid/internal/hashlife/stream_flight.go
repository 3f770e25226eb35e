package hashlife

import "github.com/sdllife/sdllife/pkg/internal/simd"

// fly returns the result of a square in which ships only fly past each other. It reports false for any other.
func (e *streamEngine) fly(both layers, level int) (result layers, ok bool) {
	if !e.isFull(level) {
		return result, false
	}
	if both.forward == 0 || both.backward == 0 {
		id := both.forward | both.backward
		directions := e.motionOf(id, level)
		if directions == 0 {
			return result, false
		}
		d := directions.first()
		if d.isBackward() {
			return layers{backward: e.moved(id, level, d)}, true
		}
		return layers{forward: e.moved(id, level, d)}, true
	}
	directions := e.motionOf(both.forward, level) & forwardMotion
	if directions != 0 {
		directions &= e.motionOf(both.backward, level).reversed()
	}
	if directions == 0 {
		return result, false
	}
	d := directions.first()
	if !e.lanesAreApart(both, level, d) {
		return result, false
	}
	return layers{e.moved(both.forward, level, d), e.moved(both.backward, level, d.opposite())}, true
}

// moved returns the result of a node that only moves. In the node's step, a ship covers
// an eighth of the result's side for each cell that it covers in a period.
func (s *store) moved(id ID, level int, d direction) ID {
	const middle = 4
	v := velocities[d]
	return s.squareAtEighths(s.nodes[id].key(), level-1, uint(middle-v.x), uint(middle-v.y))
}

// squareAtEighths returns the square of a level that starts some eighths of the way into the first of 2×2 such squares.
func (s *store) squareAtEighths(k key, level int, x, y uint) ID {
	if level == leafLevel {
		return s.shiftLeaves(k.quarters(), x*simd.LeafSide/8, y*simd.LeafSide/8)
	}
	var nine [9]key
	s.nineSquares(&nine, k)
	first := y/4*3 + x/4
	if x%4 == 0 && y%4 == 0 {
		return s.joinKey(nine[first])
	}
	quarter := func(cover key) ID {
		if cover == (key{}) {
			return 0
		}
		return s.squareAtEighths(cover, level-1, x%4*2, y%4*2)
	}
	north := pair(quarter(nine[first]), quarter(nine[first+1]))
	return s.joinKey(key{north, pair(quarter(nine[first+3]), quarter(nine[first+4]))})
}
