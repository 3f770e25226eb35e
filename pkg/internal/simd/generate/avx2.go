package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

var avx2 = width{
	name:        "AVX2",
	stripRows:   4,
	newVector:   YMM,
	accumulator: []VecPhysical{Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15},

	move:    VMOVDQU,
	setOnes: func(v VecVirtual) { VPCMPEQD(v, v, v) },
	gates: [...]func(...Op){
		logic.And: variadic(VPAND), logic.Or: variadic(VPOR),
		logic.Xor: variadic(VPXOR), logic.AndNot: variadic(VPANDN),
	},

	fanIn: 2,

	sideways: func(west Mem, cell VecVirtual, east Mem, left, right VecVirtual) {
		VPOR(apply(VPSRLQ, U8(63), load(west)), apply(VPADDQ, cell, cell), left)
		VPOR(apply(VPSLLQ, U8(63), load(east)), apply(VPSRLQ, U8(1), cell), right)
	},

	// AVX2 shifts only within each half of a vector, so it first needs the two
	// halves that lie on either side of the boundary between the strips.
	overlap: func(upper, lower, out VecVirtual) { VPERM2I128(U8(0x21), lower, upper, out) },
	rowUp:   nextRowInEachHalf,
	rowDown: func(strip, _, overlap VecVirtual) VecVirtual { return nextRowInEachHalf(strip, overlap) },

	equalRows:   func(a Op, b VecVirtual, out Register) { VMOVMSKPD(apply(VPCMPEQQ, a, b), out) },
	unionOfRows: func(strip VecVirtual) Register { return foldRows(variadic(VPOR), strip) },

	spreader:     spreaderByShuffle,
	storeTopBits: func(bytes VecVirtual, cells Mem) { MOVL(topBits(VPMOVMSKB, bytes).As32(), cells) },
	translator: func(table Mem) func(VecVirtual) VecVirtual {
		entries := YMM()
		VBROADCASTI128(table, entries)
		return func(indices VecVirtual) VecVirtual { return apply(VPSHUFB, indices, entries) }
	},
}

// topBits returns the top bit of each lane of a vector. The instruction decides the size of a lane.
func topBits(instruction func(from, to Op), v VecVirtual) GPVirtual {
	bits := GP64()
	instruction(v, bits.As32())
	return bits
}

// nextRowInEachHalf fills each half with the second row of upper's and the first of lower's.
func nextRowInEachHalf(upper, lower VecVirtual) VecVirtual {
	return apply(VPALIGNR, U8(rowBytes), upper, lower)
}
