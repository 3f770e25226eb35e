package hashlife

import (
	"math/bits"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/arena"
)

// A slot keeps the hash beside the ID, so that a probe rarely reads a wrong
// node and growing the table reads none.
type slot struct {
	hash uint32
	id   ID
}

// A table finds IDs by hash, with linear probing from the hash's high bits.
type table struct {
	slots   []slot
	shift   uint8
	granted int // entries that it holds, and spare
	spare   int // entries that may be added before the limits are checked again
}

// newTable returns an empty table that is to be filled with some entries.
func newTable(entries int) table {
	size := max(bits.Len(uint(2*entries)), 7)
	return table{slots: arena.Make[slot](1 << size), shift: uint8(32 - size), granted: entries}
}

// reset empties the table for some entries. It keeps slots that take no more than
// so many bytes, because they would soon be needed again, and growing makes garbage.
func (t *table) reset(entries int, keep int64) {
	if t.memory() <= min(keep, 64<<20) {
		clear(t.slots)
		t.granted = entries
		t.spare = 0
		return
	}
	arena.Release(t.slots)
	*t = newTable(entries)
}

func (t *table) memory() int64 { return int64(len(t.slots)) * int64(unsafe.Sizeof(slot{})) }

func (t *table) home(hash uint32) int { return int(hash >> (t.shift & 31)) }
func (t *table) next(i int) int       { return (i + 1) & (len(t.slots) - 1) }

func (t *table) vacancy(hash uint32) int {
	i := t.home(hash)
	for t.slots[i].id != 0 {
		i = t.next(i)
	}
	return i
}

// likely returns the first entry with a hash, or 0.
func (t *table) likely(hash uint32) ID {
	i := t.home(hash)
	for t.slots[i].hash != hash && t.slots[i].id != 0 {
		i = t.next(i)
	}
	return t.slots[i].id
}

func (t *table) insert(entry slot) { t.slots[t.vacancy(entry.hash)] = entry }

// grant allows a batch of new entries. It doubles a crowded table if that takes
// no more than room bytes, and otherwise lets it fill further.
func (t *table) grant(room int64) bool {
	const mostSlots = 1 << 30 // IDs have 31 bits
	if t.granted >= len(t.slots)/8*5 && len(t.slots) < mostSlots && 2*t.memory() <= room {
		old := t.slots
		t.slots = arena.Make[slot](2 * len(old))
		t.shift--
		for _, entry := range old {
			if entry.id != 0 {
				t.insert(entry)
			}
		}
		arena.Release(old)
	}
	if t.granted >= len(t.slots)/16*13 {
		return false
	}
	t.spare = min(len(t.slots)/16, 4096)
	t.granted += t.spare
	return true
}
