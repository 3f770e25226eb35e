package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A sum is a vector for each bit of a two-bit number.
type sum [2]VecVirtual

func newSum() sum { return sum{target.newVector(), target.newVector()} }

// A rowSum has some cells, and the number alive among each and its left and right neighbours.
type rowSum struct {
	cell VecVirtual
	all  sum
}

func newRowSum() rowSum { return rowSum{target.newVector(), newSum()} }

// sum fills s from a strip.
func (b band) sum(s rowSum, y Register, offset int) {
	b.stripInto(s.all[0], s.cell, s.all[1], y, offset)
	addThree(s.all[0], s.all[1], s.cell)
}

// A window is what the loop carries from one strip to the next: the sums
// of the strip, and their overlap with those of the strip above.
type window struct {
	here    rowSum
	overlap sum
}

func newWindow() window { return window{newRowSum(), newSum()} }

func (w window) overlapWith(above rowSum) {
	for bit := range w.overlap {
		target.overlap(above.all[bit], w.here.all[bit], w.overlap[bit])
	}
}

// advance computes the window's strip, and fills the next window from the band
// below. Two windows take turns, so nothing is moved between strips.
func (w window) advance(next window, rule rule, b band, y, out Register, changes tracker) {
	b.sum(next.here, y, target.stripRows)
	next.overlapWith(w.here)
	var above, below sum
	for bit, here := range w.here.all {
		above[bit] = target.rowUp(w.overlap[bit], here)
		below[bit] = target.rowDown(here, next.here.all[bit], next.overlap[bit])
	}
	changes.overwrite(vectorAt(out, y, 0), rule(above, below, w.here))
	ADDQ(U8(target.stripRows), y)
}

// A rule emits the next state of a strip, from its own sums and those of the rows
// above and below. It may overwrite them all.
type rule func(above, below sum, here rowSum) VecVirtual

// countingRows emits the loop that steps a tile's rows, a strip at a time. Each
// strip's sums are computed once and serve the strips above and below too.
func countingRows(rule rule, v visit) {
	y := v.from
	from := local(v.from)
	out := planeOf(v.tile, v.target)
	inside := bandOf(v.tile, v.source)
	one := newWindow()
	above := newRowSum()
	inside.above(v.tile, v.source, y).sum(above, y, -target.stripRows)
	inside.sum(one.here, y, 0)
	one.overlapWith(above)
	changes := newTracker()
	last := GP64()
	LEAQ(Mem{Base: v.to, Disp: -target.stripRows}, last)
	CMPQ(y, last)
	JEQ(LabelRef("lastStrip"))

	Label("twoStrips")
	v.prefetch(y, 2)
	other := newWindow()
	one.advance(other, rule, inside, y, out, changes)
	CMPQ(y, last)
	JEQ(LabelRef("lastOfOther"))
	other.advance(one, rule, inside, y, out, changes)
	CMPQ(y, last)
	JNE(LabelRef("twoStrips"))

	Label("lastStrip")
	one.advance(newWindow(), rule, inside.below(v.tile, v.source, y), y, out, changes)
	JMP(LabelRef("stepped"))
	Label("lastOfOther")
	other.advance(newWindow(), rule, inside.below(v.tile, v.source, y), y, out, changes)
	Label("stepped")
	v.note(changes.result(from, y))
}

func sweepLife() {
	function("sweepLife"+target.name, "func(tiles []*Tile, phase int) (attention uint64)")
	sweep(func(v visit) {
		if target.fanIn == 3 {
			lifeInOneStrip(v)
		}
		countingRows(lifeStrip, v)
	})
}

// lifeInOneStrip emits a shortcut for when the due rows, with one above and one below, fit one
// vector, as a glider's do. The strip then starts at those rows, and not at a multiple of its height.
func lifeInOneStrip(v visit) {
	y, rest := GP64(), GP64()
	TZCNTQ(v.rows, y)
	SHRXQ(y, v.rows, rest)
	DECQ(y)
	SHRQ(U8(target.stripRows-2), rest)
	JNE(LabelRef("severalStrips"))
	CMPQ(y, U8(tileRows-target.stripRows))
	JHI(LabelRef("severalStrips"))

	s := newRowSum()
	bandOf(v.tile, v.source).sum(s, y, 0)
	rotated := func(rows int) (moved sum) {
		for bit, v := range s.all {
			moved[bit] = apply(VALIGNQ, U8(rows), v, v)
		}
		return moved
	}
	next := lifeStrip(rotated(target.stripRows-1), rotated(1), s)
	place := vectorAt(planeOf(v.tile, v.target), y, 0)
	VMOVDQU64(place, maskOf(copyOf(U32(0b1000_0001))), next) // the outer rows stay as they are
	changes := newTracker()
	changes.overwrite(place, next)
	end := GP64()
	LEAQ(Mem{Base: y, Disp: target.stripRows}, end)
	v.note(changes.result(y, end))
	Label("severalStrips")
}

// sweepTotalistic emits the sweep that evaluates logic.Program.Coefficients, by Horner's
// rule. A coefficient is 0, 1, the cell or its opposite, so it is an index into those four.
func sweepTotalistic() {
	function("sweepTotalistic"+target.name, "func(tiles []*Tile, phase int, coefficients *uint8) (attention uint64)")
	const terms = len(logic.Program{}.Coefficients)
	room := AllocLocal(5 * vectorBytes())
	addresses := AllocLocal(terms * 8)
	values := GP64()
	coefficients := parameter("coefficients")
	ones := zero()
	LEAQ(room.Offset(vectorBytes()-1), values)
	ANDQ(I8(-vectorBytes()), values)
	value := func(coefficient int) Mem { return Mem{Base: values, Disp: coefficient * vectorBytes()} }
	target.move(ones, value(0b00))
	target.setOnes(ones)
	target.move(ones, value(0b11))
	var held [4]Register // as many addresses as there are registers to spare
	for term := range terms {
		address := GP64()
		MOVBQZX(Mem{Base: coefficients, Disp: term}, address)
		SHLQ(U8(bits.TrailingZeros(uint(vectorBytes()))), address)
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
		countingRows(func(above, below sum, here rowSum) VecVirtual {
			target.move(here.cell, value(0b10))
			target.move(xor(value(0b11), here.cell), value(0b01))
			count := countBits(above, below, here)
			var horner func(term, bit int) Op
			horner = func(term, bit int) Op {
				if bit < 0 {
					return coefficient(term)
				}
				return multiplyAdd(horner(term+1<<bit, bit-1), count[bit], func() Op { return horner(term, bit-1) })
			}
			return multiplyAdd(horner(8, 0), count[3], func() Op { return horner(0, 2) })
		}, v)
	})
}

// multiplyAdd returns a&b ^ c, and may overwrite a. C is fetched last, to spare a register.
func multiplyAdd(a Op, b VecVirtual, c func() Op) VecVirtual {
	if target.fanIn == 3 {
		if IsMem(a) {
			a = load(a)
		}
		return overwrite(first&second^third, a.(VecVirtual), b, c())
	}
	product := and(a, b)
	return xor(c(), product)
}

// countBits returns the bits of the number alive among all nine cells.
func countBits(above, below sum, here rowSum) (count [4]VecVirtual) {
	ones, carry := addThree(above[0], below[0], here.all[0])
	twos, fours := addThree(above[1], below[1], here.all[1])
	more := and(carry, twos)
	return [4]VecVirtual{ones, xor(carry, twos), xor(more, fours), and(more, fours)}
}

// lifeStrip emits the next state of a strip under B3/S23.
func lifeStrip(above, below sum, here rowSum) (next VecVirtual) {
	inputs := [pairInputs]Op{above[0], above[1], here.all[0], here.all[1], below[0], below[1], firstCell: here.cell}
	emit(lifeNetwork(target.fanIn), inputs[:], func(_ int, v VecVirtual) { next = v })
	return next
}
