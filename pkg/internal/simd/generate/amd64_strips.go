package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A band points at the same plane of three tiles side by side.
type band [3]GPVirtual

// bandOf returns the band that has a tile in its middle.
func bandOf(tile Register, source Op) band {
	return band{planeOf(around(tile, west), source), planeOf(tile, source), planeOf(around(tile, east), source)}
}

// around returns where a tile has its link to a neighbour.
func around(tile Register, direction int) Mem { return Mem{Base: tile, Disp: 8 * direction} }

// planeOf returns a pointer to the plane at some offset from a tile.
func planeOf(tile, offset Op) GPVirtual {
	plane := copyOf(offset)
	ADDQ(tile, plane)
	return plane
}

// beyond returns the band to read one strip past the ends of a range: this one,
// unless y is at the edge. It moves the neighbours' band so that y indexes it.
func (b band) beyond(tile Register, source Op, y Register, edge, move int, directions ...int) (far band) {
	for i, direction := range directions {
		far[i] = planeOf(around(tile, direction), source)
	}
	CMPQ(y, I8(edge))
	for i := range far {
		LEAQ(Mem{Base: far[i], Disp: move}, far[i])
		CMOVQNE(b[i], far[i])
	}
	return far
}

func (b band) above(tile Register, source Op, top Register) band {
	return b.beyond(tile, source, top, 0, planeBytes, nw, north, ne)
}

func (b band) below(tile Register, source Op, last Register) band {
	return b.beyond(tile, source, last, tileRows-target.stripRows, -planeBytes, sw, south, se)
}

// strip loads the strip at row y + offset. It returns the left neighbours, the cells and the right neighbours.
func (b band) strip(y Register, offset int) [3]VecVirtual {
	left, cell, right := target.newVector(), target.newVector(), target.newVector()
	b.stripInto(left, cell, right, y, offset)
	return [3]VecVirtual{left, cell, right}
}

func (b band) stripInto(left, cell, right VecVirtual, y Register, offset int) {
	at := func(i int) Mem { return Mem{Base: b[i], Index: y, Scale: rowBytes, Disp: offset * rowBytes} }
	target.move(at(1), cell)
	target.sideways(at(0), cell, at(2), left, right)
}

// A tracker notes which rows and columns change as strips are overwritten.
type tracker struct {
	same    GPVirtual // a bit for each row that did not, rotated right as each strip is added
	columns VecVirtual
}

func newTracker() tracker { return tracker{cleared(), zero()} }

func (t tracker) overwrite(place Mem, next VecVirtual) {
	same := GP64()
	if target.fanIn == 3 {
		old := load(place)
		VPTERNLOGQ(U8(first|(second^third)), old, next, t.columns)
		target.equalRows(old, next, same.As32())
	} else {
		target.gates[logic.Or](xor(place, next), t.columns, t.columns)
		target.equalRows(place, next, same.As32())
	}
	target.move(next, place)
	ORQ(same, t.same)
	RORQ(U8(target.stripRows), t.same)
}

// result returns the rows and columns, given the range that was overwritten.
func (t tracker) result(from, to Op) (rows, columns GPVirtual) {
	start := copyOf(from)
	unvisited := copyOf(start)
	SUBQ(to, unvisited) // shifts count modulo 64
	rows, columns = t.same, GP64()
	NOTQ(rows)
	SHRXQ(unvisited, rows, rows)
	SHLXQ(start, rows, rows)
	VMOVQ(target.unionOfRows(t.columns), columns)
	return rows, columns
}
