package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A band points at the same plane of three tiles side by side.
type band [3]GPVirtual

// neighbours returns the band of three directions, where −1 is the tile itself.
func neighbours(tile, source Register, directions ...int) (b band) {
	for i, direction := range directions {
		if b[i] = copyOf(source); direction < 0 {
			ADDQ(tile, b[i])
		} else {
			ADDQ(Mem{Base: tile, Disp: 8 * direction}, b[i])
		}
	}
	return b
}

// beyond returns the band to read one strip past the ends of a range: inside,
// unless y is at the edge. It moves the neighbours' band so that y indexes it.
func (inside band) beyond(tile, source, y Register, edge, move int, directions ...int) band {
	moved := GP64()
	LEAQ(Mem{Base: source, Disp: move}, moved)
	b := neighbours(tile, moved, directions...)
	CMPQ(y, I8(edge))
	for i := range b {
		CMOVQNE(inside[i], b[i])
	}
	return b
}

func (inside band) above(tile, source, from Register) band {
	return inside.beyond(tile, source, from, 0, planeBytes, nw, north, ne)
}

func (inside band) below(tile, source, to Register) band {
	return inside.beyond(tile, source, to, 64, -planeBytes, sw, south, se)
}

// strip loads four rows from row y + offset, and those rows moved a cell each way.
func (b band) strip(y Register, offset int) (left, cell, right VecVirtual) {
	at := func(i int) VecVirtual {
		return load(Mem{Base: b[i], Index: y, Scale: rowBytes, Disp: offset * rowBytes})
	}
	cell = at(1)
	left = or(apply(VPSRLQ, U8(63), at(0)), apply(VPADDQ, cell, cell))
	right = or(apply(VPSLLQ, U8(63), at(2)), apply(VPSRLQ, U8(1), cell))
	return left, cell, right
}

// A tracker notes which rows and columns change as strips are overwritten.
type tracker struct {
	rows    GPVirtual // rotated right by four for each strip
	columns VecVirtual
}

func newTracker() tracker {
	t := tracker{GP64(), zero()}
	XORL(t.rows.As32(), t.rows.As32())
	return t
}

func (t tracker) overwrite(place Mem, next VecVirtual) {
	old, same := load(place), GP64()
	VMOVDQU(next, place)
	VPOR(xor(old, next), t.columns, t.columns)
	VMOVMSKPD(apply(VPCMPEQQ, old, next), same.As32())
	XORL(U8(15), same.As32())
	ORQ(same, t.rows)
	RORQ(U8(4), t.rows)
}

// result returns the rows and columns, given the row after the last strip.
func (t tracker) result(to Register) (rows, columns GPVirtual) {
	MOVQ(to, RCX)
	ROLQ(CL, t.rows)
	half, columns := XMM(), GP64()
	VEXTRACTI128(U8(1), t.columns, half)
	VPOR(half, t.columns.AsX(), half)
	other := XMM()
	VPSHUFD(U8(0x4e), half, other)
	VPOR(other, half, half)
	VMOVQ(half, columns)
	return t.rows, columns
}

func (t tracker) store(to Register) {
	rows, columns := t.result(to)
	Store(rows, Return("rows"))
	Store(columns, Return("columns"))
}

// A window is what the Life loop carries from one strip to the next: the sums
// of the strip, and of the four rows that straddle its top.
type window struct {
	here     rowSum
	straddle [2]VecVirtual
}

func slide(upper, lower rowSum) (w window) {
	w.here = lower
	for bit := range w.straddle {
		w.straddle[bit] = YMM()
		VPERM2I128(U8(0x21), lower.all[bit], upper.all[bit], w.straddle[bit])
	}
	return w
}

func (w window) registers() []VecVirtual {
	return []VecVirtual{w.here.cell, w.here.beside[0], w.here.beside[1], w.here.all[0], w.here.all[1], w.straddle[0], w.straddle[1]}
}

// advance computes the window's strip, given the band of the strip below.
func (w window) advance(b band, y, out Register, changes tracker) window {
	next := slide(w.here, sumRow(b.strip(y, 4)))
	oneRowOn := func(upper, lower [2]VecVirtual) sum {
		return func(bit int) Op {
			v := YMM()
			VPALIGNR(U8(8), upper[bit], lower[bit], v)
			return v
		}
	}
	above, below := oneRowOn(w.straddle, w.here.all), oneRowOn(w.here.all, next.straddle)
	changes.overwrite(Mem{Base: out, Index: y, Scale: rowBytes}, life(above, held(w.here.beside), below, w.here.cell))
	ADDQ(U8(4), y)
	return next
}

// lifeRows emits the loop that steps rows y to to, four at a time. Each strip's
// sums are computed once and serve the strips above and below too.
func lifeRows(tile, source, out, y, to Register) tracker {
	inside, changes := neighbours(tile, source, west, -1, east), newTracker()
	first := slide(sumRow(inside.above(tile, source, y).strip(y, -4)), sumRow(inside.strip(y, 0)))
	last := GP64()
	LEAQ(Mem{Base: to, Disp: -4}, last)
	CMPQ(y, last)
	JEQ(LabelRef("lastStrip"))

	Label("twoStrips")
	second := first.advance(inside, y, out, changes)
	CMPQ(y, last)
	JEQ(LabelRef("lastOfSecond"))
	for i, v := range second.advance(inside, y, out, changes).registers() {
		VMOVDQA(v, first.registers()[i])
	}
	CMPQ(y, last)
	JNE(LabelRef("twoStrips"))

	Label("lastStrip")
	first.advance(inside.below(tile, source, to), y, out, changes)
	JMP(LabelRef("stepped"))
	Label("lastOfSecond")
	second.advance(inside.below(tile, source, to), y, out, changes)
	Label("stepped")
	return changes
}

func lifeTile() {
	function("lifeTileAVX2", "func(tile *byte, source uintptr, out *uint64, from, to int) (rows, columns uint64)")
	to := parameter("to")
	lifeRows(parameter("tile"), parameter("source"), parameter("out"), parameter("from"), to).store(to)
	finish()
}
