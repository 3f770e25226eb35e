package hashlife

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A Box is the cells from (Left, Top) up to, but not including, (Right, Bottom).
type Box struct{ Left, Top, Right, Bottom *big.Int }

// Crop clears the cells outside a box.
func (t *Tree) Crop(box Box) (err error) {
	defer catch(&err)
	t.root = t.cropped(t.root, box)
	return nil
}

// Fill gives a code to every cell in a box.
func (t *Tree) Fill(box Box, code uint16) (err error) {
	defer catch(&err)
	t.shrink()
	t.expand(max(t.levelAround(box.Left, box.Top), t.levelAround(box.Right, box.Bottom)))
	var leaf leafPlanes
	for p := range t.planes {
		for y := range leaf[p] {
			leaf[p][y] = -(code >> p & 1)
		}
	}
	solid := t.intern(leaf[:t.planes])
	for level := leafLevel; level < t.level; level++ {
		solid = t.join(quarters{solid, solid, solid, solid})
	}
	t.root = t.merge(t.root, t.cropped(t.root, box), t.cropped(solid, box))
	return nil
}

// Paste lays the cells of another tree that are not in state 0 over this one's.
// Its codes are replaced as by Copy.
func (t *Tree) Paste(other *Tree, codes []uint16) (err error) {
	defer catch(&err)
	other, err = other.Copy(t.Store, codes)
	if err != nil {
		return err
	}
	if t.Empty() { // any lattice will do, and the other's needs no work
		t.x.Set(&other.x)
		t.y.Set(&other.y)
	}
	err = other.Recentre(&t.x, &t.y)
	if err != nil {
		return err
	}
	t.shrink()
	t.expand(other.level)
	other.expand(t.level)
	t.root = t.merge(t.root, 0, other.root)
	return nil
}

// merge takes some of its own cells away from a root, and lays others on top.
func (t *Tree) merge(root, away, onTop ID) ID {
	return remembered(func(recur func([3]ID, int) ID, ids [3]ID, level int) ID {
		base, away, onTop := ids[0], ids[1], ids[2]
		switch {
		case base == away:
			return onTop
		case away == 0 && onTop == 0:
			return base
		case level == leafLevel:
			out, covered := t.fresh[:t.planes], t.occupied(onTop)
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

// cropped returns what is inside a box, of a node that stands where the root does.
func (t *Tree) cropped(id ID, box Box) ID {
	id = t.cut(t.cut(id, horizontal, box.Left, 1), horizontal, box.Right, 0)
	return t.cut(t.cut(id, vertical, box.Top, 1), vertical, box.Bottom, 0)
}

// cut keeps the cells before a line if keep is 0, and the others if it is 1. The
// line meets all nodes of a level at the same offset, so each is cut only once.
func (t *Tree) cut(id ID, a axis, line *big.Int, keep uint) ID {
	offset := new(big.Int).Sub(line, t.corner(a))
	if before := offset.Sign() < 0; before || offset.BitLen() > t.level {
		if before == (keep == 1) {
			return id
		}
		return 0
	}
	kept := (uint16(1)<<inLeaf(offset) - 1) ^ -uint16(keep)
	return remembered(func(recur func(ID, int) ID, id ID, level int) ID {
		if level == leafLevel {
			out := t.fresh[:copy(t.fresh[:], t.leaf(id))]
			for p := range out {
				for y := range simd.LeafSide {
					out[p][y] &= [2]uint16{horizontal: kept, vertical: -(kept >> y & 1)}[a]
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
