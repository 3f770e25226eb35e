package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// laneRows says which row of the square each lane of vector 0 holds. Vector j
// holds the rows j below those, so most rows find their neighbours in the same
// lane of the next vector, with no shuffle.
var laneRows = []int{0, 4, 16, 20, 8, 12, 24, 28}

// lanesOf returns the permutation that brings each lane the row some way below it.
func lanesOf(below int) Mem {
	return constant(4, func(lane int) int { return slices.Index(laneRows, (laneRows[lane]+below+32)%32) })
}

// transpose exchanges rows and columns of the 4×4 words in each half of four vectors.
func transpose(v [4]VecVirtual) [4]VecVirtual {
	a, b := apply(VPUNPCKLDQ, v[1], v[0]), apply(VPUNPCKHDQ, v[1], v[0])
	c, d := apply(VPUNPCKLDQ, v[3], v[2]), apply(VPUNPCKHDQ, v[3], v[2])
	v[0], v[1] = apply(VPUNPCKLQDQ, c, a), apply(VPUNPCKHQDQ, c, a)
	v[2], v[3] = apply(VPUNPCKLQDQ, d, b), apply(VPUNPCKHQDQ, d, b)
	return v
}

// lifeLeaves emits the kernels that step a 32×32 square in four registers. Its edges go
// wrong by a cell a generation, which leaves the middle 16×16 right for eight.
func lifeLeaves() {
	function("lifeLeavesAVX2", "func(out, nw, ne, sw, se *Leaf, generations int)")
	var v [4]VecVirtual
	for i, pair := range [][2]string{{"nw", "ne"}, {"sw", "se"}} {
		left, right := load(Mem{Base: parameter(pair[0])}), load(Mem{Base: parameter(pair[1])})
		v[2*i], v[2*i+1] = apply(VPUNPCKLWD, right, left), apply(VPUNPCKHWD, right, left)
	}
	v = transpose(v)
	stepSquare(v)
	for j := range v {
		v[j] = apply(VPSRLD, U8(16), apply(VPSLLD, U8(8), v[j]))
	}
	v = transpose(v)
	middle := YMM()
	VPERM2I128(U8(0x21), apply(VPACKUSDW, v[3], v[2]), apply(VPACKUSDW, v[1], v[0]), middle)
	VMOVDQU(middle, Mem{Base: parameter("out")})
	finish()

	function("lifeSquareAVX2", "func(rows *Square, generations int)")
	rows := Mem{Base: parameter("rows")}
	for j := range v {
		v[j] = YMM()
		VINSERTI128(U8(1), rows.Offset(4*laneRows[4+j]), load(rows.Offset(4*laneRows[j])), v[j])
	}
	v = transpose(v)
	stepSquare(v)
	for j, two := range transpose(v) {
		VMOVDQU(two.AsX(), rows.Offset(4*laneRows[j]))
		VEXTRACTI128(U8(1), two, rows.Offset(4*laneRows[4+j]))
	}
	finish()
}

// stepSquare emits the loop over the generations.
func stepSquare(v [4]VecVirtual) {
	up, down := lanesOf(-4), lanesOf(4)
	// There are too few registers for everything, so what is needed last waits on the stack.
	aside := func(value VecVirtual) Op {
		slot := AllocLocal(vectorBytes())
		VMOVDQU(value, slot)
		return slot
	}
	countDown("generation", parameter("generations"), func() {
		var sums [4][]Op
		var cells [4]Op
		for _, j := range []int{3, 0, 1, 2} {
			low, high := addThree(apply(VPADDD, v[j], v[j]), apply(VPSRLD, U8(1), v[j]), v[j])
			sums[j] = []Op{low, high}
			cells[j] = aside(v[j])
		}
		moved := func(sum Op, lanes Mem) VecVirtual { return apply(VPERMD, sum, load(lanes)) }
		above := []Op{moved(sums[3][0], up), moved(sums[3][1], up)}
		below := []Op{aside(moved(sums[0][0], down)), aside(moved(sums[0][1], down))}
		last := []Op{aside(sums[3][0].(VecVirtual)), aside(sums[3][1].(VecVirtual))}
		life := knownNetwork(logic.Known[0], target.fanIn)
		upper := slices.Concat(above, sums[0], sums[1], sums[2], cells[:2])
		lower := slices.Concat(sums[1], sums[2], last, below, cells[2:])
		emit(life, upper, func(i int, next VecVirtual) { VMOVDQA(next, v[i]) })
		emit(life, lower, func(i int, next VecVirtual) { VMOVDQA(next, v[2+i]) })
	})
}
