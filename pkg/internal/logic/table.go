package logic

import "math/bits"

// A Table is a boolean function of a 3×3 neighbourhood: one bit for each of the
// 512 cases. In a case's index, NW is the highest bit and SE the lowest.
type Table [8]uint64

// Bit returns the bit that a position has in a Table's index.
func Bit(position int) int { return 1 << (8 - position) }

// Tabulate returns the table of f.
func Tabulate(f func(index int) bool) (t Table) {
	for index := range 512 {
		if f(index) {
			t[index/64] |= 1 << (index % 64)
		}
	}
	return t
}

// At returns the function's value in one case.
func (t *Table) At(index int) bool { return t[index/64]>>(index%64)&1 != 0 }

// dependsOn reports whether the cell at a position ever matters.
func (t *Table) dependsOn(position int) bool {
	for index := range 512 {
		if t.At(index) != t.At(index^Bit(position)) {
			return true
		}
	}
	return false
}

// Polynomial returns Program.Coefficients, if the function only counts.
func (t *Table) Polynomial() (coefficients [9]uint8, totalistic bool) {
	split := func(index int) (count, cell int) {
		return bits.OnesCount(uint(index &^ Bit(Centre))), min(index&Bit(Centre), 1)
	}
	for index := range 512 {
		if count, cell := split(index); t.At(index) {
			coefficients[count] |= 1 << cell
		}
	}
	totalistic = *t == Tabulate(func(index int) bool {
		count, cell := split(index)
		return coefficients[count]>>cell&1 != 0
	})
	for bit := 1; bit <= 8; bit <<= 1 { // from values to coefficients: the Möbius transform
		for count := range coefficients {
			if count&bit != 0 {
				coefficients[count] ^= coefficients[count^bit]
			}
		}
	}
	return coefficients, totalistic
}

func combine(op Op, a, b, c *Table) (t Table) {
	for i := range t {
		t[i] = op.Apply(a[i], b[i], c[i])
	}
	return t
}

// within returns the cases of t that are in other.
func (t *Table) within(other *Table) Table { return combine(And, t, other, other) }

// without returns the cases of t that are not in other.
func (t *Table) without(other *Table) Table { return combine(AndNot, t, other, other) }

// shared counts the cases that are in both tables.
func (t *Table) shared(other *Table) (n int) {
	for i := range t {
		n += bits.OnesCount64(t[i] & other[i])
	}
	return n
}
