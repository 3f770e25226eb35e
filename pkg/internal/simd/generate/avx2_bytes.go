package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// spreaderByShuffle returns a function that copies each byte of cells to eight lanes, and keeps one bit in each.
func spreaderByShuffle() func(cells Mem) VecVirtual {
	bytes := load(constant(1, func(i int) int { return i / 8 }))
	bits := load(constant(1, func(i int) int { return 1 << (i % 8) }))
	one := load(everyByte(1))
	return func(cells Mem) VecVirtual {
		return apply(VPMINUB, one, and(bits, apply(VPSHUFB, bytes, apply(VPBROADCASTD, cells))))
	}
}

func shadeTwos() {
	function("shadeTwosAVX2", shader)
	bytes := load(constant(1, func(block int) int { return block / 4 }))
	left := load(constant(1, func(block int) int { return 1 << (block % 4 * 2) }))
	right := apply(VPADDB, left, left)
	one := load(everyByte(1))
	count := func(row Mem) VecVirtual {
		cells := apply(VPSHUFB, bytes, apply(VPBROADCASTQ, row))
		return apply(VPADDB, apply(VPMINUB, one, and(left, cells)), apply(VPMINUB, one, and(right, cells)))
	}
	eachBand(2, func(plane, out Mem) {
		VMOVDQU(apply(VPSLLW, U8(4), apply(VPADDB, count(plane), count(plane.Offset(rowBytes)))), out)
	})
}

// age emits simd.Age for whole vectors. A live cell's age has its top bit set, which is the bit that VPBLENDVB tests.
func age() {
	function("ageAVX2", "func(ages, cells *uint8, count int, steps, trail, newborn int)")
	ages := parameter("ages")
	cells := parameter("cells")
	count := parameter("count")
	choose := func(choice, ifSet, ifClear VecVirtual) VecVirtual {
		v := YMM()
		VPBLENDVB(choice, ifSet, ifClear, v)
		return v
	}
	steps := broadcast(VPBROADCASTB, parameter("steps"))
	trail := broadcast(VPBROADCASTB, parameter("trail"))
	newborn := broadcast(VPBROADCASTB, parameter("newborn"))
	Label("vector")
	before := load(Mem{Base: ages})
	alive := choose(before, apply(VPADDUSB, steps, before), newborn)
	dead := choose(before, trail, apply(VPSUBUSB, steps, before))
	VMOVDQU(choose(apply(VPSLLW, U8(7), load(Mem{Base: cells})), alive, dead), Mem{Base: ages})
	ADDQ(U8(vectorBytes()), ages)
	ADDQ(U8(vectorBytes()), cells)
	SUBQ(U8(vectorBytes()), count)
	JNE(LabelRef("vector"))
	finish()
}

// joinShades emits simd.JoinShades for whole vectors. It shifts pairs of bytes, and masks off what crosses over.
func joinShades() {
	function("joinShadesAVX2", "func(out, states, shades *uint8, vectors, bits, dropped, mask int)")
	out := parameter("out")
	states := parameter("states")
	shades := parameter("shades")
	bits, dropped := XMM(), XMM()
	VMOVQ(parameter("bits"), bits)
	VMOVQ(parameter("dropped"), dropped)
	mask := broadcast(VPBROADCASTB, parameter("mask"))
	one := load(constant(1, func(int) int { return 1 }))
	countDown("vector", parameter("vectors"), func() {
		shade := and(mask, apply(VPSRLW, dropped, apply(VPSUBB, one, load(Mem{Base: shades}))))
		VMOVDQU(apply(variadic(VPOR), shade, apply(VPSLLW, bits, load(Mem{Base: states}))), Mem{Base: out})
		for _, row := range []Register{out, states, shades} {
			ADDQ(U8(vectorBytes()), row)
		}
	})
	finish()
}
