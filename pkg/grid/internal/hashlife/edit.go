package hashlife

import (
	"errors"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// edit calls change, which must leave the pattern as it was if it is abandoned. If the
// memory runs out, edit collects the garbage and calls it once more.
func (t *Tree) edit(change func()) error {
	t.pace = newPace() // the new cells may need short steps
	if t.shouldCollect(0) {
		t.collect()
	}
	err := try(change)
	t.memoBytes = 0
	if errors.Is(err, memory.ErrFull) {
		t.Forget()
		err = try(change)
		t.memoBytes = 0
	}
	t.account.Record(t.bytes())
	return err
}

// reach makes the root large enough to hold a box, as well as the pattern.
func (t *Tree) reach(box engine.Box) {
	t.shrink()
	t.expand(max(t.levelAround(box.Left, box.Top), t.levelAround(box.Right, box.Bottom)))
}

// Set gives a code to up to 64 cells of a row. It makes new nodes only along the
// paths from the root to their leaves.
func (t *Tree) Set(x, y int64, cells uint64, code uint16) error {
	return t.edit(func() {
		box := engine.BoxOf(edge.Limits{Left: x, Top: y, Right: x + 63, Bottom: y})
		t.reach(box)
		column := box.Left.Sub(box.Left, t.corner(horizontal))
		row := box.Top.Sub(box.Top, t.corner(vertical))
		root := t.root
		for rest := cells; rest != 0; {
			skipped := inLeaf(column)
			if some := uint16(rest << skipped); some != 0 {
				root = t.setInLeaf(root, t.level, column, row, some, code)
			}
			rest >>= simd.LeafSide - skipped
			column.Add(column, big.NewInt(int64(simd.LeafSide-skipped)))
		}
		t.root = root
	})
}

// setInLeaf returns a square with some cells of one leaf's row changed. The column
// and row are counted from the root's top-left.
func (s *store) setInLeaf(id ID, level int, column, row *big.Int, cells, code uint16) ID {
	if level > leafLevel {
		q := s.split(id)
		i := 2*row.Bit(level-1) + column.Bit(level-1)
		q[i] = s.setInLeaf(q[i], level-1, column, row, cells, code)
		return s.join(q)
	}
	leaf := s.fresh[:s.planes]
	copy(leaf, s.leaf(id))
	y := inLeaf(row)
	for p := range leaf {
		leaf[p][y] &^= cells
		if code>>p&1 != 0 {
			leaf[p][y] |= cells
		}
	}
	return s.intern(leaf)
}

// Fill gives a code to every cell in a box.
func (t *Tree) Fill(box engine.Box, code uint16) error {
	return t.edit(func() {
		t.reach(box)
		t.root = t.merge(t.root, t.cropped(t.root, box), t.cropped(t.solid(code), box))
	})
}

// Recode gives each cell in a box the new code that a list has for its old one, even if that is 0.
func (t *Tree) Recode(box engine.Box, codes []uint16) error {
	background := codes[0]
	return t.edit(func() {
		t.reach(box)
		inside := t.cropped(t.root, box)
		recoded := t.recoded(inside, t.store, append([]uint16{0}, codes[1:]...))
		if background != 0 { // it fills the box, but for holes where there were cells
			holes := t.recoded(inside, t.store, append([]uint16{0}, slices.Repeat(codes[:1], len(codes)-1)...))
			recoded = t.merge(t.cropped(t.solid(background), box), holes, recoded)
		}
		t.root = t.merge(t.root, inside, recoded)
	})
}

// solid returns a square of the root's level in which every cell has one code.
func (t *Tree) solid(code uint16) ID {
	var leaf leafPlanes
	for p := range t.planes {
		for y := range leaf[p] {
			leaf[p][y] = -(code >> p & 1)
		}
	}
	id := t.intern(leaf[:t.planes])
	for level := leafLevel; level < t.level; level++ {
		id = t.join(quarters{id, id, id, id})
	}
	return id
}

// Paste lays another engine's cells over these, except those in state 0.
func (t *Tree) Paste(part engine.Part) error {
	return t.edit(func() {
		other := newTree(t.store)
		other.load(part)
		if t.empty() { // any lattice will do, and the other's needs no work
			t.x.Set(&other.x)
			t.y.Set(&other.y)
		}
		other.recentre(&t.x, &t.y)
		t.shrink()
		t.expand(other.level)
		other.expand(t.level)
		t.root = t.merge(t.root, 0, other.root)
	})
}

// merge returns a root without the cells of away, which must be among its own, and with those of onTop laid over it.
func (t *Tree) merge(root, away, onTop ID) ID {
	return memoized(t.store, func(recur func([3]ID, int) ID, ids [3]ID, level int) ID {
		base := ids[0]
		away := ids[1]
		onTop := ids[2]
		switch {
		case base == away:
			return onTop
		case away == 0 && onTop == 0:
			return base
		case level == leafLevel:
			out := t.fresh[:t.planes]
			covered := t.occupied(onTop)
			for p := range out {
				for y := range out[p] {
					out[p][y] = t.leaf(base)[p][y]&^t.leaf(away)[p][y]&^covered[y] | t.leaf(onTop)[p][y]
				}
			}
			return t.intern(out)
		}
		var q quarters
		for i := range q {
			q[i] = recur([3]ID{t.split(base)[i], t.split(away)[i], t.split(onTop)[i]}, level-1)
		}
		return t.join(q)
	})([3]ID{root, away, onTop}, t.level)
}

// cropped returns a node without the cells that are outside a box. The node has the root's level and position.
func (t *Tree) cropped(id ID, box engine.Box) ID {
	id = t.cut(t.cut(id, horizontal, box.Left, 1), horizontal, box.Right, 0)
	return t.cut(t.cut(id, vertical, box.Top, 1), vertical, box.Bottom, 0)
}

// cut keeps the cells before a line if keep is 0, and the others if it is 1. The
// line meets all nodes of a level at the same offset, so each is cut only once.
func (t *Tree) cut(id ID, a axis, line *big.Int, keep uint) ID {
	offset := new(big.Int).Sub(line, t.corner(a))
	// If the line misses the root, all of the cells are on one side of it.
	if allAfter := offset.Sign() < 0; allAfter || offset.BitLen() > t.level {
		if allAfter == (keep == 1) {
			return id
		}
		return 0
	}
	kept := uint16(1)<<inLeaf(offset) - 1 // the columns or rows of a leaf
	if keep == 1 {
		kept = ^kept
	}
	return memoized(t.store, func(recur func(ID, int) ID, id ID, level int) ID {
		if level == leafLevel {
			out := t.fresh[:t.planes]
			for p := range out {
				for y, row := range t.leaf(id)[p] {
					out[p][y] = row & [2]uint16{horizontal: kept, vertical: -(kept >> y & 1)}[a]
				}
			}
			return t.intern(out)
		}
		q := t.split(id)
		for i := range q {
			if half := uint(i) >> a & 1; half == offset.Bit(level-1) {
				q[i] = recur(q[i], level-1)
			} else if half != keep {
				q[i] = 0
			}
		}
		return t.join(q)
	})(id, t.level)
}
