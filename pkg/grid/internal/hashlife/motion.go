package hashlife

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// This file finds the squares whose cells only move, as a stream of ships does.
//
// A square moves in a direction if, four generations later, all that it determines is
// itself, shifted that way. That is the square less a border of four cells. By induction it
// then goes on moving for as long as it determines anything, whatever is cut off by its edges.

// shipPeriod is that of the glider, and of the light, middle and heavyweight spaceships.
const shipPeriod = 4

// A direction is an index of velocities. The first four are forward, and the others are their opposites.
type direction uint8

// velocities has the cells that a ship covers in a period.
var velocities = [8]struct{ x, y int }{{1, 1}, {-1, 1}, {2, 0}, {0, 2}, {-1, -1}, {1, -1}, {-2, 0}, {0, -2}}

func (d direction) isBackward() bool    { return d >= 4 }
func (d direction) opposite() direction { return d ^ 4 }

// A motion has a bit for each direction in which a square moves. It has several if
// the square has cells only near its edges, or none at all.
type motion uint16

const (
	forwardMotion motion = 0x0f
	anyMotion     motion = 0xff
	knownMotion   motion = 0x100 // marks the entries of streamEngine.motions that are filled in
)

func (m motion) first() direction { return direction(bits.TrailingZeros16(uint16(m))) }
func (m motion) reversed() motion { return motion(bits.RotateLeft8(uint8(m), 4)) }

// motionOf returns the directions in which a node moves: those in which all nine of its overlapping squares do.
func (e *streamEngine) motionOf(id ID, level int) motion {
	if id == 0 {
		return anyMotion
	}
	if int(id) < len(e.motions) && e.motions[id] != 0 {
		return e.motions[id] &^ knownMotion
	}
	m := anyMotion
	if level == leafLevel+1 {
		m = e.motionOfLeaves(id)
	} else {
		for _, quarter := range e.split(id) { // these come first because they need no lookup
			if m != 0 {
				m &= e.motionOf(quarter, level-1)
			}
		}
		if m != 0 {
			nine := e.nineSquares(id)
			for _, between := range [5]int{1, 3, 4, 5, 7} {
				m &= e.motionOf(e.join(nine[between].quarters()), level-1)
			}
		}
	}
	if missing := len(e.nodes) - len(e.motions); int(id) >= len(e.motions) {
		e.motions = append(e.motions, make([]motion, missing)...)
		e.extraBytes += 3 * int64(missing)
	}
	e.motions[id] = m | knownMotion
	e.addWork(resultWork)
	return m
}

func (s *store) motionOfLeaves(id ID) (m motion) {
	const determined = (1<<(2*simd.LeafSide-2*shipPeriod) - 1) << shipPeriod
	cells := s.rowsOf(id)
	later := cells
	s.stepper.StepSquare(&later, shipPeriod)
	for d, v := range velocities {
		var differences uint64
		for y := shipPeriod; y < len(cells)-shipPeriod && differences == 0; y++ {
			differences = (later[y] ^ shiftRow(cells[y-v.y], v.x)) & determined
		}
		if differences == 0 {
			m |= 1 << d
		}
	}
	return m
}

// rowsOf returns the cells of a node of four leaves, under a rule with two states.
func (s *store) rowsOf(id ID) (rows simd.Square) {
	q := s.split(id)
	rows.Join(&s.leaf(q[0])[0], &s.leaf(q[1])[0], &s.leaf(q[2])[0], &s.leaf(q[3])[0])
	return rows
}

// shiftRow moves cells to the right, or to the left if dx is negative.
func shiftRow(row uint64, dx int) uint64 { return bits.RotateLeft64(row, dx) }

// backwardShips takes some cells, and those cells a period later. It finds the later ones around
// which everything has moved backward, and returns where they are after some more periods: 1 or −1.
func backwardShips(cells, later *simd.Square, periods int) (ships simd.Square) {
	const reach = 2 // of "around"
	for _, v := range velocities[4:] {
		var disturbed simd.Square
		for y := shipPeriod; y < len(cells)-shipPeriod; y++ {
			differences := later[y] ^ shiftRow(cells[y-v.y], v.x)
			differences |= differences<<1 | differences>>1
			disturbed[y] = differences | differences<<1 | differences>>1
		}
		for y := shipPeriod + reach; y < len(cells)-shipPeriod-reach; y++ {
			steady := later[y] &^ (disturbed[y-2] | disturbed[y-1] | disturbed[y] | disturbed[y+1] | disturbed[y+2])
			ships[y+periods*v.y] |= shiftRow(steady, periods*v.x)
		}
	}
	return ships
}

// holdsMostlyShips samples the nodes that a tree has made, and so where its work has gone.
func holdsMostlyShips(e engine.Engine) bool {
	t, isTree := Of(e)
	if !isTree || t.stepping == nil {
		return false
	}
	const samples = 256
	ships, others := 0, 0
	for i := range samples {
		id := ID(i * len(t.nodes) / samples)
		switch bits.OnesCount16(uint16(t.motionOfLeaves(t.someLeavesIn(id)))) {
		case 0:
			others++
		case 1:
			ships++
		}
	}
	return ships > 8*others
}

// someLeavesIn picks a node of four leaves within a node.
func (s *store) someLeavesIn(id ID) ID {
	for id != 0 {
		q := s.split(id)
		i := q.key().hash()
		for q[i%4] == 0 {
			i++
		}
		if q[i%4]&leafBit != 0 {
			break
		}
		id = q[i%4]
	}
	return id
}
