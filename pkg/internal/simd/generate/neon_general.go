package main

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// front runs the circuit of a logic.Front on two rows at a time.
func (a *assembler) front() {
	a.function("frontNEON", 24, "front", "registers", "rows")
	for _, f := range logic.Fronts() {
		a.op("CMP $%d, R0", f)
		a.op("BEQ front%d", f)
	}
	a.op("RET")
	for _, f := range logic.Fronts() {
		a.label(fmt.Sprint("front", f))
		a.op("ADD $%d, R1, R3", rowBytes)
		a.circuit(f)
		a.op("ADD $%d, R1", 2*rowBytes)
		a.op("SUBS $2, R2")
		a.op("BGT front%d", f)
		a.op("RET")
	}
}

// rowsOf addresses a register. An offset must be whole vectors, so R3 is a row past R1.
func rowsOf(r logic.Register) string { return fmt.Sprintf("%d(R%d)", r&^1*rowBytes, 1+2*(r&1)) }

// circuit gives each signal a vector from when it is first needed until its last use.
func (a *assembler) circuit(f logic.Front) {
	var c logic.Circuit
	features := f.Build(&c)
	order := slices.Sorted(slices.Values(c.Needed(features...)))
	var holds [32]logic.Signal // Zero means free
	take := func(s logic.Signal) int {
		v := slices.Index(holds[:], logic.Zero)
		holds[v] = s
		return v
	}
	find := func(s logic.Signal) int {
		v := slices.Index(holds[:], s)
		if v < 0 {
			v = take(s)
			a.op("FMOVQ %s, F%d", rowsOf(logic.Input(s)), v)
		}
		return v
	}
	for i, s := range order {
		g, _ := c.Gate(s)
		x := find(g.A)
		y := find(g.B)
		out := take(s)
		a.gate(g.Op, out, x, y)
		if feature := slices.Index(features, s); feature >= 0 {
			a.op("FMOVQ F%d, %s", out, rowsOf(logic.Feature(feature)))
		}
		for _, v := range []int{x, y, out} {
			if !slices.ContainsFunc(order[i+1:], func(later logic.Signal) bool {
				g, _ := c.Gate(later)
				return g.A == holds[v] || g.B == holds[v]
			}) {
				holds[v] = logic.Zero
			}
		}
	}
}

// runCode interprets code on 32 rows at a time, and on 16 if no more are left.
func (a *assembler) runCode() {
	a.function("runCodeNEON", 32, "code", "count", "registers", "rows")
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
