package hashlife

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/arena"
)

// A layersEntry is a square and its result. The empty square has none, so it marks a free slot.
type layersEntry struct{ square, result layers }

// A layersTable remembers the results of squares, with linear probing from the hash's high bits.
type layersTable struct {
	slots []layersEntry
	shift uint8
	count int
}

func newLayersTable(sizeBits uint8) layersTable {
	return layersTable{slots: arena.Make[layersEntry](1 << sizeBits), shift: 64 - sizeBits}
}

func (t *layersTable) memory() int64 {
	return int64(len(t.slots)) * int64(unsafe.Sizeof(layersEntry{}))
}

func (t *layersTable) home(square layers) int {
	return int(pair(square.forward, square.backward) * 0x9e3779b97f4a7c15 >> (t.shift & 63))
}

// slotOf returns a square's entry, or the free slot where it belongs.
func (t *layersTable) slotOf(square layers) *layersEntry {
	for i := t.home(square); ; i = (i + 1) & (len(t.slots) - 1) {
		if entry := &t.slots[i]; entry.square == square || entry.square == (layers{}) {
			return entry
		}
	}
}

// addResult remembers a result, or abandons the step if there is no room.
func (e *streamEngine) addResult(t *layersTable, square, result layers) {
	if t.count >= len(t.slots)/8*5 {
		e.checkRoom(2 * t.memory())
		old := *t
		*t = newLayersTable(64 - old.shift + 1)
		t.count = old.count
		for _, kept := range old.slots {
			if kept.square != (layers{}) {
				*t.slotOf(kept.square) = kept
			}
		}
		arena.Release(old.slots)
		e.extraBytes += old.memory()
	}
	*t.slotOf(square) = layersEntry{square, result}
	t.count++
}

// emptyTable forgets all of a table's results.
func (e *streamEngine) emptyTable(t *layersTable) {
	const smallest = 8
	e.extraBytes -= t.memory()
	arena.Release(t.slots)
	*t = newLayersTable(smallest)
	e.extraBytes += t.memory()
}

// A layersKey is the quarters of both layers of a square.
type layersKey struct{ forward, backward key }

// A miss is a square that was not in the cache: where it was in its batch, and where it belongs in the cache.
type miss struct{ place, line uint16 }

// A cachedLayers is a recent result, by its square's quarters. A hit spares looking up both nodes, and then the result.
type cachedLayers struct {
	layersKey
	result layers
}

const layersCacheBits = 13

func (k *layersKey) cacheLine() uint16 {
	north := k.forward.north + k.backward.north*0x94d049bb133111eb
	south := k.forward.south + k.backward.south*0xbf58476d1ce4e5b9
	return uint16(key{north, south}.hash() >> (32 - layersCacheBits))
}

// takeCachedLayers writes the cached results to out. It moves the other squares to the front, and returns their number.
func (e *streamEngine) takeCachedLayers(out []layers, squares []layersKey, f *layersFrame) (missed int) {
	for i := range squares {
		forward, backward := squares[i].forward, squares[i].backward
		line := squares[i].cacheLine()
		cached := &e.cache[line]
		out[i] = cached.result
		isMiss := bit(cached.forward.difference(forward)|cached.backward.difference(backward) != 0)
		squares[missed].forward, squares[missed].backward = forward, backward
		f.misses[missed] = miss{uint16(i), line}
		missed += isMiss
	}
	return missed
}
