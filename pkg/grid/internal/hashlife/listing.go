package hashlife

import (
	"errors"
	"fmt"
	"iter"
)

// BlockLevel is the level of the smallest squares in a listing.
const BlockLevel = 3

const blockSide = 1 << BlockLevel

// An Entry is one square of a listing: the tree as a sequence, children first,
// in terms that do not depend on how it is stored.
type Entry struct {
	Level    int
	Cells    [blockSide * blockSide]uint8 // states in reading order, at BlockLevel
	Quarters [4]int                       // above it: earlier entries, from 1, or 0 for empty
}

// List yields each distinct square that is not empty, ending with the root.
func (t *Tree) List() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		numbers := map[ID]int{0: 0}
		blocks := map[[blockSide * blockSide]uint8]int{{}: 0}
		count := 0
		wanted := true
		emit := func(e Entry) int {
			wanted = wanted && yield(e)
			count++
			return count
		}
		var visit func(id ID, level int) int
		visit = func(id ID, level int) int {
			if number, ok := numbers[id]; ok || !wanted {
				return number
			}
			e := Entry{Level: level}
			for i := range e.Quarters {
				if level > leafLevel {
					e.Quarters[i] = visit(t.split(id)[i], level-1)
					continue
				}
				block := t.block(id, i)
				if _, ok := blocks[block.Cells]; !ok {
					blocks[block.Cells] = emit(block)
				}
				e.Quarters[i] = blocks[block.Cells]
			}
			numbers[id] = emit(e)
			return numbers[id]
		}
		visit(t.root, t.level)
	}
}

// block returns a quarter of a leaf.
func (s *store) block(leaf ID, quarter int) Entry {
	e := Entry{Level: BlockLevel}
	for i := range e.Cells {
		e.Cells[i] = s.rule.States[codeAt(s.leaf(leaf), quarter%2*blockSide+i%blockSide, quarter/2*blockSide+i/blockSide)]
	}
	return e
}

// Build replaces the pattern by the last entry of a listing, centred on the
// origin. It stops at the first entry that is wrong.
func (t *Tree) Build(entries iter.Seq[Entry]) error {
	b := builder{store: t.store, levels: []uint16{0}, ids: []ID{0}, blocks: make([]uint64, t.planes)}
	for e := range entries {
		if err := b.add(&e); err != nil {
			return err
		}
	}
	t.account.Record(t.bytes()) // the builder's own memory is about to be free
	return t.setRoot(&b)
}

func (t *Tree) setRoot(b *builder) (err error) {
	defer catch(&err)
	last := len(b.ids) - 1
	root := b.ids[last]
	level := max(int(b.levels[last]), BlockLevel)
	// A root this small has no nodes for quarters: put it in the middle of a larger one.
	if level <= leafLevel {
		var q quarters
		if level == BlockLevel {
			root = t.shiftLeaves(quarters{3: b.leafOf([4]int{last})}, 12, 12)
		}
		for i := range q {
			var around quarters
			around[3-i] = root
			q[i] = t.shiftLeaves(around, blockSide, blockSide)
		}
		root = t.join(q)
		level = leafLevel + 1
	}
	t.root = root
	t.level = level
	t.x.SetInt64(0)
	t.y.SetInt64(0)
	t.expand(tileLevel + 1)
	return nil
}

// A builder remembers what each entry of a listing became.
type builder struct {
	*store
	levels []uint16
	ids    []ID     // for an entry of BlockLevel, its place in blocks
	blocks []uint64 // a word for each plane
}

func (b *builder) add(e *Entry) (err error) {
	defer catch(&err)
	if e.Level < BlockLevel || e.Level > MaxLevel-2 {
		return fmt.Errorf("level %d is outside the limits of %d and %d", e.Level, BlockLevel, MaxLevel-2)
	}
	var id ID
	if e.Level == BlockLevel {
		id, err = b.addBlock(e)
	} else {
		id, err = b.addNode(e)
	}
	b.levels = append(b.levels, uint16(e.Level))
	b.ids = append(b.ids, id)
	// Repeated entries add no nodes, so their own room must count too.
	b.checkRoom(int64(6*len(b.ids) + 8*len(b.blocks)))
	return err
}

func (b *builder) addBlock(e *Entry) (ID, error) {
	start := len(b.blocks)
	b.blocks = append(b.blocks, make([]uint64, b.planes)...)
	for i, state := range &e.Cells {
		if state == 0 {
			continue
		} else if int(state) >= len(b.rule.Codes) {
			return 0, fmt.Errorf("state %d does not exist in a rule with %d states", state, len(b.rule.Codes))
		}
		for p := range b.planes {
			b.blocks[start+p] |= uint64(b.rule.Codes[state]>>p&1) << i
		}
	}
	return ID(start), nil
}

func (b *builder) addNode(e *Entry) (ID, error) {
	var q quarters
	for i, number := range e.Quarters {
		switch {
		case number < 0 || number >= len(b.ids):
			return 0, errors.New("a square refers to one that has not come yet")
		case number > 0 && int(b.levels[number]) != e.Level-1:
			return 0, fmt.Errorf("a square of level %d has a quarter of level %d", e.Level, b.levels[number])
		}
		q[i] = b.ids[number]
	}
	if e.Level == leafLevel {
		return b.leafOf(e.Quarters), nil
	}
	return b.join(q), nil
}

func (b *builder) leafOf(numbers [4]int) ID {
	leaf := b.fresh[:b.planes]
	clear(leaf)
	for i, number := range numbers {
		for p := range leaf {
			block := b.blocks[int(b.ids[number])+p]
			for y := range blockSide {
				leaf[p][i/2*blockSide+y] |= uint16(uint8(block>>(blockSide*y))) << (i % 2 * blockSide)
			}
		}
	}
	return b.intern(leaf)
}
