// Package listing writes a pattern as a quadtree in a list, children first, as a
// macrocell file has it.
//
// A square that has been listed before is not listed again, for as long as there is memory
// to remember it. Past that the list only grows longer, so a pattern of any size can
// be saved with next to no memory to spare.
package listing

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// BlockLevel is the level of the smallest squares in a listing.
const BlockLevel = 3

// BlockSide is the cells across such a square.
const BlockSide = 1 << BlockLevel

// An Entry is one square of a listing, in terms that do not depend on how it is stored.
type Entry struct {
	Level    int
	Cells    [BlockSide * BlockSide]uint8 // states in reading order, at BlockLevel
	Quarters [4]int                       // above BlockLevel: earlier entries, from 1, or 0 for empty
}

// A block has a word for each plane, with a byte for each row.
type block [logic.MaxPlanes]uint64

// A Lister yields entries. Its methods return an entry's number, or 0 for an empty square.
type Lister struct {
	encoding *logic.Encoding
	account  *memory.Account
	yield    func(Entry) bool
	count    int
	stopped  bool

	twoStateBlocks *Cache[uint64]
	blocks         *Cache[block]
	nodes          *Cache[[4]int]
}

// NewLister returns a lister whose caches take their memory from an account. The caller must zero it afterwards.
func NewLister(encoding *logic.Encoding, account *memory.Account, yield func(Entry) bool) *Lister {
	l := &Lister{encoding: encoding, account: account, yield: yield}
	l.twoStateBlocks = NewCache[uint64](l)
	l.blocks = NewCache[block](l)
	l.nodes = NewCache[[4]int](l)
	return l
}

// Stopped reports whether no more entries are wanted.
func (l *Lister) Stopped() bool { return l.stopped }

func (l *Lister) emit(e Entry) int {
	l.stopped = l.stopped || !l.yield(e)
	l.count++
	return l.count
}

// Node lists a square above BlockLevel.
func (l *Lister) Node(level int, quarters [4]int) int {
	if quarters == [4]int{} {
		return 0
	}
	return l.nodes.Number(level, quarters, func() int { return l.emit(Entry{Level: level, Quarters: quarters}) })
}

// Leaf lists a square of 16×16 cells.
func (l *Lister) Leaf(planes []simd.Leaf) int {
	var quarters [4]int
	for i := range quarters {
		var b block
		for p := range planes {
			for y, row := range planes[p][i/2*BlockSide:][:BlockSide] {
				b[p] |= uint64(uint8(row>>(i%2*BlockSide))) << (y * BlockSide)
			}
		}
		quarters[i] = l.block(&b)
	}
	return l.Node(BlockLevel+1, quarters)
}

func (l *Lister) block(b *block) int {
	emit := func() int {
		e := Entry{Level: BlockLevel}
		for i := range e.Cells {
			code := 0
			for p, plane := range b[:l.encoding.Planes] {
				code |= int(plane>>i&1) << p
			}
			e.Cells[i] = l.encoding.States[code]
		}
		return l.emit(e)
	}
	switch {
	case *b == block{}:
		return 0
	case l.encoding.Planes == 1:
		return l.twoStateBlocks.Number(BlockLevel, b[0], emit)
	}
	return l.blocks.Number(BlockLevel, *b, emit)
}
