package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// mixer returns a function that mixes two vectors of colours. It reads a byte of weight for each.
func mixer() func(first, second VecVirtual, bytes Mem) VecVirtual {
	lowBytes := load(constant(2, func(int) int { return 0xff }))
	whole := load(constant(2, func(int) int { return 256 }))
	return func(first, second VecVirtual, bytes Mem) VecVirtual {
		weights := apply(VPMOVZXBD, bytes)
		weights = apply(variadic(VPOR), weights, apply(VPSLLD, U8(16), weights))
		rest := apply(VPSUBW, weights, whole)
		weigh := func(a, b VecVirtual) VecVirtual {
			return apply(VPADDW, apply(VPMULLW, rest, a), apply(VPMULLW, weights, b))
		}
		even := weigh(and(lowBytes, first), and(lowBytes, second))
		odd := weigh(apply(VPSRLW, U8(8), first), apply(VPSRLW, U8(8), second))
		return apply(variadic(VPOR), apply(VPSRLW, U8(8), even), apply(variadic(VPANDN), odd, lowBytes))
	}
}

// stretch emits simd.Stretch for whole vectors. The colours for one vector all lie within a vector of its first index.
func stretch() {
	function("stretchAVX2", "func(out, colors *uint32, indices *int32, weights *uint8, vectors int)")
	out := parameter("out")
	colors := parameter("colors")
	indices := parameter("indices")
	weights := parameter("weights")
	mixed := mixer()
	countDown("vector", parameter("vectors"), func() {
		start := GP64()
		MOVLQSX(Mem{Base: indices}, start)
		places := apply(VPSUBD, apply(VPBROADCASTD, Mem{Base: indices}), load(Mem{Base: indices}))
		near := Mem{Base: colors, Index: start, Scale: 4}
		first, second := apply(VPERMD, near, places), apply(VPERMD, near.Offset(4), places)
		VMOVDQU(mixed(first, second, Mem{Base: weights}), Mem{Base: out})
		ADDQ(U8(vectorBytes()), out)
		ADDQ(U8(vectorBytes()), indices)
		ADDQ(U8(vectorBytes()/4), weights)
	})
	finish()
}

// mix emits simd.Mix for whole vectors.
func mix() {
	function("mixAVX2", "func(out, first, second *uint32, weights *uint8, vectors int)")
	out := parameter("out")
	first := parameter("first")
	second := parameter("second")
	weights := parameter("weights")
	mixed := mixer()
	countDown("vector", parameter("vectors"), func() {
		VMOVDQU(mixed(load(Mem{Base: first}), load(Mem{Base: second}), Mem{Base: weights}), Mem{Base: out})
		for _, row := range []Register{out, first, second} {
			ADDQ(U8(vectorBytes()), row)
		}
		ADDQ(U8(vectorBytes()/4), weights)
	})
	finish()
}
