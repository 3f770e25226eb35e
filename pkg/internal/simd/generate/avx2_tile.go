package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A band points at the same plane of three tiles side by side.
type band [3]GPVirtual

// neighbours returns the band of three directions, where −1 is the tile itself.
func neighbours(tile Register, source Op, directions ...int) (b band) {
	for i, direction := range directions {
		b[i] = copyOf(source)
		if direction < 0 {
			ADDQ(tile, b[i])
		} else {
			ADDQ(Mem{Base: tile, Disp: 8 * direction}, b[i])
		}
	}
	return b
}

// beyond returns the band to read one strip past the ends of a range: this one,
// unless y is at the edge. It moves the neighbours' band so that y indexes it.
func (b band) beyond(tile Register, source Op, y Register, edge, move int, directions ...int) band {
	far := neighbours(tile, source, directions...)
	CMPQ(y, I8(edge))
	for i := range far {
		LEAQ(Mem{Base: far[i], Disp: move}, far[i])
		CMOVQNE(b[i], far[i])
	}
	return far
}

func (b band) above(tile Register, source Op, first Register) band {
	return b.beyond(tile, source, first, 0, planeBytes, nw, north, ne)
}

func (b band) below(tile Register, source Op, last Register) band {
	return b.beyond(tile, source, last, 64-4, -planeBytes, sw, south, se)
}

// strip loads four rows from row y + offset, and those rows moved a cell each way.
func (b band) strip(y Register, offset int) (left, cell, right VecVirtual) {
	return b.stripInto(YMM(), y, offset)
}

func (b band) stripInto(cell VecVirtual, y Register, offset int) (left, _, right VecVirtual) {
	at := func(i int) Mem { return Mem{Base: b[i], Index: y, Scale: rowBytes, Disp: offset * rowBytes} }
	VMOVDQU(at(1), cell)
	left = or(apply(VPSRLQ, U8(63), load(at(0))), apply(VPADDQ, cell, cell))
	right = or(apply(VPSLLQ, U8(63), load(at(2))), apply(VPSRLQ, U8(1), cell))
	return left, cell, right
}

// sum fills s from a strip.
func (b band) sum(s rowSum, y Register, offset int) {
	left, _, right := b.stripInto(s.cell, y, offset)
	s.add(left, right)
}

// A tracker notes which rows and columns change as strips are overwritten.
type tracker struct {
	same    GPVirtual // a bit for each row that did not, rotated right by four for each strip
	columns VecVirtual
}

func newTracker() tracker { return tracker{cleared(), zero()} }

func (t tracker) overwrite(place Mem, next VecVirtual) {
	same := GP64()
	VPOR(xor(place, next), t.columns, t.columns)
	VMOVMSKPD(apply(VPCMPEQQ, place, next), same.As32())
	VMOVDQU(next, place)
	ORQ(same, t.same)
	RORQ(U8(4), t.same)
}

// result returns the rows and columns, given the range that was overwritten.
func (t tracker) result(from, to Op) (rows, columns GPVirtual) {
	first := copyOf(from)
	unvisited := copyOf(first)
	SUBQ(to, unvisited) // shifts count modulo 64
	rows, columns = t.same, GP64()
	NOTQ(rows)
	SHRXQ(unvisited, rows, rows)
	SHLXQ(first, rows, rows)
	VMOVQ(foldRows(plain(VPOR), t.columns), columns)
	return rows, columns
}

// A window is what the loop carries from one strip to the next: the sums
// of the strip, and of the four rows that straddle its top.
type window struct {
	here     rowSum
	straddle [2]VecVirtual
}

func newWindow() window { return window{newRowSum(), [2]VecVirtual{YMM(), YMM()}} }

func (w window) straddleFrom(above rowSum) {
	for bit := range w.straddle {
		VPERM2I128(U8(0x21), w.here.all[bit], above.all[bit], w.straddle[bit])
	}
}

// advance computes the window's strip, and fills the next window from the band
// below. Two windows take turns, so nothing is moved between strips.
func (w window) advance(next window, rule rule, b band, y, out Register, changes tracker) {
	b.sum(next.here, y, 4)
	next.straddleFrom(w.here)
	oneRowOn := func(upper, lower [2]VecVirtual) sum {
		return func(bit int) Op {
			v := YMM()
			VPALIGNR(U8(8), upper[bit], lower[bit], v)
			return v
		}
	}
	above, below := oneRowOn(w.straddle, w.here.all), oneRowOn(w.here.all, next.straddle)
	changes.overwrite(Mem{Base: out, Index: y, Scale: rowBytes}, rule(above, held(w.here.beside), below, w.here.cell))
	ADDQ(U8(4), y)
}

// A rule emits the next state of a strip, from its neighbours' sums.
type rule func(above, beside, below sum, cell VecVirtual) VecVirtual

// countingRows emits the loop that steps a tile's rows, four at a time. Each
// strip's sums are computed once and serve the strips above and below too.
func countingRows(rule rule, v visit) {
	out, y, from := GP64(), v.from, local(v.from)
	MOVQ(v.target, out)
	ADDQ(v.tile, out)
	inside := neighbours(v.tile, v.source, west, -1, east)
	first, above := newWindow(), newRowSum()
	inside.above(v.tile, v.source, y).sum(above, y, -4)
	inside.sum(first.here, y, 0)
	first.straddleFrom(above)
	changes, last := newTracker(), GP64()
	LEAQ(Mem{Base: v.to, Disp: -4}, last)
	CMPQ(y, last)
	JEQ(LabelRef("lastStrip"))

	Label("twoStrips")
	v.prefetch(y, 2)
	second := newWindow()
	first.advance(second, rule, inside, y, out, changes)
	CMPQ(y, last)
	JEQ(LabelRef("lastOfSecond"))
	second.advance(first, rule, inside, y, out, changes)
	CMPQ(y, last)
	JNE(LabelRef("twoStrips"))

	Label("lastStrip")
	first.advance(newWindow(), rule, inside.below(v.tile, v.source, y), y, out, changes)
	JMP(LabelRef("stepped"))
	Label("lastOfSecond")
	second.advance(newWindow(), rule, inside.below(v.tile, v.source, y), y, out, changes)
	Label("stepped")
	v.note(changes.result(from, y))
}

func sweepLife() {
	function("sweepLifeAVX2", "func(tiles *byte, count, phase int) (attention uint64)")
	sweep(func(v visit) { countingRows(life, v) })
}

// sweepTotalistic evaluates logic.Program.Coefficients by Horner's rule. A
// coefficient is 0, 1, the cell or its opposite, so it is an index into those four.
func sweepTotalistic() {
	function("sweepTotalisticAVX2", "func(tiles *byte, count, phase int, coefficients *uint8) (attention uint64)")
	room, addresses := AllocLocal(5*vectorBytes), AllocLocal(9*8)
	values, coefficients, ones := GP64(), parameter("coefficients"), zero()
	LEAQ(room.Offset(vectorBytes-1), values)
	ANDQ(I8(-vectorBytes), values)
	value := func(coefficient int) Mem { return Mem{Base: values, Disp: coefficient * vectorBytes} }
	VMOVDQU(ones, value(0b00))
	VPCMPEQD(ones, ones, ones)
	VMOVDQU(ones, value(0b11))
	var held [4]Register // as many addresses as there are registers to spare
	for term := range 9 {
		address := GP64()
		MOVBQZX(Mem{Base: coefficients, Disp: term}, address)
		SHLQ(U8(5), address)
		ADDQ(values, address)
		if term < len(held) {
			held[term] = address
		} else {
			MOVQ(address, addresses.Offset(8*term))
		}
	}
	coefficient := func(term int) Mem {
		if term < len(held) {
			return Mem{Base: held[term]}
		}
		return Mem{Base: copyOf(addresses.Offset(8 * term))}
	}

	sweep(func(v visit) {
		countingRows(func(above, beside, below sum, cell VecVirtual) VecVirtual {
			VMOVDQU(cell, value(0b10))
			VMOVDQU(xor(value(0b11), cell), value(0b01))
			count := countBits(above, beside, below)
			var horner func(first, bit int) Op
			horner = func(first, bit int) Op {
				if bit < 0 {
					return coefficient(first)
				}
				high := and(horner(first+1<<bit, bit-1), count[bit])
				return xor(horner(first, bit-1), high)
			}
			eight := and(coefficient(8), count[3])
			return xor(horner(0, 2), eight)
		}, v)
	})
}

// countBits adds three two-bit sums.
func countBits(above, beside, below sum) (count [4]VecVirtual) {
	add := func(bit int) (sum, carry VecVirtual) {
		a, b := above(bit), below(bit)
		one := xor(a, b)
		both := and(a, b)
		return xor(beside(bit), one), or(and(beside(bit), one), both)
	}
	ones, carry := add(0)
	twos, fours := add(1)
	more := and(carry, twos)
	return [4]VecVirtual{ones, xor(carry, twos), xor(more, fours), and(more, fours)}
}
