package main

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// pickFront emits a jump to the one of some fronts that R0 names, and a body for each.
func (a *assembler) pickFront(fronts []logic.Front, body func(f logic.Front, label string)) {
	for _, f := range fronts {
		a.op("CMP $%d, R0", f)
		a.op("BEQ front%d", f)
	}
	a.op("RET")
	for _, f := range fronts {
		label := fmt.Sprint("front", f)
		a.label(label)
		body(f, label)
		a.op("RET")
	}
}

// front runs the circuit of a logic.Front on two rows at a time.
func (a *assembler) front() {
	a.function("frontNEON", 24, "front", "registers", "rows")
	from := func(position int) string { return rowsOf(logic.Input(logic.Neighbourhood(0)[position])) }
	a.pickFront(logic.Fronts(), func(f logic.Front, label string) {
		a.op("ADD $%d, R1, R3", rowBytes)
		a.network(cellNetwork(f, 2), nil, from, func(i, v int) { a.op("FMOVQ F%d, %s", v, rowsOf(logic.Feature(i))) })
		a.op("ADD $%d, R1", 2*rowBytes)
		a.op("SUBS $2, R2")
		a.op("BGT %s", label)
	})
}

// rowsOf addresses a register. An offset must be whole vectors, so R3 is a row past R1.
func rowsOf(r logic.Register) string { return fmt.Sprintf("%d(R%d)", r&^1*rowBytes, 1+2*(r&1)) }

// scratchVectors is how many vectors a network may use, from the first.
const scratchVectors = 22

// network gives each signal a vector from when it is first needed until its last use. The first inputs
// may be held in vectors past the scratch ones. Others are loaded from the addresses that a function returns.
func (a *assembler) network(n network, held []int, from func(input int) string, ready func(output, v int)) {
	const free = -1
	holds := slices.Repeat([]int{free}, scratchVectors)
	take := func(signal int) int {
		v := slices.Index(holds, free)
		holds[v] = signal
		return v
	}
	find := func(signal int) int {
		if signal < len(held) {
			return held[signal]
		}
		if !slices.Contains(holds, signal) {
			a.op("FMOVQ %s, F%d", from(signal), take(signal))
		}
		return slices.Index(holds, signal)
	}
	for i, g := range n.gates {
		x := find(g.inputs[0])
		y := find(g.inputs[1])
		out := take(n.inputs + i)
		a.gate(g.op(), out, x, y)
		if output := slices.Index(n.outputs, n.inputs+i); output >= 0 {
			ready(output, out)
		}
		for v, signal := range holds {
			if signal != free && n.readsAfter(i, signal) == 0 {
				holds[v] = free
			}
		}
	}
}

// runCode interprets code on 32 rows at a time, and on 16 if no more are left.
func (a *assembler) runCode() {
	a.function("runCodeNEON", 56, "code_base", "code_len")
	a.op("MOVD registers_base+24(FP), R2")
	a.op("MOVD rows+48(FP), R3")
	a.op("CBZ R1, done")
	a.op("ADD R1<<%d, R0, R1", bits.TrailingZeros(uint(instructionBytes)))
	a.label("rows")
	a.op("MOVD R0, R4")
	a.op("CMP $16, R3")
	a.op("BLE nextOn8")
	a.interpret(16)
	a.op("ADD $%d, R2", 32*rowBytes)
	a.op("SUBS $32, R3")
	a.op("BGT rows")
	a.op("RET")
	a.interpret(8)
	a.label("done")
	a.op("RET")
}

// interpret runs the code from R4 to R1, with the first vectors as the accumulator.
// It looks for the end only after a Store.
func (a *assembler) interpret(vectors int) {
	const operand = 16 // the first of the vectors that hold one
	four := func(v int) string { return fmt.Sprintf("[V%d.D2, V%d.D2, V%d.D2, V%d.D2]", v, v+1, v+2, v+3) }
	label := func(op logic.Op) string { return fmt.Sprintf("op%dOn%d", op, vectors) }
	a.label(fmt.Sprint("nextOn", vectors))
	a.op("MOVWU %d(R4), R7", registerOffset)
	a.op("MOVBU.P %d(R4), R6", instructionBytes)
	a.op("ADD R7<<3, R2, R7")
	for _, middle := range []logic.Op{logic.Or, logic.AndNot, logic.Store} {
		a.op("CMP $%d, R6", middle)
		a.op("BLT %s", label(middle-1))
		a.op("BEQ %s", label(middle))
	}
	for op := logic.And; op <= logic.Store; op++ {
		a.label(label(op))
		for first := 0; first < vectors; first += 4 {
			switch op {
			case logic.Load:
				a.op("VLD1.P 64(R7), %s", four(first))
			case logic.Store:
				a.op("VST1.P %s, 64(R7)", four(first))
			default:
				a.op("VLD1.P 64(R7), %s", four(operand+first))
				for v := first; v < first+4; v++ {
					a.gate(op, v, operand+v, v)
				}
			}
		}
		if op != logic.Store {
			a.op("B nextOn%d", vectors)
		}
	}
	a.op("CMP R1, R4")
	a.op("BNE nextOn%d", vectors)
}
