package hashlife

import (
	"math/bits"
	"sync/atomic"

	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A table finds nodes or leaves by hash, with linear probing. It has 2^bits slots, and a hash's
// top bits say where to start. A slot has an index in its low bits, and the rest of
// the hash above that, so that a probe rarely reads a wrong node. A free slot is 0.
// Threads share it, so it is read atomically, which costs little or nothing.
type table struct {
	slots   []uint32
	bits    uint8
	granted int // the entries that it holds, plus spare
	spare   int // entries that may be added before the limits are checked again
}

const (
	fewestBits = 7
	mostBits   = 31 // an ID has no more bits for an index
)

func newTable() table { return table{slots: make([]uint32, 1<<fewestBits), bits: fewestBits} }

// resize empties the table, and gives it 2^bits slots. It reuses its memory if it can, since fresh pages are slow.
func (t *table) resize(bits uint8) {
	size := 1 << bits
	t.bits = bits
	if size <= cap(t.slots) {
		arena.Release(t.slots[min(size, len(t.slots)):])
		t.slots = t.slots[:size]
		clear(t.slots)
		return
	}
	arena.Release(t.slots)
	const mostReserved = 1 << 24 // slots, which cost nothing until they are touched
	reserved := size
	if size >= 1<<19 {
		reserved = max(size, min(8*size, mostReserved))
	}
	t.slots = arena.Make[uint32](reserved)[:size]
}

// reset empties the table, ready for so many entries. It keeps its size if that is at most
// keep bytes, because the slots would soon be needed again.
func (t *table) reset(entries int, keep int64) {
	if t.memory() <= min(keep, 64<<20) {
		t.resize(t.bits)
	} else {
		t.resize(min(uint8(max(bits.Len(uint(2*entries)), fewestBits)), t.bits))
	}
	t.granted = entries
	t.spare = 0
}

func (t *table) memory() int64 { return 4 * int64(len(t.slots)) }

func (t *table) mask() uint32 { return uint32(len(t.slots) - 1) }
func (t *table) home(hash uint32) uint32 {
	return hash >> ((32 - t.bits) & 31) &^ (simd.ProbeGroup - 1)
}
func (t *table) next(place uint32) uint32 { return (place + 1) & t.mask() }
func (t *table) tag(hash uint32) uint32   { return hash << (t.bits & 31) }

// search returns the first slot from place on that is free or matches a hash, and the index that is there, or 0.
func (t *table) search(place, hash uint32) (_ uint32, index ID) {
	tag := t.tag(hash)
	for ; ; place = t.next(place) {
		if slot := atomic.LoadUint32(&t.slots[place]); slot == 0 || slot^tag <= t.mask() {
			return place, ID(slot & t.mask())
		}
	}
}

// vacancy returns the place for a new entry, if its group has room and shows that no entry has the hash.
// That is the usual case, and it takes no branch that could not be predicted.
func (t *table) vacancy(hash uint32) (place uint32, isCertain bool) {
	home, tag := t.home(hash), t.tag(hash)
	group := (*[simd.ProbeGroup]uint32)(t.slots[home:])
	a, b, c, d := group[0], group[1], group[2], group[3]
	return home + uint32(bit(a != 0)+bit(b != 0)+bit(c != 0)), d == 0 && min(a^tag, b^tag, c^tag) > t.mask()
}

func (t *table) insert(hash uint32, index ID) {
	place := t.home(hash)
	for t.slots[place|(simd.ProbeGroup-1)] != 0 {
		place = (place + simd.ProbeGroup) & t.mask()
	}
	group := (*[simd.ProbeGroup]uint32)(t.slots[place:])
	group[(bit(group[0] != 0)+bit(group[1] != 0)+bit(group[2] != 0))%simd.ProbeGroup] = t.tag(hash) | uint32(index)
}

// claim fills a slot, and reports false if another thread has just done so.
func (t *table) claim(place, hash uint32, index ID) bool {
	return atomic.CompareAndSwapUint32(&t.slots[place], 0, t.tag(hash)|uint32(index))
}

// fill puts the indices from 1 up to end in an empty table.
func (t *table) fill(end ID, hashOf func(index ID) (hash uint32, used bool)) {
	const ahead = 64 // the slots that are fetched at once
	var hashes, homes [ahead]uint32
	var used [ahead]bool
	for first := ID(1); first < end; first += ahead {
		count := min(ahead, end-first)
		for i := range count {
			hashes[i], used[i] = hashOf(first + i)
			homes[i] = t.home(hashes[i])
		}
		simd.Prefetch(t.slots, 1, homes[:count])
		for i := range count {
			if used[i] {
				t.insert(hashes[i], first+i)
			}
		}
	}
}

// growth returns the bits that the table should have before it takes more entries. A crowded
// table grows if that needs at most room bytes, and otherwise fills further.
func (t *table) growth(room int64) uint8 {
	const small = 1 << 20 // bytes; below this it grows faster, to be filled again less often
	switch {
	case t.granted < len(t.slots)/2 || t.bits == mostBits || t.memory() > room:
		return t.bits
	case t.memory() < small && 64*t.memory() <= room:
		return t.bits + 2
	}
	return t.bits + 1
}

// grant allows a batch of new entries, unless the table is too full.
func (t *table) grant() bool {
	if t.granted >= len(t.slots)/16*13 {
		return false
	}
	t.spare = min(len(t.slots)/16, max(t.granted/8, 8), 4096)
	t.granted += t.spare
	return true
}
