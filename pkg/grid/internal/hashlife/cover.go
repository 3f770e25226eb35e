package hashlife

import "math/big"

// cover finds the square of a level, on the tree's lattice, that holds the cell (x, y). It returns that square
// with those to its east, south and south-east, and the cell's offset in it, which is valid until the next call.
func (t *Tree) cover(x, y *big.Int, level int) (q quarters, dx, dy *big.Int) {
	dx, dy = t.scratch[0].Sub(x, &t.x), t.scratch[1].Sub(y, &t.y)
	column, row := &t.scratch[2], &t.scratch[3]
	for i := 3; i >= 0; i-- { // backwards, to end at the square that holds the cell
		column.Add(column.Rsh(dx, uint(level)), big.NewInt(int64(i%2)))
		row.Add(row.Rsh(dy, uint(level)), big.NewInt(int64(i/2)))
		q[i] = t.squareAt(column, row, level)
	}
	dx.Sub(dx, column.Lsh(column, uint(level)))
	dy.Sub(dy, row.Lsh(row, uint(level)))
	return q, dx, dy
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

// coverUnlimited raises the root above a level, and then calls cover. It may add a few nodes
// past the limit on memory, because its callers only read, and so must not fail.
func (t *Tree) coverUnlimited(x, y *big.Int, level int) (q quarters, dx, dy *big.Int) {
	t.unlimited = true
	for ; t.level <= level; t.level++ {
		t.root = t.padded(t.root)
	}
	t.unlimited = false
	return t.cover(x, y, level)
}
