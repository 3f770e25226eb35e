package hashlife

import (
	"fmt"
	"math"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// reserve makes room for more entries in an array and its table, or abandons
// the work if that would pass the limit.
func reserve[T node | simd.Leaf](s *store, array []T, t *table) []T {
	if t.spare == 0 {
		s.grantEntries(t)
	}
	return withRoom(s, array, s.planes)
}

// withRoom returns an array that has the capacity for so many more elements.
func withRoom[T node | simd.Leaf](s *store, array []T, more int) []T {
	if len(array)+more <= cap(array) {
		return array
	}
	// Pages cost nothing until they are touched, so the array grows in long strides.
	factor := 8
	if len(array) >= 1<<21 {
		factor = 2
	}
	size := int64(unsafe.Sizeof(array[0]))
	least := int64(len(array) + len(array)/8 + more)
	most := max(s.account.Most()/size, least)
	return arena.Grow(array, int(min(max(int64(factor*len(array)), least), most)))
}

// grantEntries lets a table take a batch of new entries, or abandons the work.
func (s *store) grantEntries(t *table) {
	room := int64(math.MaxInt64)
	if !s.unlimited {
		s.checkRoom(0)
		room = s.account.Most() - s.bytes()
	}
	if bits := t.growth(room); bits != t.bits {
		t.resize(bits)
		s.refill(t)
	}
	if !t.grant() {
		panic(abandon{memory.ErrFull})
	}
	s.account.Record(s.bytes())
}

// refill puts all the nodes, or all the leaves, back in their table. It skips the empty ones that a team leaves unused.
func (s *store) refill(t *table) {
	if t == &s.leafTable {
		t.fill(ID(len(s.leaves)/s.planes), func(id ID) (uint32, bool) { return hashLeaf(s.leaf(id)) })
		return
	}
	t.fill(ID(len(s.nodes)), func(id ID) (uint32, bool) {
		k := s.nodes[id].key()
		return k.hash(), k != key{}
	})
}

// checkRoom abandons the work if the store and some more bytes pass the limit.
func (s *store) checkRoom(more int64) {
	if s.unlimited {
		return
	}
	if err := s.account.Hold(s.bytes() + more); err != nil {
		panic(abandon{err})
	}
}

// An abandon unwinds a recursion, which spares the hot path an error check at
// every level. It never leaves the package: try turns it into an error.
type abandon struct{ err error }

// try does some work that may be abandoned.
func try(work func()) (err error) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case abandon:
			err = p.err
		default:
			panic(p)
		}
	}()
	work()
	return nil
}

// abandonf abandons the work with a new error.
func abandonf(format string, args ...any) { panic(abandon{fmt.Errorf(format, args...)}) }
