package listing

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/memory"
)

// A Cache remembers the numbers of squares, within the memory that it can get. When
// it is full it forgets the smallest squares, which are the cheapest to list again.
type Cache[Key comparable] struct {
	account  *memory.Account
	levels   []map[Key]int
	size     int64
	capacity int64
	refused  bool // the account has no more to give
}

// freeBytes is what a cache may take without asking.
const freeBytes = 1 << 20

// NewCache returns an empty cache that shares a lister's memory.
func NewCache[Key comparable](l *Lister) *Cache[Key] {
	c := &Cache[Key]{account: l.account}
	c.capacity = freeBytes / c.entryBytes()
	return c
}

// entryBytes allows for the empty slots of a map that has just grown.
func (*Cache[Key]) entryBytes() int64 {
	var key Key
	return (int64(unsafe.Sizeof(key)) + 9) * 5 / 2
}

// Number returns the number of a square of some level. If that is not known, it calls list.
func (c *Cache[Key]) Number(level int, key Key, list func() int) int {
	for len(c.levels) <= level {
		c.levels = append(c.levels, map[Key]int{})
	}
	if number, known := c.levels[level][key]; known {
		return number
	}
	number := list()
	if c.size >= c.capacity {
		c.makeRoom()
	}
	c.levels[level][key] = number
	c.size++
	return number
}

func (c *Cache[Key]) makeRoom() {
	more := c.capacity / 4
	if !c.refused {
		c.refused = c.account.Hold(c.account.Held()+more*c.entryBytes()) != nil
	}
	if !c.refused {
		c.capacity += more
		return
	}
	for level := 0; c.size > c.capacity/2; level++ {
		c.size -= int64(len(c.levels[level]))
		c.levels[level] = map[Key]int{}
	}
}
