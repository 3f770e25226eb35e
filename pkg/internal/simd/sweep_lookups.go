package simd

import "math/bits"

// A rule with too many gates is stepped by lookups, a cell at a time. That is only done for the
// active cells: a cell whose neighbourhood is as it was a generation ago stays as it is. In
// the machines that people build of many states, few cells are active.

const firstAndLast = 1 | 1<<(Side-1)

// widened adds the neighbours of each row or column in a set.
func widened(lines uint64) uint64 { return lines | lines<<1 | lines>>1 }

// activate makes active the cells that see one that changed, in some rows and columns.
func (w *walker) activate(rows, columns uint64) {
	corners := ^uint64(0)
	if !w.seesCorners() {
		corners = 0
	}
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows) % Side
		aboveOrBelow := w.changed[max(y-1, 0)] | w.changed[min(y+1, Side-1)]
		w.active[y] = (widened(w.changed[y]|aboveOrBelow&corners) | aboveOrBelow) & columns
	}
}

// dueColumns returns the columns that can change in the step from a phase, as Due returns the rows.
func (t *Tile) dueColumns(phase int) uint64 {
	down := func(upper, middle, lower *Tile) uint64 {
		above, below := upper.Changed[phase], lower.Changed[phase]
		return middle.Changed[phase].Columns | above.Columns&-(above.Rows>>63) | below.Columns&-(below.Rows&1)
	}
	west := down(t.Around[NW], t.Around[W], t.Around[SW])
	east := down(t.Around[NE], t.Around[E], t.Around[SE])
	return widened(down(t.Around[N], t, t.Around[S])) | west>>63 | east<<63
}

// stepByLookups steps some rows of a tile.
func (s *Stepper) stepByLookups(t *Tile, phase int, rows uint64) (change Change) {
	planes := s.rule.Planes
	columns := t.dueColumns(phase)
	active := s.activeCells(t, phase, rows, columns)
	kernels.unpack(s.walker.cells[byteAt(0, 0):], t, phase, planes, widened(rows))
	s.unpackHalo(t, phase, rows, columns)
	s.walker.step(active, rows)
	kernels.pack(s.walker.next[byteAt(0, 0):], s.tile, 0, planes, rows)

	// Outside the due columns, the other phase is right as it is.
	from, to := bits.TrailingZeros64(rows), bits.Len64(rows)
	for p := range planes {
		next, out := s.tile.Plane(p, 0), t.Plane(p, phase^1)
		for y := from; y < to; y++ {
			y &= Side - 1
			due := columns & -(rows >> y & 1)
			change.Overwrite(out, y, next[y]&due|out[y]&^due)
		}
	}
	return change
}

// activeCells returns the due cells that are beside a change in the last step.
func (s *Stepper) activeCells(t *Tile, phase int, rows, columns uint64) *Plane {
	changed, active := &s.walker.changed, &s.walker.active
	from, to := bits.TrailingZeros64(widened(rows)), bits.Len64(widened(rows))
	clear(changed[from:to])
	for p := range s.rule.Planes {
		now, before := t.Plane(p, phase), t.Plane(p, phase^1)
		if t.Edited { // its cells do not follow from those before, but empty space still stays empty
			before = s.empty.Plane(0, 0)
		}
		for y := from; y < to; y++ {
			changed[y%Side] |= now[y%Side] ^ before[y%Side]
		}
	}
	s.walker.activate(rows, columns)
	// The neighbours' last generation may have been overwritten by now, so any cell at the edge may be active.
	if columns&firstAndLast != 0 {
		for y := from; y < to; y++ {
			active[y%Side] |= columns & firstAndLast
		}
	}
	active[0] = columns
	active[Side-1] = columns
	return active
}

// unpackHalo writes the codes of those cells around a tile that the due ones see.
func (s *Stepper) unpackHalo(t *Tile, phase int, rows, columns uint64) {
	cells := s.walker.cells
	planes := s.rule.Planes
	if rows&1 != 0 {
		s.unpackRow(t.Around[NW], t.Around[N], t.Around[NE], phase, Side-1, -1)
	}
	if rows>>(Side-1) != 0 {
		s.unpackRow(t.Around[SW], t.Around[S], t.Around[SE], phase, 0, Side)
	}
	unpackColumn := func(beside *Tile, from, to int) {
		var codes [Side / 8]uint64
		for p := range planes {
			column := Column(beside.Plane(p, phase), from)
			for i := 0; column != 0; i, column = i+1, column>>8 {
				codes[i] |= spread[uint8(column)] << p
			}
		}
		for seen := widened(rows); seen != 0; seen &= seen - 1 {
			y := uint(bits.TrailingZeros64(seen)) % Side
			cells[byteAt(to, int(y))] = uint8(codes[y/8] >> (y % 8 * 8))
		}
	}
	if columns&1 != 0 {
		unpackColumn(t.Around[W], Side-1, -1)
	}
	if columns>>(Side-1) != 0 {
		unpackColumn(t.Around[E], 0, Side)
	}
}

// unpackRow writes a row of the halo, with its corners, from a row of three tiles.
func (s *Stepper) unpackRow(west, middle, east *Tile, phase, from, to int) {
	cells := s.walker.cells
	var left, right uint8
	for p := range s.rule.Planes {
		s.walker.row.Plane(p, 0)[0] = middle.Plane(p, phase)[from]
		left |= uint8(west.Plane(p, phase)[from]>>63) << p
		right |= uint8(east.Plane(p, phase)[from]&1) << p
	}
	kernels.unpack(cells[byteAt(0, to):], s.walker.row, 0, s.rule.Planes, 1)
	cells[byteAt(-1, to)] = left
	cells[byteAt(Side, to)] = right
}
