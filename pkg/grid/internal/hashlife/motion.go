package hashlife

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// This file finds the squares whose cells only move, as a stream of ships does.
//
// A square moves in a direction if, four generations later, all that it determines is
// itself, shifted that way. That is the square less a border of four cells. By induction it
// then goes on moving for as long as it determines anything, whatever is cut off by its edges.

// shipPeriod is that of the glider, and of the light, middle and heavyweight spaceships.
const shipPeriod = 4

// A direction is an index into velocities. The first four are forward, and the others are their opposites.
type direction uint8

// A velocity is the cells that a ship covers in a period.
type velocity struct{ x, y int }

var velocities = [8]velocity{{1, 1}, {-1, 1}, {2, 0}, {0, 2}, {-1, -1}, {1, -1}, {-2, 0}, {0, -2}}

func (d direction) isBackward() bool    { return d >= 4 }
func (d direction) opposite() direction { return d ^ 4 }

// A motion has a bit for each direction in which a square moves. It has several if
// the square has cells only near its edges, or none at all.
type motion uint8

const (
	forwardMotion motion = 0x0f
	anyMotion     motion = 0xff
)

func (m motion) first() direction { return direction(bits.TrailingZeros8(uint8(m))) }
func (m motion) reversed() motion { return motion(bits.RotateLeft8(uint8(m), 4)) }

// motionWork is the cost of finding one node's motion.
const motionWork = 120

// motionOf returns the directions in which a node moves, once ensureMotions has seen it.
func (s *store) motionOf(id ID) motion {
	if id == 0 {
		return anyMotion
	}
	return motion(s.nodes[id].step())
}

// ensureMotions finds the motions that some nodes of one level lack.
func (e *streamEngine) ensureMotions(ids []ID, level int) {
	for len(ids) > 0 {
		lacking := e.frame(level).unmoved[:]
		count, seen := 0, 0
		for ; seen < len(ids) && count < len(lacking); seen++ {
			id := ids[seen]
			lacking[count] = id
			count += bit(id != 0) &^ bit(e.nodes[id].step().isMotion())
		}
		ids = ids[seen:]
		if count > 0 {
			e.findMotions(e.distinct(lacking[:count]), level)
			e.addWork(motionWork * float64(count))
		}
	}
}

// findMotions gives each of a batch of nodes the directions in which all nine of its overlapping squares move.
func (e *streamEngine) findMotions(ids []ID, level int) {
	squares := e.frame(level).inMotion[:0]
	for _, id := range ids {
		squares = append(squares, e.nodes[id].quarters[:]...)
	}
	e.fetchSquares(squares, level-1)
	if level == leafLevel+1 {
		for _, id := range ids {
			e.setMotion(id, e.motionOfLeaves(id))
		}
		return
	}

	// The quarters come first, because they need no lookup and often settle it.
	e.ensureMotions(squares, level-1)
	unsettled := ids[:0]
	for _, id := range ids {
		if e.commonMotion(e.nodes[id].quarters[:]) == 0 {
			e.setMotion(id, 0)
			continue
		}
		e.squaresBetween((*[5]key)(e.keys[5*len(unsettled):]), e.nodes[id].key())
		unsettled = append(unsettled, id)
	}
	if len(unsettled) == 0 {
		return
	}
	squares = squares[:5*len(unsettled)]
	e.joinAll(squares, level-1)
	e.ensureMotions(squares, level-1)
	for i, id := range unsettled {
		e.setMotion(id, e.commonMotion(e.nodes[id].quarters[:])&e.commonMotion(squares[5*i:][:5]))
	}
}

func (s *store) setMotion(id ID, m motion) { s.nodes[id].setResult(0, holdsMotion+step(m)) }

// commonMotion returns the directions in which several nodes all move.
func (s *store) commonMotion(ids []ID) motion {
	m := anyMotion
	for _, id := range ids {
		m &= s.motionOf(id)
	}
	return m
}

func (s *store) motionOfLeaves(id ID) (m motion) {
	const determined = (1<<(2*simd.LeafSide-2*shipPeriod) - 1) << shipPeriod * inBothRows
	cells, later := &s.cells[0], &s.cells[1]
	q := s.split(id)
	cells.Join(&s.leaf(q[0])[0], &s.leaf(q[1])[0], &s.leaf(q[2])[0], &s.leaf(q[3])[0])
	*later = *cells
	later.StepLife(shipPeriod)
	for d, v := range velocities {
		var differences uint64
		for y := shipPeriod; y < len(cells)-shipPeriod && differences == 0; y += 4 {
			differences = (disturbed(cells, later, y, v) | disturbed(cells, later, y+2, v)) & determined
		}
		m |= motion(bit(differences == 0)) << d
	}
	return m
}

// inBothRows repeats a mask for the two rows of a word.
const inBothRows = 1<<32 | 1

// twoRows returns a row of a square and the next, as one word.
func twoRows(cells *simd.Square, y int) uint64 {
	rows := cells[y&31:][:2]
	return uint64(rows[0]) | uint64(rows[1])<<32
}

// disturbed returns the cells of two rows that, a period later, differ from a copy of the
// square moved by v. The outer two columns on each side mean nothing.
func disturbed(cells, later *simd.Square, y int, v velocity) uint64 {
	return twoRows(later, y) ^ bits.RotateLeft64(twoRows(cells, y-v.y), v.x)
}
