package hashlife

import (
	"math"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/listing"
)

// List lists the pattern under a root of some level, whose south-east quarter starts at
// (x, y). That need not be on the tree's lattice, and no nodes are made for it.
func (t *Tree) List(l *listing.Lister, x, y *big.Int, level int) {
	if t.account.Most() < 2*t.bytes() { // the lister can make better use of the memory than results can
		t.Forget()
	}
	half := new(big.Int).Lsh(one, uint(level-1))
	root, dx, dy := t.coverUnlimited(new(big.Int).Sub(x, half), new(big.Int).Sub(y, half), level)
	alignedX, alignedY := alignment(dx), alignment(dy)
	known := listing.NewCache[quarters](l)
	var visit func(q quarters, level int) int
	visit = func(q quarters, level int) int {
		if level <= alignedX { // the square does not reach into the nodes to the east
			q[1], q[3] = 0, 0
		}
		if level <= alignedY {
			q[2], q[3] = 0, 0
		}
		if q == (quarters{}) || l.Stopped() {
			return 0
		}
		return known.Number(level, q, func() int {
			if level == leafLevel {
				return l.Leaf(t.shiftedPlanes(q, inLeaf(dx), inLeaf(dy)))
			}
			var numbers [4]int
			for i, smaller := range t.coversOfQuarters(q, dx.Bit(level-1), dy.Bit(level-1)) {
				numbers[i] = visit(smaller, level-1)
			}
			return l.Node(level, numbers)
		})
	}
	visit(root, level)
}

// alignment returns the highest level at which an offset is a whole number of squares.
func alignment(offset *big.Int) int {
	if offset.Sign() == 0 {
		return math.MaxInt
	}
	return int(offset.TrailingZeroBits())
}
