// Package blocks steps HashLife's leaves under a rule table.
//
// Under a table each cell is costly, so a leaf of 16×16 is too large to compute afresh. This package carries HashLife
// on for two more levels, down to blocks of 4×4 cells. Each distinct block gets a 16-bit number, so a patch of four
// blocks is just a word, and a leaf is a square of four words. Patches and squares need no nodes: one cache gives the
// middle of a square after four generations, and another the middle of a patch after two.
//
// As in the tree, many are looked up side by side, so that their cache misses overlap.
package blocks

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// LeastRoom is the memory that a Stepper needs.
const LeastRoom = int64(unsafe.Sizeof(table{})) + 1<<20

// A Stepper steps leaves, and holds the caches for that. It is not safe for concurrent use.
type Stepper struct {
	kernel *simd.Stepper
	room   int64 // for the caches

	*table
	leaves  cache[ID, square] // by the leaf's ID
	squares cache[square, patch]
	patches cache[patch, blockID]
	time    float64 // since TakeTime was last called

	// The scratch memory of each level.
	quarters, squareKeys, results []square
	squareResults, patchKeys      []patch
	patchResults                  []blockID
	missed                        []square
	cells                         simd.Patch
}

// New returns a stepper that takes at most room bytes, which must be at least LeastRoom.
func New(kernel *simd.Stepper, room int64) *Stepper {
	s := &Stepper{kernel: kernel, room: room - int64(unsafe.Sizeof(table{})), table: &arena.Make[table](1)[0]}
	s.resetCaches()
	return s
}

func (s *Stepper) resetCaches() {
	s.leaves.reset()
	s.squares.reset()
	s.patches.reset()
}

// Memory returns the bytes that the stepper holds.
func (s *Stepper) Memory() int64 {
	return int64(unsafe.Sizeof(table{})) + s.leaves.memory() + s.squares.memory() + s.patches.memory()
}

// The nanoseconds that are counted for each node, and for each miss of a leaf, a square and a patch.
const nodeTime, leafTime, squareTime, patchTime = 280, 160, 160, 120

// TakeTime estimates the nanoseconds that Step has taken since this was last called, apart from the kernel's.
func (s *Stepper) TakeTime() float64 {
	time := s.time
	s.time = 0
	return time
}

// An ID is HashLife's number for a square. An empty square has the ID 0.
type ID uint32

// Leaves returns the planes of the leaf that has an ID.
type Leaves func(id ID) []simd.Leaf

// Step runs up to a hundred sets of four leaves for 4 or 8 generations. It writes the planes of their middles to out.
func (s *Stepper) Step(out []simd.Leaf, quarters []ID, leaves Leaves, generations int) {
	const leafRoom = 3 << 20 // cutting a leaf again costs no more than a miss in a larger cache
	s.leaves.growIfBusy(min(s.room/8, leafRoom), hashOfID)
	s.squares.growIfBusy(s.room/2, square.hash)
	s.patches.growIfBusy(s.room/4, patch.hash)
	s.stepSquares(quarters, leaves, generations)
	if s.isFull { // an empty table has room for any one call
		s.reset()
		s.resetCaches()
		s.stepSquares(quarters, leaves, generations)
	}
	planes := len(out) / len(s.results)
	for i, result := range s.results {
		s.join(out[i*planes:][:planes], result)
	}
	s.time += nodeTime * float64(len(s.results))
}

// Remember takes the IDs that the leaves of the last Step have been given, so that they need not be cut up again.
func (s *Stepper) Remember(ids []ID) {
	for i, id := range ids {
		s.leaves.entries[s.leaves.place(hashOfID(id))] = entry[ID, square]{id, s.results[i]}
	}
}

// ForgetIDs empties the cache of leaves. It must be called when the leaves are given other IDs.
func (s *Stepper) ForgetIDs() { clear(s.leaves.entries) }

// hashOfID keeps the leaves that were made together close together.
func hashOfID(id ID) uint32 { return uint32(id) }

func (p patch) hash() uint32 { return uint32(uint64(p^p>>29) * mixers[0] >> 32) }

func (s square) hash() uint32 {
	sum := uint64(s.nw)*mixers[0] + uint64(s.ne)*mixers[1] + uint64(s.sw)*mixers[2] + uint64(s.se)
	high, low := bits.Mul64(sum, mixers[3])
	return uint32(high ^ low>>32)
}

// differs reports whether two squares are unequal. It takes one branch, where != would take four.
func (s *square) differs(other *square) bool {
	return (s.nw^other.nw)|(s.ne^other.ne)|(s.sw^other.sw)|(s.se^other.se) != 0
}

// sized returns a slice of some length, and reuses the memory of an earlier one.
func sized[T any](earlier []T, length int) []T { return slices.Grow(earlier[:0], length)[:length] }

func (s *Stepper) stepSquares(ids []ID, leaves Leaves, generations int) {
	s.findLeaves(ids, leaves)
	count := len(ids) / 4

	// Four leaves have nine overlapping squares, whose middles make four more, whose middles make the result.
	s.squareKeys = sized(s.squareKeys, 9*count)
	for i := range count {
		q := (*[4]square)(s.quarters[4*i:])
		nw, ne, sw, se := &q[0], &q[1], &q[2], &q[3]
		*(*[9]square)(s.squareKeys[9*i:]) = [9]square{
			*nw, {nw.ne, ne.nw, nw.se, ne.sw}, *ne,
			{nw.sw, nw.se, sw.nw, sw.ne}, {nw.se, ne.sw, sw.ne, se.nw}, {ne.sw, ne.se, se.nw, se.ne},
			*sw, {sw.ne, se.nw, sw.se, se.sw}, *se,
		}
	}
	s.squareResults = sized(s.squareResults, 9*count)
	if generations == 8 {
		s.resultsOfSquares(s.squareResults, s.squareKeys)
	} else {
		for i, key := range s.squareKeys {
			s.squareResults[i] = key.middle()
		}
	}
	for i := range count {
		r := (*[9]patch)(s.squareResults[9*i:])
		*(*[4]square)(s.squareKeys[4*i:]) = [4]square{
			{r[0], r[1], r[3], r[4]}, {r[1], r[2], r[4], r[5]},
			{r[3], r[4], r[6], r[7]}, {r[4], r[5], r[7], r[8]},
		}
	}
	s.resultsOfSquares(s.squareResults, s.squareKeys[:4*count])
	s.results = sized(s.results, count)
	for i := range s.results {
		r := s.squareResults[4*i:][:4]
		s.results[i] = square{r[0], r[1], r[2], r[3]}
	}
}

// findLeaves sets s.quarters to the squares of some leaves, and cuts up those that are not in the cache.
func (s *Stepper) findLeaves(ids []ID, leaves Leaves) {
	c := &s.leaves
	places := c.prefetch(ids, hashOfID)
	s.quarters = sized(s.quarters, len(ids))
	for i, id := range ids {
		e := &c.entries[places[i]]
		if e.key != id {
			e.key = id
			e.value = s.cut(leaves(id))
			c.misses++
			s.time += leafTime
		}
		s.quarters[i] = e.value
	}
}

// resultsOfSquares gives the middle of each square, four generations on.
func (s *Stepper) resultsOfSquares(out []patch, keys []square) {
	c := &s.squares
	places := c.prefetch(keys, square.hash)

	// A key that is missing takes its entry at once, so that it is computed only once.
	s.missed = s.missed[:0]
	for i := range keys {
		if e := &c.entries[places[i]]; e.key.differs(&keys[i]) {
			e.key = keys[i]
			s.missed = append(s.missed, keys[i])
		}
	}
	c.misses += len(s.missed)
	for i, result := range s.compute(s.missed) {
		key := s.missed[i]
		c.entries[c.place(key.hash())] = entry[square, patch]{key, result}
	}
	for i := range keys {
		e := &c.entries[places[i]]
		out[i] = e.value
		if e.key.differs(&keys[i]) { // a later one has taken its entry
			out[i] = s.compute(keys[i : i+1])[0]
		}
	}
}

// compute returns the results of some squares, which it makes from their patches. They last until the next call.
func (s *Stepper) compute(squares []square) []patch {
	s.time += squareTime * float64(len(squares))
	s.patchKeys = sized(s.patchKeys, 9*len(squares))
	s.patchResults = sized(s.patchResults, 9*len(squares))
	for i, q := range squares {
		north, south := across(q.nw, q.ne), across(q.sw, q.se)
		*(*[9]patch)(s.patchKeys[9*i:]) = [9]patch{
			q.nw, north, q.ne,
			down(q.nw, q.sw), down(north, south), down(q.ne, q.se),
			q.sw, south, q.se,
		}
	}
	s.resultsOfPatches(s.patchResults, s.patchKeys)
	for i := range squares {
		r := (*[9]blockID)(s.patchResults[9*i:])
		*(*[4]patch)(s.patchKeys[4*i:]) = [4]patch{
			patchOf(r[0], r[1], r[3], r[4]), patchOf(r[1], r[2], r[4], r[5]),
			patchOf(r[3], r[4], r[6], r[7]), patchOf(r[4], r[5], r[7], r[8]),
		}
	}
	s.resultsOfPatches(s.patchResults, s.patchKeys[:4*len(squares)])
	for i := range squares {
		r := s.patchResults[4*i:][:4]
		s.patchKeys[i] = patchOf(r[0], r[1], r[2], r[3])
	}
	return s.patchKeys[:len(squares)]
}

// resultsOfPatches gives the middle of each patch, two generations on.
func (s *Stepper) resultsOfPatches(out []blockID, keys []patch) {
	c := &s.patches
	places := c.prefetch(keys, patch.hash)
	for i, key := range keys {
		e := &c.entries[places[i]]
		if e.key != key {
			s.unpack(&s.cells, key)
			s.kernel.StepPatch(&s.cells)
			*e = entry[patch, blockID]{key, s.idOf(middleOf(&s.cells))}
			c.misses++
			s.time += patchTime
		}
		out[i] = e.value
	}
}
