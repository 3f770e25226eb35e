package hashlife

import (
	"slices"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// batch is how many results are computed side by side. Their cache misses
// overlap, where those of one result would each wait for the last.
const batch = 32

// stepping is the state of the step that is being computed.
type stepping struct {
	stepper   *simd.Stepper
	exponent  int // the step is 2^exponent generations
	stop      func() error
	untilPoll int

	frames  []*frame // by level
	sets    [5 * batch]quarters
	hashes  [5 * batch]uint32
	fresh   [batch * logic.MaxPlanes]simd.Leaf
	touched ID // keeps the compiler from dropping loads that are only meant to fill the cache
}

// A frame is what one level of the recursion keeps.
type frame struct {
	nodes  [batch]ID
	halves [9 * batch]ID
}

// pollEvery is how many results are computed between calls of stop.
const pollEvery = 256

// results replaces each of some nodes of one level by its result.
func (s *Store) results(ids []ID, level int) {
	if s.frames[level] == nil {
		s.frames[level] = new(frame)
	}
	step, wanted := uint16(min(s.exponent, level-2)+1), s.frames[level].nodes[:0]
	for _, id := range ids {
		if s.nodes[id].step == step || id == 0 || slices.Contains(wanted, id) {
			continue
		}
		if wanted = append(wanted, id); len(wanted) == batch {
			s.remember(wanted, level, step)
			wanted = wanted[:0]
		}
	}
	if len(wanted) > 0 {
		s.remember(wanted, level, step)
	}
	for i, id := range ids {
		ids[i] = s.nodes[id].result
	}
}

// remember computes the results of a batch of nodes, and keeps them in the nodes.
func (s *Store) remember(ids []ID, level int, step uint16) {
	out := s.frames[level].halves[:len(ids)]
	if level == leafLevel+1 {
		s.stepLeaves(out, ids, 1<<(step-1))
	} else {
		s.stepNodes(out, ids, level)
	}
	for i, id := range ids {
		s.nodes[id].result, s.nodes[id].step = out[i], step
	}
	// Stopping only after progress means that even a run that is always interrupted ends.
	if s.untilPoll -= len(ids); s.untilPoll < 0 {
		s.untilPoll = pollEvery
		if err := s.stop(); err != nil {
			panic(abandon{err})
		}
	}
}

// stepLeaves steps 32×32 nodes with the kernel. Each new leaf's slot is on its
// way from memory while the next leaf is computed.
func (s *Store) stepLeaves(out, ids []ID, generations int) {
	for _, id := range ids {
		for _, leaf := range s.split(id) {
			s.touched += ID(s.leaf(leaf)[0][0])
		}
	}
	for i, id := range ids {
		q, leaf := s.split(id), s.fresh[i*s.planes:][:s.planes]
		s.stepper.StepLeaves(leaf, s.leaf(q[0]), s.leaf(q[1]), s.leaf(q[2]), s.leaf(q[3]), generations)
		hash, occupied := hashLeaf(leaf)
		if s.hashes[i], out[i] = hash, 0; occupied {
			out[i] = leafBit
		}
		simd.Prefetch(unsafe.Pointer(&s.leafTable.slots[s.leafTable.home(hash)]))
	}
	for i := range ids {
		s.touched += ID(s.leaf(s.leafTable.likely(s.hashes[i]))[0][0])
	}
	for i := range ids {
		if out[i] != 0 {
			out[i] = s.internHashed(s.fresh[i*s.planes:][:s.planes], s.hashes[i])
		}
	}
}

// joinAll joins the first of s.sets. It fetches all their slots, and then all
// their nodes, before it depends on any.
func (s *Store) joinAll(out []ID) {
	sets, hashes, t := s.sets[:len(out)], s.hashes[:len(out)], &s.nodeTable
	var touched ID
	for i := range sets {
		hashes[i] = sets[i].hash()
	}
	for _, hash := range hashes {
		touched += t.slots[t.home(hash)].id
	}
	for i, hash := range hashes {
		out[i] = t.likely(hash)
	}
	for _, id := range out {
		touched += s.nodes[id].quarters[0] + s.nodes[id].result
	}
	s.touched = touched
	for i, id := range out {
		if !s.nodes[id].quarters.equal(&sets[i]) {
			out[i] = s.joinHashed(&sets[i], hashes[i])
		}
	}
}

// stepNodes gives the middle of each node, a step later. Out starts the frame's halves.
func (s *Store) stepNodes(out, ids []ID, level int) {
	// Each node has nine overlapping squares of half its size: its four quarters,
	// and five between them, to the north, west, centre, east and south.
	n, halves := len(ids), s.frames[level].halves[:9*len(ids)]
	corners, between := halves[:4*n], halves[4*n:]
	for i, id := range ids {
		q := s.split(id)
		nw, ne, sw, se := &s.nodes[q[0]].quarters, &s.nodes[q[1]].quarters, &s.nodes[q[2]].quarters, &s.nodes[q[3]].quarters
		*(*quarters)(corners[4*i:]) = q
		sets := (*[5]quarters)(s.sets[5*i:])
		sets[0].set(nw[1], ne[0], nw[3], ne[2])
		sets[1].set(nw[2], nw[3], sw[0], sw[1])
		sets[2].set(nw[3], ne[2], sw[1], se[0])
		sets[3].set(ne[2], ne[3], se[0], se[1])
		sets[4].set(sw[1], se[0], sw[3], se[2])
	}
	if s.exponent >= level-2 {
		s.joinAll(between)
		s.results(halves, level-1)
	} else { // a short step spends no time in its first half
		for i, id := range corners {
			corners[i] = s.middle(s.split(id), level-1)
		}
		for i := range between {
			between[i] = s.middle(s.sets[i], level-1)
		}
	}

	// Their middles make four overlapping squares, whose middles make the result.
	for i := range ids {
		const north, west, centre, east, south = 0, 1, 2, 3, 4
		c, m, sets := (*quarters)(corners[4*i:]), (*[5]ID)(between[5*i:]), (*[4]quarters)(s.sets[4*i:])
		sets[0].set(c[0], m[north], m[west], m[centre])
		sets[1].set(m[north], c[1], m[centre], m[east])
		sets[2].set(m[west], m[centre], c[2], m[south])
		sets[3].set(m[centre], m[east], m[south], c[3])
	}
	s.joinAll(corners)
	s.results(corners, level-1)
	for i := range ids {
		s.sets[i] = quarters(corners[4*i:])
	}
	s.joinAll(out)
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
