package hashlife

import (
	"errors"
	"sync/atomic"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A quota is the indices that a team may give to new nodes, or to new leaves.
type quota struct {
	next atomic.Uint32
	end  ID
}

// An indexRange is part of a quota that one member has taken.
type indexRange struct{ next, end ID }

const rangeLength = 64

var errQuota = errors.New("the team's quota is used up")

// peek returns the next index of the range, which it refills from a quota if it must.
func (r *indexRange) peek(q *quota) ID {
	if r.next == r.end {
		end := ID(q.next.Add(rangeLength))
		if end > q.end {
			panic(abandon{errQuota})
		}
		*r = indexRange{end - rangeLength, end}
	}
	return r.next
}

// openQuotas makes room for a team's new nodes and leaves, and extends the arrays over it.
func (s *store) openQuotas(t *team) {
	nodes, leaves := s.roomInTable(&s.nodeTable), s.roomInTable(&s.leafTable)
	s.checkRoom(int64(nodes)*int64(unsafe.Sizeof(node{})) + int64(leaves*s.planes)*int64(unsafe.Sizeof(simd.Leaf{})))
	s.nodes = openQuota(s, &t.nodes, s.nodes, nodes, 1)
	s.leaves = openQuota(s, &t.leaves, s.leaves, leaves, s.planes)
}

// roomInTable returns a number of entries that a table has room for, after growing it if need be.
func (s *store) roomInTable(t *table) (entries int) {
	const least = 16 * largestTeam * rangeLength
	entries = max(len(t.slots)/16, least)
	for t.granted+entries > len(t.slots)/8*5 {
		if t.bits == mostBits {
			panic(abandon{memory.ErrFull})
		}
		s.checkRoom(t.memory())
		t.resize(t.bits + 1)
		s.refill(t)
	}
	return entries
}

func openQuota[T node | simd.Leaf](s *store, q *quota, array []T, entries, each int) []T {
	first := len(array) / each
	q.next.Store(uint32(first))
	q.end = ID(first + entries)
	return withRoom(s, array, entries*each)[:len(array)+entries*each]
}

// closeQuotas cuts the arrays back to what was taken, and empties the entries that were taken but not used.
func (s *store) closeQuotas(t *team) {
	for i := range t.members {
		m := &t.members[i]
		clear(s.nodes[m.nodes.next:m.nodes.end])
		clear(s.leaves[int(m.leaves.next)*s.planes : int(m.leaves.end)*s.planes])
	}
	s.nodes = s.nodes[:t.nodes.close(&s.nodeTable)]
	s.leaves = s.leaves[:t.leaves.close(&s.leafTable)*s.planes]
	s.account.Record(s.bytes())
}

// close ends the quota. It tells a table how many entries there now are, and returns that
// plus one for the empty square.
func (q *quota) close(t *table) int {
	count := int(min(ID(q.next.Load()), q.end))
	t.granted = count - 1
	t.spare = 0
	return count
}

// joinInTeam adds a node at a free place in the table, unless another thread takes that first.
func (s *store) joinInTeam(k key, hash, place uint32) ID {
	m := s.member
	id := m.nodes.peek(&m.team.nodes)
	s.nodes[id].reset(k)
	if !s.nodeTable.claim(place, hash, id) {
		return s.joinHashed(k, hash)
	}
	m.nodes.next++
	return id
}

// internInTeam adds a leaf at a free place in the table, unless another thread takes that first.
func (s *store) internInTeam(planes []simd.Leaf, hash, place uint32) ID {
	m := s.member
	index := m.leaves.peek(&m.team.leaves)
	copy(s.leaf(index), planes)
	if !s.leafTable.claim(place, hash, index) {
		return s.internHashed(planes, hash)
	}
	m.leaves.next++
	return index | leafBit
}
