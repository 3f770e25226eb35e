package hashlife

import (
	"errors"
	"math/big"
)

// ErrTooDeep reports a pattern that is wider than MaxLevel allows.
var ErrTooDeep = errors.New("the pattern would pass the limit of 2^16384 cells across")

// A Tree is a pattern in a Store. A store has one tree at a time, because
// collecting garbage renumbers the nodes. The origin of the tree's lattice is
// free, so moving a pattern changes no node.
type Tree struct {
	*Store
	root  ID
	level int     // more than tileLevel
	x, y  big.Int // the top-left cell of the root's south-east quarter

	collected int64 // Memory after the last collection
	scratch   [4]big.Int
}

var one = big.NewInt(1)

// NewTree returns an empty tree.
func NewTree(s *Store) *Tree { return &Tree{Store: s, level: tileLevel + 1} }

// Empty reports whether every cell is in state 0.
func (t *Tree) Empty() bool { return t.root == 0 }

// Translate moves the pattern.
func (t *Tree) Translate(dx, dy *big.Int) {
	t.x.Add(&t.x, dx)
	t.y.Add(&t.y, dy)
}

// padded returns a node with an empty border around it, a level higher.
func (s *Store) padded(id ID) ID {
	var outer quarters
	for i, quarter := range s.split(id) {
		var inner quarters
		inner[3-i] = quarter
		outer[i] = s.join(inner)
	}
	return s.join(outer)
}

// expand makes the root at least as high as a level, about the same centre.
func (t *Tree) expand(level int) {
	if level > MaxLevel {
		panic(abandon{ErrTooDeep})
	}
	for ; t.level < level; t.level++ {
		t.root = t.padded(t.root)
	}
}

// hasBorder reports whether the pattern lies in the root's central half.
func (t *Tree) hasBorder() bool {
	for i, quarter := range t.split(t.root) {
		q := t.split(quarter)
		q[3-i] = 0
		if q != (quarters{}) {
			return false
		}
	}
	return true
}

// shrink drops empty borders.
func (t *Tree) shrink() {
	for t.level > tileLevel+1 && t.hasBorder() {
		t.root = t.middle(t.split(t.root), t.level)
		t.level--
	}
}

// Step advances 2^exponent generations. It calls stop now and then, and gives up
// if that returns an error. After any error the pattern is unchanged.
func (t *Tree) Step(exponent int, stop func() error) (err error) {
	defer catch(&err)
	t.shrink()
	// The result is the central half, and the pattern can grow by half of that.
	t.expand(max(t.level+2, exponent+3))
	t.prepare(exponent, t.level, stop)
	t.ensureResults([]ID{t.root}, t.level)
	t.root, t.level = t.nodes[t.root].result, t.level-1
	return nil
}

// cover returns the 2×2 squares of a level, on the tree's lattice, whose first
// holds a cell, and where in it the cell is. The offsets are valid until the next call.
func (t *Tree) cover(x, y *big.Int, level int) (q quarters, dx, dy *big.Int) {
	dx, dy = t.scratch[0].Sub(x, &t.x), t.scratch[1].Sub(y, &t.y)
	column, row := t.scratch[2].Rsh(dx, uint(level)), t.scratch[3].Rsh(dy, uint(level))
	q[0] = t.squareAt(column, row, level)
	q[1] = t.squareAt(column.Add(column, one), row, level)
	q[3] = t.squareAt(column, row.Add(row, one), level)
	q[2] = t.squareAt(column.Sub(column, one), row, level)
	row.Sub(row, one)
	return q, dx.Sub(dx, column.Lsh(column, uint(level))), dy.Sub(dy, row.Lsh(row, uint(level)))
}

// squareAt returns a square by its column and row, counted from the centre. The
// root must be higher than the level.
func (t *Tree) squareAt(column, row *big.Int, level int) ID {
	depth := t.level - 1 - level // below the root's quarters
	id := t.split(t.root)[2*upperHalf(row)+upperHalf(column)]
	if !within(column, depth) || !within(row, depth) {
		return 0
	}
	for bit := depth - 1; bit >= 0 && id != 0; bit-- {
		id = t.split(id)[2*row.Bit(bit)+column.Bit(bit)]
	}
	return id
}

func upperHalf(v *big.Int) int { return min(v.Sign()+1, 1) }

// within reports whether −2^bits ≤ v < 2^bits.
func within(v *big.Int, bits int) bool {
	return v.BitLen() <= bits || v.Sign() < 0 && v.BitLen() == bits+1 && v.TrailingZeroBits() == uint(bits)
}

// coverFreely is cover for the operations that only read, and so cannot fail: it
// may add a few nodes past the limit.
func (t *Tree) coverFreely(x, y *big.Int, level int) (q quarters, dx, dy *big.Int) {
	limit := t.Limit
	t.Limit = 1 << 62
	for ; t.level <= level; t.level++ {
		t.root = t.padded(t.root)
	}
	t.Limit = limit
	return t.cover(x, y, level)
}
