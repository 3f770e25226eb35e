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
func (t *Table) At(index int) bool { return t.bit(index) != 0 }

func (t *Table) bit(index int) int { return int(t[index/64] >> (index % 64) & 1) }

// alive has, for each position, the cases in which it is alive.
var alive = func() (tables [9]Table) {
	for position := range tables {
		tables[position] = Tabulate(func(index int) bool { return index&Bit(position) != 0 })
	}
	return tables
}()

// Tables returns the table of each output, as a function of the neighbourhood in plane 0.
func (c *Circuit) Tables(outputs []Signal) []Table {
	all := make([]Table, int(firstGate)+len(c.gates))
	copy(all[firstCell:], alive[:])
	for i, g := range c.gates {
		all[int(firstGate)+i] = combine(g.Op, &all[g.A], &all[g.B])
	}
	tables := make([]Table, len(outputs))
	for i, s := range outputs {
		tables[i] = all[s]
	}
	return tables
}

// examples returns one case for each set of values that some other functions take.
// It reports false if those values are not enough to tell this function's.
func (t *Table) examples(others []Table) (cases Table, enough bool) {
	seen := make([]uint8, 1<<len(others)) // 1 more than t's value
	for index := range 512 {
		key := keyAt(others, index)
		switch value := uint8(1 + t.bit(index)); seen[key] {
		case 0:
			seen[key] = value
			cases[index/64] |= 1 << (index % 64)
		case value:
		default:
			return Table{}, false
		}
	}
	return cases, true
}

// keyAt packs the values of some functions in one case.
func keyAt(tables []Table, index int) (key int) {
	for i := range tables {
		key = key<<1 | tables[i].bit(index)
	}
	return key
}

// Polynomial returns Program.Coefficients, if the function only counts.
func (t *Table) Polynomial() (coefficients [10]uint8, totalistic bool) {
	split := func(index int) (count, cell int) {
		return bits.OnesCount(uint(index)), min(index&Bit(Centre), 1)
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

func combine(op Op, a, b *Table) (t Table) {
	for i := range t {
		t[i] = op.Apply(a[i], b[i])
	}
	return t
}

func (t Table) empty() bool { return t[0]|t[1]|t[2]|t[3]|t[4]|t[5]|t[6]|t[7] == 0 }

var everyCase = Tabulate(func(int) bool { return true })

func (t *Table) opposite() Table { return everyCase.without(t) }

// within returns the cases of t that are in other.
func (t *Table) within(other *Table) Table { return combine(And, t, other) }

// without returns the cases of t that are not in other.
func (t *Table) without(other *Table) Table { return combine(AndNot, t, other) }
