package hashlife

import "github.com/sdllife/sdllife/pkg/internal/simd"

// onlySort is the exponent of a step that takes no generations, and only sorts the ships.
const onlySort = -1

// layersWork is the cost of one result.
const layersWork = 400

// isFull reports whether the step is as long as a square of some level allows.
func (e *streamEngine) isFull(level int) bool { return e.layersExponent >= level-2 }

func (e *streamEngine) tableFor(level int) *layersTable {
	if e.isFull(level) {
		return &e.fullResults
	}
	return &e.shortResults
}

// resultAfter returns the middle of a square after 2^exponent generations.
func (e *streamEngine) resultAfter(both layers, level, exponent int) layers {
	if exponent != e.layersExponent {
		e.layersExponent = exponent
		e.emptyTable(&e.shortResults)
		clear(e.cache[:])
	}
	return e.result(both, level)
}

// result returns the middle of a square after the step, or after as much of it as its level allows.
func (e *streamEngine) result(both layers, level int) layers {
	table := e.tableFor(level)
	if entry := table.slotOf(both); entry.square == both {
		return entry.result
	}
	var result layers
	flown := false
	if e.isFull(level) {
		result, flown = e.fly(both, level)
	}
	switch {
	case flown:
	case level == leafLevel+1:
		result = e.resultOfLeaves(both)
	default:
		result = e.resultOfNodes(both, level)
	}
	e.addResult(table, layersEntry{both, result})
	e.addWork(layersWork)
	return result
}

// resultOfNodes is store.stepNodes for layers.
func (e *streamEngine) resultOfNodes(both layers, level int) layers {
	var squares [9]layersKey
	forward, backward := e.nineSquares(both.forward), e.nineSquares(both.backward)
	for i := range squares {
		squares[i] = layersKey{forward[i], backward[i]}
	}
	var halfway [9]layers
	if e.isFull(level) {
		e.resultsOf(halfway[:], squares[:], level-1)
	} else { // a short step spends no time in its first half
		for i := range halfway {
			halfway[i] = layers{e.middle(forward[i].quarters(), level-1), e.middle(backward[i].quarters(), level-1)}
		}
	}
	for i, corner := range [4]int{0, 1, 3, 4} {
		squares[i] = keyOfLayers(halfway[corner], halfway[corner+1], halfway[corner+3], halfway[corner+4])
	}
	var results [4]layers
	e.resultsOf(results[:], squares[:4], level-1)

	squares[0] = keyOfLayers(results[0], results[1], results[2], results[3])
	e.joinLayers(results[:1], squares[:1])
	return results[0]
}

func keyOfLayers(nw, ne, sw, se layers) layersKey {
	return layersKey{
		key{pair(nw.forward, ne.forward), pair(sw.forward, se.forward)},
		key{pair(nw.backward, ne.backward), pair(sw.backward, se.backward)},
	}
}

// resultsOf gives the results of up to nine squares, whose keys it overwrites. It fetches what they all need before it waits for any.
func (e *streamEngine) resultsOf(out []layers, squares []layersKey, level int) {
	var places [9]int
	missed := 0
	for i := range squares {
		k := &squares[i]
		cached := e.cacheFor(k)
		out[i] = cached.result
		// Note it as the next miss. If it is a hit, the next key overwrites the note.
		miss := min(cached.forward.difference(k.forward)|cached.backward.difference(k.backward), 1)
		squares[missed] = *k
		places[missed] = i
		missed += int(miss)
	}
	var nodes [9]layers
	e.joinLayers(nodes[:missed], squares[:missed])
	table := e.tableFor(level)
	for _, both := range nodes[:missed] {
		e.touched += table.slots[table.home(both)].square.forward
	}
	for i, both := range nodes[:missed] {
		result := e.result(both, level)
		out[places[i]] = result
		*e.cacheFor(&squares[i]) = cachedLayers{squares[i], result}
	}
}

func (s *store) joinLayers(out []layers, squares []layersKey) {
	for i := range squares {
		s.keys[2*i], s.keys[2*i+1] = squares[i].forward, squares[i].backward
		s.hashes[2*i], s.hashes[2*i+1] = squares[i].forward.hash(), squares[i].backward.hash()
	}
	var ids [2 * 9]ID
	s.joinAll(ids[:2*len(out)], 0)
	for i := range out {
		out[i] = layers{ids[2*i], ids[2*i+1]}
	}
}

// nineSquares returns the overlapping squares of half a node's size, in reading order.
func (s *store) nineSquares(id ID) [9]key {
	q := s.split(id)
	nw, ne := s.nodes[q[0]].key(), s.nodes[q[1]].key()
	sw, se := s.nodes[q[2]].key(), s.nodes[q[3]].key()
	north, south := across(nw, ne), across(sw, se)
	return [9]key{nw, north, ne, down(nw, sw), down(north, south), down(ne, se), sw, south, se}
}

func (s *store) middles(both layers, level int) layers {
	return layers{s.middle(s.split(both.forward), level), s.middle(s.split(both.backward), level)}
}

// resultOfLeaves merges the layers, steps them, and sorts the cells.
func (e *streamEngine) resultOfLeaves(both layers) layers {
	cells := e.rowsOf(both.forward)
	for y, row := range e.rowsOf(both.backward) {
		cells[y] |= row
	}
	later := cells
	e.stepper.StepSquare(&later, shipPeriod)
	var ships simd.Square
	if e.layersExponent == onlySort {
		ships = backwardShips(&cells, &later, -1)
	} else { // the step is two periods
		ships = backwardShips(&cells, &later, 1)
		cells = later
		e.stepper.StepSquare(&cells, shipPeriod)
	}
	var forward, backward [1]simd.Leaf
	const margin = simd.LeafSide / 2
	for y := range simd.LeafSide {
		forward[0][y] = uint16(cells[margin+y] &^ ships[margin+y] >> margin)
		backward[0][y] = uint16(cells[margin+y] & ships[margin+y] >> margin)
	}
	return layers{e.intern(forward[:]), e.intern(backward[:])}
}

// fly returns the result of a square in which ships only fly past each other. It reports false for any other.
func (e *streamEngine) fly(both layers, level int) (result layers, ok bool) {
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
	return s.squareAtEighths(s.split(id), level-1, uint(middle-v.x), uint(middle-v.y))
}

// squareAtEighths returns the square of a level that starts some eighths of the way into the first of 2×2 such squares.
func (s *store) squareAtEighths(q quarters, level int, x, y uint) ID {
	switch {
	case x == 0 && y == 0 || q == quarters{}:
		return q[0]
	case level == leafLevel:
		return s.shiftLeaves(q, x*simd.LeafSide/8, y*simd.LeafSide/8)
	}
	var out quarters
	for i, smaller := range s.coversOfQuarters(q, x/4, y/4) {
		out[i] = s.squareAtEighths(smaller, level-1, x%4*2, y%4*2)
	}
	return s.join(out)
}
