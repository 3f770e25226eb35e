package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

var avx512 = width{
	name:        "AVX512",
	stripRows:   8,
	newVector:   ZMM,
	accumulator: []VecPhysical{Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7},

	move:    func(from, to Op) { VMOVDQU64(from, to) },
	setOnes: func(v VecVirtual) { VPTERNLOGQ(U8(0xff), v, v, v) },
	gates:   [...]func(...Op){logic.And: VPANDQ, logic.Or: VPORQ, logic.Xor: VPXORQ, logic.AndNot: VPANDNQ},

	fanIn: 3,

	sideways: func(west Mem, cell VecVirtual, east Mem, left, right VecVirtual) {
		VPSHLDQ(U8(1), west, cell, left)
		VPSHRDQ(U8(1), east, cell, right)
	},

	// AVX-512 shifts across a whole pair of vectors, so the overlap is already the strip a row up.
	overlap: func(upper, lower, out VecVirtual) { VALIGNQ(U8(7), upper, lower, out) },
	rowUp:   func(overlap, _ VecVirtual) VecVirtual { return overlap },
	rowDown: func(strip, below, _ VecVirtual) VecVirtual { return apply(VALIGNQ, U8(1), strip, below) },

	equalRows: func(a Op, b VecVirtual, out Register) {
		equal := K()
		VPCMPEQQ(a, b, equal)
		KMOVB(equal, out)
	},
	unionOfRows: func(strip VecVirtual) Register {
		half := YMM()
		VEXTRACTI64X4(U8(1), strip, half)
		VPOR(strip.AsY(), half, half)
		return avx2.unionOfRows(half)
	},

	spreader: func() func(Mem) VecVirtual {
		ones := load(everyByte(1))
		return func(cells Mem) VecVirtual {
			bytes := ZMM()
			VMOVDQU8_Z(ones, maskOf(cells), bytes)
			return bytes
		}
	},
	storeTopBits: func(bytes VecVirtual, cells Mem) {
		top := K()
		VPMOVB2M(bytes, top)
		KMOVQ(top, cells)
	},
	translator: func(table Mem) func(VecVirtual) VecVirtual {
		entries := load(table)
		return func(indices VecVirtual) VecVirtual { return apply(VPERMB, entries, indices) }
	},
}
