package hashlife

import (
	"iter"

	"github.com/sdllife/sdllife/pkg/grid/internal/listing"
)

// Build replaces the pattern by the last entry of a listing, centred on the
// origin. It stops at the first entry that is wrong.
func (t *Tree) Build(entries iter.Seq[listing.Entry]) error {
	b := builder{store: t.store, levels: []uint16{0}, ids: []ID{0}, blocks: make([]uint64, t.planes)}
	return try(func() {
		for e := range entries {
			b.add(&e)
		}
		t.account.Record(t.bytes()) // the builder's own memory is about to be free
		t.setRoot(&b)
	})
}

func (t *Tree) setRoot(b *builder) {
	last := len(b.ids) - 1
	root := b.ids[last]
	level := max(int(b.levels[last]), listing.BlockLevel)
	// A root this small has no nodes for quarters: put it in the middle of a larger one.
	if level <= leafLevel {
		var q quarters
		if level == listing.BlockLevel {
			root = t.shiftLeaves(quarters{3: b.leafOf([4]int{last})}, 12, 12)
		}
		for i := range q {
			var around quarters
			around[3-i] = root
			q[i] = t.shiftLeaves(around, listing.BlockSide, listing.BlockSide)
		}
		root = t.join(q)
		level = leafLevel + 1
	}
	t.root = root
	t.level = level
	t.x.SetInt64(0)
	t.y.SetInt64(0)
	t.expand(tileLevel + 1)
}

// A builder remembers what each entry of a listing became.
type builder struct {
	*store
	levels []uint16
	ids    []ID     // for an entry of listing.BlockLevel, its place in blocks
	blocks []uint64 // a word for each plane
}

func (b *builder) add(e *listing.Entry) {
	if e.Level < listing.BlockLevel || e.Level > MaxLevel-2 {
		abandonf("level %d is outside the limits of %d and %d", e.Level, listing.BlockLevel, MaxLevel-2)
	}
	if e.Level == listing.BlockLevel {
		b.ids = append(b.ids, b.addBlock(e))
	} else {
		b.ids = append(b.ids, b.addNode(e))
	}
	b.levels = append(b.levels, uint16(e.Level))
	// Repeated entries add no nodes, so their own room must count too.
	b.checkRoom(int64(6*len(b.ids) + 8*len(b.blocks)))
}

func (b *builder) addBlock(e *listing.Entry) ID {
	start := len(b.blocks)
	b.blocks = append(b.blocks, make([]uint64, b.planes)...)
	for i, state := range &e.Cells {
		if state == 0 {
			continue
		} else if int(state) >= len(b.rule.Codes) {
			abandonf("state %d does not exist in a rule with %d states", state, len(b.rule.Codes))
		}
		for p := range b.planes {
			b.blocks[start+p] |= uint64(b.rule.Codes[state]>>p&1) << i
		}
	}
	return ID(start)
}

func (b *builder) addNode(e *listing.Entry) ID {
	var q quarters
	for i, number := range e.Quarters {
		switch {
		case number < 0 || number >= len(b.ids):
			abandonf("a square refers to one that has not come yet")
		case number > 0 && int(b.levels[number]) != e.Level-1:
			abandonf("a square of level %d has a quarter of level %d", e.Level, b.levels[number])
		}
		q[i] = b.ids[number]
	}
	if e.Level == leafLevel {
		return b.leafOf(e.Quarters)
	}
	return b.join(q)
}

func (b *builder) leafOf(numbers [4]int) ID {
	leaf := b.fresh[:b.planes]
	clear(leaf)
	for i, number := range numbers {
		for p := range leaf {
			block := b.blocks[int(b.ids[number])+p]
			for y := range listing.BlockSide {
				row := uint16(uint8(block >> (listing.BlockSide * y)))
				leaf[p][i/2*listing.BlockSide+y] |= row << (i % 2 * listing.BlockSide)
			}
		}
	}
	return b.intern(leaf)
}
