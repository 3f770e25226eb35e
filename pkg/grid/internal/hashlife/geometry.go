package hashlife

import (
	"math/big"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// memoized wraps a recursive function of squares, so that each distinct case is computed
// only once. The results count towards the store's memory until the edit ends.
func memoized[K comparable](s *store, f func(recur func(K, int) ID, key K, level int) ID) func(K, int) ID {
	var empty K
	known := map[K]ID{empty: 0}
	var recur func(K, int) ID
	recur = func(key K, level int) ID {
		id, ok := known[key]
		if !ok {
			id = f(recur, key, level)
			known[key] = id
			const batch, bytesEach = 1024, 48
			if len(known)%batch == 0 {
				s.memoBytes += batch * bytesEach
				s.checkRoom(0)
			}
		}
		return id
	}
	return recur
}

// rebuild copies a node of the root's level into a store. Quarter i of each new node
// comes from quarter order[i], and convert fills each new leaf, which starts empty.
func (t *Tree) rebuild(root ID, to *store, order [4]int, convert func(out, in []simd.Leaf)) ID {
	var out leafPlanes
	return memoized(to, func(recur func(ID, int) ID, id ID, level int) ID {
		if level == leafLevel {
			clear(out[:to.planes])
			convert(out[:to.planes], t.leaf(id))
			return to.intern(out[:to.planes])
		}
		from := t.split(id)
		var q quarters
		for i := range q {
			q[i] = recur(from[order[i]], level-1)
		}
		return to.join(q)
	})(root, t.level)
}

// loadTree replaces the pattern by part of another tree.
func (t *Tree) loadTree(from *Tree, part engine.Part) {
	root := from.root
	if part.Within != nil {
		root = from.cropped(root, *part.Within)
	}
	t.root = from.recoded(root, t.store, part.Codes)
	t.level = from.level
	t.x.Set(&from.x)
	t.y.Set(&from.y)
}

// recoded copies a node of the root's level into a store. Codes, unless it is nil, has the new code for each
// old one. Its first must be 0.
func (t *Tree) recoded(root ID, to *store, codes []uint16) ID {
	return t.rebuild(root, to, [4]int{0, 1, 2, 3}, func(out, in []simd.Leaf) {
		if codes == nil {
			copy(out, in)
			return
		}
		for y := range simd.LeafSide {
			for x := range simd.LeafSide {
				setCode(out, x, y, codes[codeAt(in, x, y)])
			}
		}
	})
}

func codeAt(leaf []simd.Leaf, x, y int) (code uint16) {
	for p := range leaf {
		code |= leaf[p][y] >> x & 1 << p
	}
	return code
}

// setCode sets a cell that is in state 0.
func setCode(leaf []simd.Leaf, x, y int, code uint16) {
	for p := range leaf {
		leaf[p][y] |= code >> p & 1 << x
	}
}

// Reflect first exchanges x and y if transpose is set, and then mirrors: x
// becomes −1 − x if flipX is set, and likewise y. Codes, unless it is nil, has the new code for each old one.
func (t *Tree) Reflect(transpose, flipX, flipY bool, codes []uint16) error {
	return t.edit(func() {
		root := t.root
		if codes != nil {
			root = t.recoded(root, t.store, codes)
		}
		t.reflect(root, transpose, flipX, flipY)
	})
}

// reflect replaces the root by the reflection of a node of its level.
func (t *Tree) reflect(root ID, transpose, flipX, flipY bool) {
	order := [4]int{0, 1, 2, 3}
	x, y := new(big.Int).Set(&t.x), new(big.Int).Set(&t.y)
	if transpose {
		order = [4]int{0, 2, 1, 3}
		x, y = y, x
	}
	if flipX {
		order = [4]int{order[1], order[0], order[3], order[2]}
		x.Neg(x)
	}
	if flipY {
		order = [4]int{order[2], order[3], order[0], order[1]}
		y.Neg(y)
	}
	t.root = t.rebuild(root, t.store, order, func(out, in []simd.Leaf) {
		for p, leaf := range in {
			if transpose {
				leaf = transposed(leaf)
			}
			for y, row := range leaf {
				if flipX {
					row = bits.Reverse16(row)
				}
				if flipY {
					y = simd.LeafSide - 1 - y
				}
				out[p][y] = row
			}
		}
	})
	t.x.Set(x)
	t.y.Set(y)
}

func transposed(leaf simd.Leaf) (out simd.Leaf) {
	for y, row := range leaf {
		for ; row != 0; row &= row - 1 {
			out[bits.TrailingZeros16(row)] |= 1 << y
		}
	}
	return out
}

// extract returns the square of a level whose top-left is the cell (x, y),
// wherever that lies on the lattice.
func (t *Tree) extract(x, y *big.Int, level int) ID {
	t.expand(level + 1)
	q, dx, dy := t.cover(x, y, level)
	aligned := min(alignment(dx), alignment(dy))
	return memoized(t.store, func(recur func(quarters, int) ID, q quarters, level int) ID {
		if level <= aligned {
			return q[0]
		} else if level == leafLevel {
			return t.shiftLeaves(q, inLeaf(dx), inLeaf(dy))
		}
		var out quarters
		for i, smaller := range t.coversOfQuarters(q, dx.Bit(level-1), dy.Bit(level-1)) {
			out[i] = recur(smaller, level-1)
		}
		return t.join(out)
	})(q, level)
}

// coversOfQuarters takes the 2×2 nodes that cover a square which is off the lattice, and
// returns the smaller ones that cover each of its quarters. Right and down are 1 if
// the square starts in the second half of the first node.
func (s *store) coversOfQuarters(q quarters, right, down uint) [4]quarters {
	var nine [9]key
	s.nineSquares(&nine, q.key())
	around := nine[3*down+right:]
	return [4]quarters{around[0].quarters(), around[1].quarters(), around[3].quarters(), around[4].quarters()}
}

// inLeaf returns an offset's place within a leaf.
func inLeaf(offset *big.Int) (place uint) {
	for bit := range leafLevel {
		place |= offset.Bit(bit) << bit
	}
	return place
}

// levelAround returns the level that a root centred on (x, y) would need, to hold the present root.
func (t *Tree) levelAround(x, y *big.Int) int {
	var distance big.Int
	return max(t.level, distance.Sub(x, &t.x).BitLen()+1, distance.Sub(y, &t.y).BitLen()+1) + 1
}

// recentre moves the lattice, and not the cells, so that the root's south-east
// quarter starts at (x, y).
func (t *Tree) recentre(x, y *big.Int) {
	t.shrink()
	if x.Cmp(&t.x) == 0 && y.Cmp(&t.y) == 0 {
		return
	}
	level := t.levelAround(x, y)
	half := new(big.Int).Lsh(one, uint(level-1))
	t.root = t.extract(new(big.Int).Sub(x, half), new(big.Int).Sub(y, half), level)
	t.level = level
	t.x.Set(x)
	t.y.Set(y)
	t.shrink()
}
