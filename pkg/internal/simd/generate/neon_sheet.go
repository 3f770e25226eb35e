package main

import (
	"fmt"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

const neonBytes = 16

// lineFront emits simd.sheetKernels.front. R1 points at the features, and R2 to R4 a vector before the three lines.
func (a *assembler) lineFront() {
	a.function("lineFrontNEON", 48, "front", "out", "above", "here", "below", "words")
	for row := range 3 {
		a.op("SUB $%d, R%d", neonBytes, 2+row)
	}
	a.pickFront(allFronts(), func(f logic.Front, label string) {
		if f.AddsRows() {
			a.stepPairs(fmt.Sprint("pair", f), pairNetwork(f, 2))
		} else {
			from := func(position int) string { return cellAt(position%3-1, position/3) }
			a.network(cellNetwork(f, 2), nil, from, func(i, v int) { a.storeFeature(v, i, 0) })
			a.nextColumns(label, 1)
		}
	})
}

func cellAt(column, row int) string { return fmt.Sprintf("%d(R%d)", (column+1)*neonBytes, 2+row) }

func (a *assembler) storeFeature(v, number, column int) {
	a.op("FMOVQ F%d, %d(R1)", v, number*logic.Stride*rowBytes+column*neonBytes)
}

// nextColumns ends a loop that takes some columns at a time.
func (a *assembler) nextColumns(label string, columns int) {
	for pointer := 1; pointer <= 4; pointer++ {
		a.op("ADD $%d, R%d", columns*neonBytes, pointer)
	}
	a.op("SUBS $%d, R5", columns*neonBytes/rowBytes)
	a.op("BGT %s", label)
}

// stepPairs keeps the sums of four columns in the vectors past the scratch ones.
func (a *assembler) stepPairs(label string, n network) {
	var sums []int
	for i := range firstCell {
		sums = append(sums, scratchVectors+i)
	}
	addColumn := func(column int) {
		from := func(row int) string { return cellAt(column, row) }
		a.network(sumNetwork(), nil, from, func(bit, v int) { a.move(sums[2*(column+1)+bit], v) })
	}
	addColumn(-1)
	addColumn(0)
	a.label(label)
	addColumn(1)
	addColumn(2)
	features := len(n.outputs) / 2
	from := func(input int) string { return cellAt(input-firstCell, 1) }
	a.network(n, sums, from, func(i, v int) { a.storeFeature(v, i%features, i/features) })
	for i := range len(sums) / 2 {
		a.move(sums[i], sums[len(sums)/2+i])
	}
	a.nextColumns(label, 2)
}
