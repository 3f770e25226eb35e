package main

import (
	"fmt"
	"strings"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These kernels count cells over a wide range. The Go function that calls each says what it does.

// A lane is a size of sum, with the instructions for it.
type lane struct {
	bytes                                                     int
	add, subtract, multiply, broadcast, least, equal, compare func(...Op)
}

var (
	tiny   = lane{1, VPADDB, VPSUBB, multiplyBySign, VPBROADCASTB, VPMINUB, VPCMPEQB, nil}
	narrow = lane{2, VPADDW, VPSUBW, VPMULLW, VPBROADCASTW, VPMINUW, VPCMPEQW, VPCMPUW}
	wide   = lane{4, VPADDD, VPSUBD, VPMULLD, VPBROADCASTD, VPMINUD, VPCMPEQD, VPCMPUD}
)

// multiplyBySign stands in for an instruction that multiplies bytes. There is none, so their weights are signs.
func multiplyBySign(x ...Op) { VPSIGNB(x[1], load(x[0]), x[2]) }

// function starts a kernel, in whose signature Sum stands for the lane's type.
func (l lane) function(name, signature string) {
	signature = strings.ReplaceAll(signature, "Sum", fmt.Sprint("uint", 8*l.bytes))
	function(fmt.Sprint(name, 8*l.bytes, target.name), signature)
}

// inBytes converts a number of sums, in place.
func (l lane) inBytes(sums Register) Register {
	IMUL3Q(U8(l.bytes), sums, sums)
	return sums
}

func sums() {
	for _, l := range []lane{narrow, wide} {
		l.accumulate()
		l.weigh()
	}
}

func (l lane) accumulate() {
	l.function("accumulate", "func(sums []Sum, distance int)")
	earlier := baseOf("sums")
	distance := l.inBytes(parameter("distance"))
	end := l.inBytes(lengthOf("sums"))
	SUBQ(distance, end)
	ADDQ(earlier, end)
	Label("vector")
	later := Mem{Base: earlier, Index: distance, Scale: 1}
	target.move(apply(l.add, Mem{Base: earlier}, load(later)), later)
	ADDQ(U8(vectorBytes()), earlier)
	CMPQ(earlier, end)
	JCS(LabelRef("vector"))
	finish()
}

// weigh emits simd.Weigh. It keeps eight vectors of counts, which is one row to four, in registers for all the terms.
func (l lane) weigh() {
	const termBytes = 8
	l.function("weigh", "func(counts, sums []Sum, origin, stride int, terms []Term)")
	counts := baseOf("counts")
	unfilled := lengthOf("counts")
	sums := baseOf("sums")
	ADDQ(l.inBytes(parameter("origin")), sums)
	stride := l.inBytes(parameter("stride"))
	vectorsInRow := tileRows * l.bytes / vectorBytes()
	rowsAtOnce := 8 / vectorsInRow

	Label("rows")
	var totals [8]VecVirtual
	for i := range totals {
		totals[i] = zero()
	}
	term := baseOf("terms")
	countDown("term", lengthOf("terms"), func() {
		row := GP64()
		weight := target.newVector()
		MOVLQSX(Mem{Base: term}, row)
		LEAQ(Mem{Base: sums, Index: row, Scale: uint8(l.bytes)}, row)
		l.broadcast(Mem{Base: term, Disp: 4}, weight)
		for i, total := range totals {
			if i > 0 && i%vectorsInRow == 0 {
				ADDQ(stride, row)
			}
			l.add(apply(l.multiply, Mem{Base: row, Disp: i % vectorsInRow * vectorBytes()}, weight), total, total)
		}
		ADDQ(U8(termBytes), term)
	})

	for i, total := range totals {
		target.move(total, Mem{Base: counts, Disp: i * vectorBytes()})
	}
	ADDQ(U32(len(totals)*vectorBytes()), counts)
	for range rowsAtOnce {
		ADDQ(stride, sums)
	}
	SUBQ(U32(rowsAtOnce*tileRows), unfilled)
	JGT(LabelRef("rows"))
	finish()
}

// alongRows emits simd.SumAlongRows. It looks up eight cells at a time in simd's byteSums.
func (l lane) alongRows() {
	const entryBits, halfEntry = 5, 16
	l.function("alongRows", "func(sums []Sum, stride int, cells []uint8, cellStride, bytes, rows int)")
	sums := baseOf("sums")
	cells := baseOf("cells")
	stride := l.inBytes(parameter("stride"))
	bytes := parameter("bytes")
	table := GP64()
	LEAQ(NewDataAddr(Symbol{Name: "·byteSums"}, 0), table)

	newEight := XMM
	if l.bytes == wide.bytes {
		newEight = YMM
	}
	eightAt := func(at Mem) Op {
		if l.bytes == narrow.bytes {
			return at
		}
		widened := newEight()
		VPMOVZXWD(at, widened)
		return widened
	}

	countDown("row", parameter("rows"), func() {
		before, upTo := newEight(), newEight()
		VPXOR(before, before, before)
		out := copyOf(sums)
		i := cleared()
		Label("byte")
		entry := GP64()
		MOVBQZX(Mem{Base: cells, Index: i, Scale: 1}, entry)
		SHLL(U8(entryBits), entry.As32())
		l.add(eightAt(Mem{Base: table, Index: entry, Scale: 1}), before, upTo)
		l.add(eightAt(Mem{Base: table, Index: entry, Scale: 1, Disp: halfEntry}), before, before)
		VMOVDQU(upTo, Mem{Base: out})
		ADDQ(U8(8*l.bytes), out)
		INCQ(i)
		CMPQ(i, bytes)
		JLT(LabelRef("byte"))

		ADDQ(stride, sums)
		ADDQ(parameter("cellStride"), cells)
	})
	finish()
}

// areas emits simd.SumAreas for AVX-512. It takes 32 cells at a time, as two halves of 16.
// Each lane masks out the cells after its own, and counts the rest.
func (l lane) areas() {
	const halfCells = 16
	l.function("areas", "func(sums []Sum, stride int, cells []uint8, cellStride, rows int)")
	var upTo [2]VecVirtual
	for half := range upTo {
		mask := func(lane int) int { return 1<<min(max(lane+1-half*halfCells, 0), halfCells) - 1 }
		upTo[half] = load(constant(2, mask))
	}
	lastLane := load(constant(l.bytes, func(int) int { return vectorBytes()/l.bytes - 1 }))

	l.alongAreas(func(cells Mem, before VecVirtual, store func(own VecVirtual)) {
		var counts [2]VecVirtual
		for half := range counts {
			sixteen := apply(VPBROADCASTW, cells.Offset(half*halfCells/8))
			counts[half] = apply(VPOPCNTW, and(upTo[half], sixteen))
		}
		own := apply(VPADDW, counts[0], counts[1])
		if l.bytes == narrow.bytes {
			store(own)
			VPADDW(apply(VPERMW, own, lastLane), before, before)
			return
		}
		first, second := target.newVector(), target.newVector()
		VPMOVZXWD(own.AsY(), first)
		VEXTRACTI64X4(U8(1), own, second.AsY())
		VPMOVZXWD(second.AsY(), second)
		store(first)
		store(second)
		VPADDD(apply(VPERMD, second, lastLane), before, before)
	})
}

// alongAreas emits the loops of a kernel for areas, and ends it. The body is given 32 cells. It stores
// their own running sums, a vector at a time, and then adds their total to that of the cells before.
func (l lane) alongAreas(body func(cells Mem, before VecVirtual, store func(own VecVirtual))) {
	const cellsAtOnce = 32
	above := baseOf("sums")
	stride := l.inBytes(parameter("stride"))
	cells := baseOf("cells")

	countDown("row", parameter("rows"), func() {
		before := zero()
		next := copyOf(cells)
		end := copyOf(above)
		ADDQ(stride, end)
		Label("vector")
		body(Mem{Base: next}, before, func(own VecVirtual) {
			sums := apply(l.add, Mem{Base: above}, apply(l.add, own, before))
			target.move(sums, Mem{Base: above, Index: stride, Scale: 1})
			ADDQ(U8(vectorBytes()), above)
		})
		ADDQ(U8(cellsAtOnce/8), next)
		CMPQ(above, end)
		JCS(LabelRef("vector"))

		ADDQ(parameter("cellStride"), cells)
	})
	finish()
}

// tinyAreas emits simd.SumAreas for sums of one byte. It takes 32 cells at a time, sums each
// four by a table, and then adds each group's last sum to the next group.
func tinyAreas() {
	const none = 0x80 // as an index of a shuffle
	shuffle := func(v, indices VecVirtual) VecVirtual { return apply(VPSHUFB, indices, v) }
	tiny.function("areas", "func(sums []Sum, stride int, cells []uint8, cellStride, rows int)")
	ownFour := load(constant(1, func(i int) int { return i/8 + i/4%2*4 }))
	upTo := load(constant(1, func(i int) int { return 2<<(i%4) - 1 }))
	ones := load(nibbleCounts())
	fourBefore := load(constant(1, func(i int) int { return []int{none, 3, none, 11}[i/4%4] }))
	eightBefore := load(constant(1, func(i int) int { return []int{none, 7}[i/8%2] }))
	last, secondHalves := everyWord(0x0f0f0f0f0f0f0f0f), everyWord(4<<32)

	tiny.alongAreas(func(cells Mem, before VecVirtual, store func(own VecVirtual)) {
		word := apply(VPBROADCASTD, cells)
		own := shuffle(ones, and(upTo, shuffle(apply(VPSRLVD, secondHalves, word), ownFour)))
		own = apply(VPADDB, shuffle(own, fourBefore), own)
		own = apply(VPADDB, shuffle(own, eightBefore), own)
		halves := shuffle(own, last)
		swapped, firstOnly := target.newVector(), target.newVector()
		VPERM2I128(U8(0x01), halves, halves, swapped)
		VPERM2I128(U8(0x08), halves, halves, firstOnly)
		store(apply(VPADDB, firstOnly, own))
		VPADDB(apply(VPADDB, swapped, halves), before, before)
	})
}

// within emits simd.Within. Test is given the place of so many counts, and returns a bit for each.
func (l lane) within(cellsAtOnce int, test func(counts Mem, low, span VecVirtual) Register) {
	l.function("within", "func(rows []uint64, counts []Sum, low, span Sum)")
	rows := baseOf("rows")
	counts := baseOf("counts")
	low, span := broadcast(l.broadcast, parameter("low")), broadcast(l.broadcast, parameter("span"))
	countDown("row", lengthOf("rows"), func() {
		row := test(Mem{Base: counts}, low, span)
		for x := cellsAtOnce; x < tileRows; x += cellsAtOnce {
			cells := test(Mem{Base: counts, Disp: x * l.bytes}, low, span)
			SHLQ(U8(x), cells)
			ORQ(cells, row)
		}
		ORQ(row, Mem{Base: rows})
		ADDQ(U8(rowBytes), rows)
		ADDQ(U32(l.bytes*tileRows), counts)
	})
	finish()
}

// sumsOfAVX512 emits the kernels for sums that only AVX-512 has.
func sumsOfAVX512() {
	for _, l := range []lane{narrow, wide} {
		l.areas()
		l.within(vectorBytes()/l.bytes, func(counts Mem, low, span VecVirtual) Register {
			const lessOrEqual = 2
			inside := K()
			l.compare(U8(lessOrEqual), span, apply(l.subtract, low, load(counts)), inside)
			cells := GP64()
			KMOVD(inside, cells.As32())
			return cells
		})
	}
}

// inside sets the lanes whose counts are from low to low + span. It tests a ≤ b as min(a, b) = a.
func (l lane) inside(counts Mem, low, span VecVirtual) VecVirtual {
	above := apply(l.subtract, low, load(counts))
	return apply(l.equal, above, apply(l.least, span, above))
}

// sumsOfAVX2 emits the kernels for sums that only AVX2 has.
func sumsOfAVX2() {
	tiny.accumulate()
	tiny.weigh()
	tinyAreas()
	tiny.within(32, func(counts Mem, low, span VecVirtual) Register {
		return topBits(VPMOVMSKB, tiny.inside(counts, low, span))
	})
	narrow.alongRows()
	wide.alongRows()
	narrow.within(32, func(counts Mem, low, span VecVirtual) Register {
		second, first := narrow.inside(counts.Offset(vectorBytes()), low, span), narrow.inside(counts, low, span)
		// Packing works within each half of a vector, so the quarters are then put back in order.
		return topBits(VPMOVMSKB, apply(VPERMQ, U8(0b11_01_10_00), apply(VPACKSSWB, second, first)))
	})
	wide.within(8, func(counts Mem, low, span VecVirtual) Register {
		return topBits(VMOVMSKPS, wide.inside(counts, low, span))
	})
}
