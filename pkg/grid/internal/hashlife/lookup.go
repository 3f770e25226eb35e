package hashlife

import (
	"sync/atomic"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A key is four quarters as two words, in which they can be hashed, compared and
// regrouped two at a time.
type key struct{ north, south uint64 }

func (q *quarters) key() key { return key{pair(q[0], q[1]), pair(q[2], q[3])} }

func pair(west, east ID) uint64 { return uint64(west) | uint64(east)<<32 }

// across returns the square that straddles two squares side by side.
func across(west, east key) key {
	return key{west.north>>32 | east.north<<32, west.south>>32 | east.south<<32}
}

// down returns the square that straddles one square and another below it.
func down(upper, lower key) key { return key{upper.south, lower.north} }

// nineSquares finds, in reading order, the nine overlapping squares of half the size within the square k.
func (s *store) nineSquares(nine *[9]key, k key) {
	nodes := s.nodes
	nw, ne := nodes[ID(k.north)].key(), nodes[k.north>>32].key()
	sw, se := nodes[ID(k.south)].key(), nodes[k.south>>32].key()
	north, south := across(nw, ne), across(sw, se)
	nine[0], nine[1], nine[2] = nw, north, ne
	nine[3], nine[4], nine[5] = down(nw, sw), down(north, south), down(ne, se)
	nine[6], nine[7], nine[8] = sw, south, se
}

// squaresBetween finds the five squares that straddle the quarters of k: north, west, centre, east and south.
func (s *store) squaresBetween(five *[5]key, k key) {
	nodes := s.nodes
	nw, ne := nodes[ID(k.north)].key(), nodes[k.north>>32].key()
	sw, se := nodes[ID(k.south)].key(), nodes[k.south>>32].key()
	north, south := across(nw, ne), across(sw, se)
	five[0], five[1], five[2], five[3], five[4] = north, down(nw, sw), down(north, south), down(ne, se), south
}

// bit returns 1 for true and 0 for false. Loops add it up in place of a branch that could not be predicted.
func bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (k key) quarters() quarters {
	return quarters{ID(k.north), ID(k.north >> 32), ID(k.south), ID(k.south >> 32)}
}

// difference is 0 only if two keys are the same.
func (k key) difference(other key) uint64 { return k.north ^ other.north | (k.south ^ other.south) }

func (k key) differs(other key) bool { return k.difference(other) != 0 }

func (k key) hash() uint32 {
	return uint32((k.north*0x9e3779b97f4a7c15 + k.south*0xd1b54a32d192ed03) >> 32)
}

// fetchSquares starts to fetch some nodes or leaves of a level.
func (s *store) fetchSquares(ids []ID, level int) {
	if level == leafLevel {
		simd.Prefetch(s.leaves, s.planes, ids)
	} else {
		simd.Prefetch(s.nodes, 1, ids)
	}
}

// joinAll finds or makes the nodes for the first len(out) of s.keys. It fetches all their slots, and then all their
// nodes, before it reads any. Unless level is 0, it also starts to fetch the quarters of the new nodes.
func (s *store) joinAll(out []ID, level int) {
	keys, hashes := s.keys[:len(out)], s.hashes[:len(out)]
	for i := range keys {
		hashes[i] = keys[i].hash()
	}
	absent := simd.Probe(out, s.positions[:], hashes, s.nodeTable.slots, s.nodes, 1)

	// The new nodes are made while the others are on their way.
	count := 0
	for _, i := range absent {
		k := s.keys[i%mostKeys]
		absent[count] = i
		*(*key)(unsafe.Pointer(&s.quarterIDs[4*(count%mostKeys)])) = k
		count += bit(k.north|k.south != 0)
	}
	if level != 0 {
		s.fetchSquares(s.quarterIDs[:4*count], level-1)
	}
	for _, i := range absent[:count] {
		out[i] = s.joinNew(keys[i], hashes[i])
	}
	nodes := s.nodes
	for i, id := range out {
		if nodes[id].key().differs(keys[i]) {
			out[i] = s.joinKey(keys[i])
		}
	}
}

// resultsOfKeys replaces ids[:known] by their results, and fills the rest with the results of the squares in s.keys.
func (s *store) resultsOfKeys(ids []ID, known, level int) {
	s.joinAll(ids[known:], level)
	f := s.frame(level)
	wanted := f.wanted[:s.takeResults(f, ids, s.stepAt(level))]
	if len(wanted) == 0 {
		return
	}
	s.ensureResults(wanted, level)
	for i, id := range wanted {
		ids[f.places[i]] = s.nodes[id].result()
	}
}

// takeResults replaces nodes by their results. It lists the nodes that lack one in a frame, and returns their number.
func (s *store) takeResults(f *frame, ids []ID, wanted step) (lacking uint) {
	nodes := s.nodes
	for i, id := range ids {
		notes := atomic.LoadUint64(&nodes[id].notes)
		ids[i] = ID(notes)
		f.wanted[lacking%mostWanted], f.places[lacking%mostWanted] = id, uint16(i)
		lacking += uint(bit(step(notes>>stepShift) != wanted) & bit(id != 0))
	}
	return lacking
}
