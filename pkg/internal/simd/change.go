package simd

import "math/bits"

// A Change says where two planes differ: a bit for each row, and for each column.
type Change struct{ Rows, Columns uint64 }

// Add merges another change into c.
func (c *Change) Add(other Change) {
	c.Rows |= other.Rows
	c.Columns |= other.Columns
}

// Overwrite replaces a row of a plane and notes any difference, without a branch.
func (c *Change) Overwrite(plane *Plane, y int, row uint64) {
	y &= Side - 1
	differs := plane[y] ^ row
	plane[y] = row
	c.Columns |= differs
	c.Rows |= (differs | -differs) >> 63 << y
}

// Due returns the rows that can change in the step from a phase: those beside a cell that differs
// from two steps ago. For all other rows, the other phase already holds the right answer.
func (t *Tile) Due(phase int) uint64 {
	phase &= 1
	// A neighbour's rows count only if its change reaches the column next to this tile.
	across := func(west, middle, east *Tile) uint64 {
		w := west.Changed[phase]
		e := east.Changed[phase]
		return middle.Changed[phase].Rows | w.Rows&-(w.Columns>>63) | e.Rows&-(e.Columns&1)
	}
	rows := across(t.Around[W], t, t.Around[E])
	above := across(t.Around[NW], t.Around[N], t.Around[NE])
	below := across(t.Around[SW], t.Around[S], t.Around[SE])
	return rows | rows<<1 | rows>>1 | above>>63 | below<<63
}

// Touches returns, as a bit for each direction, the neighbours that can feel a change.
func (c Change) Touches() uint8 {
	// Rotating brings the last row or column next to the first.
	rows := bits.RotateLeft64(c.Rows, 1) & 3
	columns := bits.RotateLeft64(c.Columns, 1) & 3
	return touched[rows|columns<<2]
}

// touched is what Touches returns, for each set of edges that changed. From the
// lowest bit, the edges are bottom, top, right and left. Assembly reads it too.
var touched = func() (table [16]uint8) {
	const bottom, top, right, left = 1, 2, 4, 8
	needs := [8]int{
		NW: top | left, N: top, NE: top | right,
		W: left, E: right,
		SW: bottom | left, S: bottom, SE: bottom | right,
	}
	for edges := range table {
		for direction, needed := range needs {
			if edges&needed == needed {
				table[edges] |= 1 << direction
			}
		}
	}
	return table
}()
