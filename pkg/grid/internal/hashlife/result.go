package hashlife

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// stepping is the state of the step that is being computed.
type stepping struct {
	stepper   *simd.Stepper
	exponent  int // the step is 2^exponent generations
	stop      func() error
	untilPoll int
	fresh     [9 * logic.MaxPlanes]simd.Leaf
}

// pollEvery is how many results are computed between calls of stop.
const pollEvery = 256

// stepAt returns the node.step of the results that are wanted at a level.
func (s *Store) stepAt(level int) uint16 { return uint16(min(s.exponent, level-2) + 1) }

// results replaces each of some nodes of one level by its result.
func (s *Store) results(ids []ID, level int) {
	step := s.stepAt(level)
	if level == leafLevel+1 {
		s.leafResults(ids, step)
		return
	}
	for i, id := range ids {
		if n := &s.nodes[id]; n.step == step || id == 0 {
			ids[i] = n.result
			continue
		}
		ids[i] = s.compute(id, level)
		n := &s.nodes[id] // the array may have moved
		n.result, n.step = ids[i], step
	}
}

// leafResults is results for 32×32 nodes. Each new leaf's slot is on its way
// from memory while the next leaf is computed.
func (s *Store) leafResults(ids []ID, step uint16) {
	var (
		places [9]uint8
		hashes [9]uint32
		count  int
	)
	for i, id := range ids {
		n := &s.nodes[id]
		if n.step == step || id == 0 {
			ids[i] = n.result
			continue
		}
		out := s.fresh[count*s.planes:][:s.planes]
		s.stepper.StepLeaves(out, s.leaf(n.quarters[0]), s.leaf(n.quarters[1]), s.leaf(n.quarters[2]), s.leaf(n.quarters[3]), 1<<(step-1))
		hash, occupied := hashLeaf(out)
		if !occupied {
			ids[i], n.result, n.step = 0, 0, step
			continue
		}
		simd.Prefetch(unsafe.Pointer(&s.leafTable.slots[s.leafTable.home(hash)]))
		places[count], hashes[count] = uint8(i), hash
		count++
	}
	for k, i := range places[:count] {
		n := &s.nodes[ids[i]]
		ids[i] = s.internHashed(s.fresh[k*s.planes:][:s.planes], hashes[k])
		n.result, n.step = ids[i], step
	}
}

// joinAll joins several sets of quarters, fetching their slots together.
func (s *Store) joinAll(out []ID, sets []quarters) {
	var hashes [5]uint32
	for i := range sets {
		hashes[i] = sets[i].hash()
		simd.Prefetch(unsafe.Pointer(&s.nodeTable.slots[s.nodeTable.home(hashes[i])]))
	}
	for i := range sets {
		out[i] = s.joinHashed(&sets[i], hashes[i])
	}
}

// compute returns the middle of a node, a step later.
func (s *Store) compute(id ID, level int) ID {
	if s.untilPoll--; s.untilPoll < 0 {
		s.untilPoll = pollEvery
		if err := s.stop(); err != nil {
			panic(abandon{err})
		}
	}

	// Nine overlapping squares of half the size: the quarters, and those between.
	q := s.split(id)
	nw, ne, sw, se := s.split(q[0]), s.split(q[1]), s.split(q[2]), s.split(q[3])
	between := [5]quarters{
		{nw[1], ne[0], nw[3], ne[2]},
		{nw[2], nw[3], sw[0], sw[1]},
		{nw[3], ne[2], sw[1], se[0]},
		{ne[2], ne[3], se[0], se[1]},
		{sw[1], se[0], sw[3], se[2]},
	}
	var m [9]ID // their middles: the quarters', then north, west, centre, east, south
	if s.exponent >= level-2 {
		*(*quarters)(m[:]) = q
		s.joinAll(m[4:], between[:])
		s.results(m[:], level-1)
	} else { // a short step spends no time in the first half
		for i, square := range [9]quarters{nw, ne, sw, se, between[0], between[1], between[2], between[3], between[4]} {
			m[i] = s.middle(square, level-1)
		}
	}

	const north, west, centre, east, south = 4, 5, 6, 7, 8
	halfway := [4]quarters{
		{m[0], m[north], m[west], m[centre]},
		{m[north], m[1], m[centre], m[east]},
		{m[west], m[centre], m[2], m[south]},
		{m[centre], m[east], m[south], m[3]},
	}
	s.joinAll(q[:], halfway[:])
	s.results(q[:], level-1)
	return s.join(q)
}

// middle returns the central half of the square of a level with these quarters.
func (s *Store) middle(q quarters, level int) ID {
	if level == leafLevel+1 {
		return s.shiftLeaves(q, simd.LeafSide/2, simd.LeafSide/2)
	}
	return s.join(quarters{s.split(q[0])[3], s.split(q[1])[2], s.split(q[2])[1], s.split(q[3])[0]})
}

// shiftLeaves returns the leaf at (x, y) in the square that four leaves make.
func (s *Store) shiftLeaves(q quarters, x, y uint) ID {
	if q == (quarters{}) {
		return 0
	}
	out := s.fresh[:s.planes]
	fromLeft := (0xffff >> x) * uint64(0x0001000100010001)
	for p := range out {
		var rows [2]simd.Leaf
		for half := range rows {
			left, right := words(&s.leaf(q[2*half])[p]), words(&s.leaf(q[2*half+1])[p])
			for i := range left {
				words(&rows[half])[i] = left[i]>>x&fromLeft | right[i]<<(simd.LeafSide-x)&^fromLeft
			}
		}
		out[p] = simd.Leaf((*[2 * simd.LeafSide]uint16)(unsafe.Pointer(&rows))[y:])
	}
	return s.intern(out)
}
