package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// mixer returns a function that mixes two vectors of colours. Each 16 bits of weights has the second's share of 256.
func mixer() func(first, second, weights VecVirtual) VecVirtual {
	lowBytes := load(constant(2, func(int) int { return 0xff }))
	whole := load(constant(2, func(int) int { return 256 }))
	return func(first, second, weights VecVirtual) VecVirtual {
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
		shares := apply(VPMOVZXBD, Mem{Base: weights})
		shares = apply(variadic(VPOR), shares, apply(VPSLLD, U8(16), shares))
		VMOVDQU(mixed(apply(VPERMD, near, places), apply(VPERMD, near.Offset(4), places), shares), Mem{Base: out})
		ADDQ(U8(vectorBytes()), out)
		ADDQ(U8(vectorBytes()), indices)
		ADDQ(U8(vectorBytes()/4), weights)
	})
	finish()
}

// mix emits simd.Mix for whole vectors.
func mix() {
	function("mixAVX2", "func(out, first, second *uint32, weight, vectors int)")
	out := parameter("out")
	first := parameter("first")
	second := parameter("second")
	weights := broadcast(VPBROADCASTW, parameter("weight"))
	mixed := mixer()
	countDown("vector", parameter("vectors"), func() {
		VMOVDQU(mixed(load(Mem{Base: first}), load(Mem{Base: second}), weights), Mem{Base: out})
		for _, row := range []Register{out, first, second} {
			ADDQ(U8(vectorBytes()), row)
		}
	})
	finish()
}
