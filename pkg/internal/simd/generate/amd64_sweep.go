package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A visit is what a sweep hands to the code that steps one tile.
type visit struct {
	tile           Register
	source, target Mem       // hold the offsets from a tile to its first plane, in each phase
	ahead          Mem       // holds the tile after the next, which the next often reads as its east
	rows           GPVirtual // the due rows
	from, to       GPVirtual // the due rows, in whole strips
	note           func(rows, columns GPVirtual)
}

const cacheLine = 64

// linesEachStrip is the cache lines to fetch for each strip, so that a whole tile's
// worth covers both phases of a plane.
func linesEachStrip() int { return 2 * vectorBytes() / cacheLine }

// prefetch fetches part of the tile ahead, in proportion to some strips of this one.
func (v visit) prefetch(y Register, strips int) {
	next := copyOf(v.ahead)
	LEAQ(Mem{Base: next, Index: y, Scale: rowBytes}, next)
	for line := range strips * linesEachStrip() {
		PREFETCHT0(Mem{Base: next, Index: y, Scale: rowBytes, Disp: headerBytes + cacheLine*line})
	}
}

// sweep emits the body of a function that does Stepper.Sweep. Doing the
// bookkeeping here, and not in Go, nearly halves the cost of a sparse tile.
func sweep(step func(visit)) {
	// byPhase returns the offsets of something that a tile has two of: this phase's, and the other's.
	byPhase := func(start, size int) (this, other Mem) {
		offset := parameter("phase")
		rest := copyOf(U32(2*start + size))
		IMUL3Q(U32(size), offset, offset)
		ADDQ(U32(start), offset)
		SUBQ(offset, rest)
		return local(offset), local(rest)
	}
	var v visit
	v.source, v.target = byPhase(headerBytes, planeBytes)
	changed, willChange := byPhase(changedAt, changeBytes)
	index := copyOf(U32(0))
	attention := local(index)
	spilled := local(index)

	Label("tile")
	MOVQ(index, spilled)
	v.tile = copyOf(Mem{Base: baseOf("tiles"), Index: index, Scale: 8})
	CMPL(Mem{Base: v.tile, Disp: rimAt}, U8(0))
	JNE(LabelRef("attend"))
	rows := due(v.tile, copyOf(changed))
	record := func(rows, columns Register) {
		at := copyOf(willChange)
		MOVQ(rows, Mem{Base: v.tile, Index: at, Scale: 1})
		MOVQ(columns, Mem{Base: v.tile, Index: at, Scale: 1, Disp: 8})
	}
	TESTQ(rows, rows)
	JNE(LabelRef("step"))
	record(rows, rows)
	JMP(LabelRef("nextTile"))

	Label("step")
	next := lengthOf("tiles")
	DECQ(next)
	following := GP64()
	LEAQ(Mem{Base: index, Disp: 2}, following)
	CMPQ(following, next)
	CMOVQLT(following, next)
	v.ahead = local(copyOf(Mem{Base: baseOf("tiles"), Index: next, Scale: 8}))
	v.rows = copyOf(rows)
	v.from, v.to = GP64(), GP64()
	TZCNTQ(rows, v.from)
	ANDQ(I8(-target.stripRows), v.from)
	LZCNTQ(rows, v.to)
	XORQ(U8(63), v.to)
	ORQ(U8(target.stripRows-1), v.to)
	INCQ(v.to)
	v.note = func(rows, columns GPVirtual) {
		record(rows, columns)
		MOVQ(spilled, index)
		// Attend if Change.Touches has a dormant neighbour. It reads bits 63 and 0.
		edges := copyOf(rows)
		sides := copyOf(columns)
		table := GP64()
		for _, ends := range []GPVirtual{edges, sides} {
			ROLQ(U8(1), ends)
			ANDL(U8(3), ends.As32())
		}
		LEAQ(Mem{Base: edges, Index: sides, Scale: 4}, edges)
		LEAQ(NewDataAddr(Symbol{Name: "·touched"}, 0), table)
		MOVBLZX(Mem{Base: table, Index: edges, Scale: 1}, edges.As32())
		ANDB(Mem{Base: v.tile, Disp: dormantAt}, edges.As8())
		NEGL(edges.As32())
		SBBQ(edges, edges)
		ANDQ(U8(1), edges)
		SHLXQ(index, edges, edges)
		ORQ(edges, attention)
		JMP(LabelRef("nextTile"))
	}
	step(v)

	Label("attend")
	bit := copyOf(U32(1))
	SHLXQ(index, bit, bit)
	ORQ(bit, attention)
	Label("nextTile")
	INCQ(index)
	CMPQ(index, lengthOf("tiles"))
	JLT(LabelRef("tile"))
	Store(copyOf(attention), Return("attention"))
	finish()
}

// due emits Tile.Due, and returns the register with its result. Changed is the offset of the present phase's Change.
func due(tile, changed Register) Register {
	rowsOf := func(t Register) Mem { return Mem{Base: t, Index: changed, Scale: 1} }
	near := func(direction int) Register { return copyOf(around(tile, direction)) }
	across := func(left int, middle Register, right int) Register {
		w := rowsOf(near(left))
		e := rowsOf(near(right))
		rows := copyOf(w.Offset(8))
		other := copyOf(e.Offset(8))
		SARQ(U8(63), rows)
		ANDQ(w, rows)
		ANDL(U8(1), other.As32())
		NEGQ(other)
		ANDQ(e, other)
		ORQ(other, rows)
		ORQ(rowsOf(middle), rows)
		return rows
	}
	// If the tile's own changes reach its first and last strips, nothing can add to them.
	rows := copyOf(rowsOf(tile))
	top, bottom := copyOf(rows), copyOf(rows)
	ANDL(U32(1<<(target.stripRows+1)-1), top.As32())
	SHRQ(U8(tileRows-target.stripRows-1), bottom)
	IMULL(top.As32(), bottom.As32())
	TESTL(bottom.As32(), bottom.As32())
	JNE(LabelRef("widen"))
	CMPB(Mem{Base: tile, Disp: dormantAt}, U8(0xff)) // nor can neighbours that are all asleep
	JEQ(LabelRef("widen"))
	MOVQ(across(west, tile, east), rows)
	above, below := across(nw, near(north), ne), across(sw, near(south), se)
	SHRQ(U8(63), above)
	SHLQ(U8(63), below)
	ORQ(above, rows) // widening these too is harmless: they stay in their strips
	ORQ(below, rows)
	Label("widen")
	up := copyOf(rows)
	down := GP64()
	SHRQ(U8(1), up)
	LEAQ(Mem{Base: rows, Index: rows, Scale: 1}, down)
	ORQ(up, rows)
	ORQ(down, rows)
	return rows
}
