package hashlife

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A flight is what is known of a node that moves, for one direction.
type flight struct {
	extent      [1]span // holds all its lanes
	first, last uint32  // its part of streamEngine.spans, if it has more than one span
	moved       ID      // its result, or 0 if that is not known or is empty
	direction   direction
	hasLanes    bool
}

// flightOf returns the flight of a node whose motion is known. It is valid until the next call.
func (e *streamEngine) flightOf(id ID, d direction) *flight {
	n := &e.nodes[id]
	if n.result() == 0 || e.flights[n.result()].direction != d {
		n.setResult(ID(len(e.flights)), n.step())
		e.flights = append(e.flights, flight{direction: d})
		e.extraBytes += 2 * int64(unsafe.Sizeof(flight{})) // with room to grow
	}
	return &e.flights[n.result()]
}

// flyAll records the results of the squares in which ships only fly past each other. It returns the other squares.
func (e *streamEngine) flyAll(squares []layers, level int) (others []layers) {
	ids := e.frame(level).flying[:0]
	for _, both := range squares {
		ids = append(ids, both.forward)
	}
	e.ensureMotions(ids, level)
	ids = ids[:0]
	for _, both := range squares {
		if e.motionOf(both.forward) != 0 {
			ids = append(ids, both.backward)
		}
	}
	e.ensureMotions(ids, level)

	others = squares[:0]
	for _, both := range squares {
		if result, flown := e.fly(both, level); flown {
			e.addResult(&e.fullResults, both, result)
		} else {
			others = append(others, both)
		}
	}
	return others
}

// fly returns the result of a square in which ships only fly past each other. It reports false for any other square.
func (e *streamEngine) fly(both layers, level int) (result layers, ok bool) {
	if both.forward == 0 || both.backward == 0 {
		id := both.forward | both.backward
		directions := e.motionOf(id)
		if directions == 0 {
			return result, false
		}
		d := directions.first()
		if d.isBackward() {
			return layers{backward: e.moved(id, level, d)}, true
		}
		return layers{forward: e.moved(id, level, d)}, true
	}
	directions := e.motionOf(both.forward) & forwardMotion
	if directions != 0 {
		directions &= e.motionOf(both.backward).reversed()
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
func (e *streamEngine) moved(id ID, level int, d direction) ID {
	const middle = 4
	f := e.flightOf(id, d)
	if v := velocities[d]; f.moved == 0 {
		f.moved = e.squareAtEighths(e.nodes[id].key(), level-1, uint(middle-v.x), uint(middle-v.y))
	}
	return f.moved
}

// squareAtEighths returns the square of a level that starts x and y eighths into the first of the four in k.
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
