package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// laneRows says which row of the square each lane of vector 0 holds. Vector j
// holds the rows j below those, so most rows find their neighbours in the same
// lane of the next vector, with no shuffle.
var laneRows = []int{0, 4, 16, 20, 8, 12, 24, 28}

// lanesOf returns the permutation that brings each lane the row some way below it.
func lanesOf(name string, below int) Mem {
	var lanes []uint32
	for _, row := range laneRows {
		lanes = append(lanes, uint32(slices.Index(laneRows, (row+below+32)%32)))
	}
	return constant(name, lanes...)
}

// transpose exchanges rows and columns of the 4×4 words in each half of four vectors.
func transpose(v [4]VecVirtual) [4]VecVirtual {
	a, b := apply(VPUNPCKLDQ, v[1], v[0]), apply(VPUNPCKHDQ, v[1], v[0])
	c := apply(VPUNPCKLDQ, v[3], v[2])
	d := apply(VPUNPCKHDQ, v[3], v[2])
	return [4]VecVirtual{apply(VPUNPCKLQDQ, c, a), apply(VPUNPCKHQDQ, c, a), apply(VPUNPCKLQDQ, d, b), apply(VPUNPCKHQDQ, d, b)}
}

// lifeLeaves steps a 32×32 square in four registers. Its edges go wrong by a
// cell a generation, which leaves the middle 16×16 right for eight.
func lifeLeaves() {
	up := lanesOf("lanesAbove", -4)
	down := lanesOf("lanesBelow", 4)
	function("lifeLeavesAVX2", "func(out, nw, ne, sw, se *uint16, generations int)")
	var v [4]VecVirtual
	for i, pair := range [][2]string{{"nw", "ne"}, {"sw", "se"}} {
		left, right := load(Mem{Base: parameter(pair[0])}), load(Mem{Base: parameter(pair[1])})
		v[2*i], v[2*i+1] = apply(VPUNPCKLWD, right, left), apply(VPUNPCKHWD, right, left)
	}
	v = transpose(v)
	generations := parameter("generations")

	Label("generation")
	var all [4][2]VecVirtual
	spilled := AllocLocal(8 * vectorBytes())
	add := func(j int) {
		s := newRowSum()
		s.cell = v[j]
		s.add(apply(VPADDD, v[j], v[j]), apply(VPSRLD, U8(1), v[j]))
		for bit, beside := range s.beside {
			VMOVDQU(beside, spilled.Offset((2*j+bit)*vectorBytes()))
		}
		all[j] = s.all
	}
	moved := func(j int, lanes Mem) sum { return func(bit int) Op { return apply(VPERMD, all[j][bit], load(lanes)) } }
	step := func(j int, above, below sum) {
		beside := func(bit int) Op { return load(spilled.Offset((2*j + bit) * vectorBytes())) }
		VMOVDQA(life(above, beside, below, v[j]), v[j])
	}
	add(3)
	add(0)
	add(1)
	step(0, moved(3, up), held(all[1]))
	add(2)
	step(1, held(all[0]), held(all[2]))
	step(2, held(all[1]), held(all[3]))
	step(3, held(all[2]), moved(0, down))
	DECQ(generations)
	JNE(LabelRef("generation"))

	for j := range v {
		v[j] = apply(VPSRLD, U8(16), apply(VPSLLD, U8(8), v[j]))
	}
	v = transpose(v)
	middle := YMM()
	VPERM2I128(U8(0x21), apply(VPACKUSDW, v[3], v[2]), apply(VPACKUSDW, v[1], v[0]), middle)
	VMOVDQU(middle, Mem{Base: parameter("out")})
	finish()
}
