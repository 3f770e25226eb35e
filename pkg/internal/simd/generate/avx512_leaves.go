package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// wideLifeLeaves steps a 32×32 square in two registers: one of the even rows, and one of
// the odd. A row's neighbours are then in the same lane of the other, or the lane beside that.
func wideLifeLeaves() {
	const side = 16 // of a leaf
	// The sources are the two north leaves and then the two south ones, as 64 words.
	rowsFrom := func(first int) Mem {
		return constant(2, func(i int) int {
			y := i/2*2 + first
			return y/side*2*side + i%2*side + y%side
		})
	}
	middle := constant(1, func(i int) int {
		y := side/2 + i/2%side
		return y%2*vectorBytes() + y/2*4 + 1 + i%2
	})

	function("lifeLeavesAVX512", "func(out, nw, ne, sw, se *Leaf, generations int)")
	sideBySide := func(west, east string) VecVirtual {
		v := ZMM()
		VMOVDQU64(Mem{Base: parameter(west)}, v.AsY())
		VINSERTI64X4(U8(1), Mem{Base: parameter(east)}, v, v)
		return v
	}
	north, south := sideBySide("nw", "ne"), sideBySide("sw", "se")
	var rows [2]VecVirtual
	for i := range rows {
		rows[i] = load(rowsFrom(i))
		VPERMI2W(south, north, rows[i])
	}

	life := knownNetwork(logic.Known[0], target.fanIn)
	countDown("generation", parameter("generations"), func() {
		var sums [2][]Op
		for i, cells := range rows {
			low, high := addThree(apply(VPADDD, cells, cells), apply(VPSRLD, U8(1), cells), cells)
			sums[i] = []Op{low, high}
		}
		rotated := func(sum []Op, lanes U8) []Op {
			return []Op{apply(VALIGND, lanes, sum[0], sum[0]), apply(VALIGND, lanes, sum[1], sum[1])}
		}
		inputs := slices.Concat(rotated(sums[1], 15), sums[0], sums[1], rotated(sums[0], 1), []Op{rows[0], rows[1]})
		emit(life, inputs, func(i int, next VecVirtual) { VMOVDQU64(next, rows[i]) })
	})

	result := load(middle)
	VPERMI2B(rows[1], rows[0], result)
	VMOVDQU64(result.AsY(), Mem{Base: parameter("out")})
	finish()
}
