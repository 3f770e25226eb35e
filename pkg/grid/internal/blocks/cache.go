package blocks

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A cache keeps one key and its value for each hash: the latest. An empty entry is valid, as the zero key gives zero.
type cache[Key comparable, Value any] struct {
	entries []entry[Key, Value]
	misses  int      // since it last grew
	places  []uint32 // scratch
}

type entry[Key comparable, Value any] struct {
	key   Key
	value Value
}

const fewestEntries = 1 << 12

func (c *cache[Key, Value]) resize(length int) {
	c.entries = arena.Make[entry[Key, Value]](length)
	c.misses = 0
}

// reset empties the cache, and makes it small again.
func (c *cache[Key, Value]) reset() {
	arena.Release(c.entries)
	c.resize(fewestEntries)
}

func (c *cache[Key, Value]) place(hash uint32) uint32 { return hash & uint32(len(c.entries)-1) }

// prefetch starts to fetch the entries for some keys. It returns their places, which are valid until the next call.
func (c *cache[Key, Value]) prefetch(keys []Key, hash func(Key) uint32) []uint32 {
	c.places = sized(c.places, len(keys))
	for i := range keys {
		c.places[i] = c.place(hash(keys[i]))
	}
	simd.Prefetch(c.entries, 1, c.places)
	return c.places
}

func (c *cache[Key, Value]) memory() int64 {
	return int64(len(c.entries)) * int64(unsafe.Sizeof(entry[Key, Value]{}))
}

// growIfBusy makes the cache larger if it has missed often, unless it would then take over room bytes.
func (c *cache[Key, Value]) growIfBusy(room int64, hash func(Key) uint32) {
	const growth = 4
	if c.misses < 2*len(c.entries) || growth*c.memory() > room {
		return
	}
	old := c.entries
	c.resize(growth * len(old))
	var zero Key
	for _, e := range old {
		if e.key != zero {
			c.entries[c.place(hash(e.key))] = e
		}
	}
	arena.Release(old)
}
