package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// The layout of an instruction.
const (
	instructionBytes = unsafe.Sizeof(logic.Instruction{})
	registerOffset   = unsafe.Offsetof(logic.Instruction{}.Register)
)

// runCode interprets a slice of instructions. The accumulator is as many vectors as the rows
// need, up to a whole tile, so an instruction costs one operation for each strip.
// Rows are rounded up to a multiple of 16, which every register has room for.
func runCode(pointer, length Op, rows Register) {
	code := copyOf(pointer)
	end := copyOf(length)
	registers := baseOf("registers")
	TESTQ(end, end)
	JEQ(LabelRef("ran"))
	LEAQ(Mem{Base: code, Index: end, Scale: uint8(instructionBytes)}, end)
	for most := 16; most <= tileRows; most += 16 {
		strips := most / target.stripRows
		wider := fmt.Sprint("over", strips)
		CMPQ(rows, I8(most))
		JGT(LabelRef(wider))
		interpret(target.accumulator[:strips], code, end, registers)
		Label(wider)
	}
	Label("ran")
}

// interpret emits the loop that runs the code. It looks for the end, and for a Load, only after a Store.
func interpret(accumulator []VecPhysical, code, end, registers Register) {
	label := func(op logic.Op) LabelRef { return LabelRef(fmt.Sprintf("op%dOn%d", op, len(accumulator))) }
	next := GP32()
	at := GP64()
	fetch := func() {
		MOVBLZX(Mem{Base: code}, next)
		MOVL(Mem{Base: code, Disp: int(registerOffset)}, at.As32())
		LEAQ(Mem{Base: registers, Index: at, Scale: rowBytes}, at)
		ADDQ(U8(instructionBytes), code)
	}
	fetch()
	for _, op := range []logic.Op{logic.Load, logic.And, logic.Or, logic.Xor, logic.AndNot, logic.Store} {
		Label(string(label(op)))
		for strip, v := range accumulator {
			switch register := (Mem{Base: at, Disp: strip * vectorBytes()}); op {
			case logic.Load:
				target.move(register, v)
			case logic.Store:
				target.move(v, register)
			default:
				target.gates[op](register, v, v)
			}
		}
		// Each op has its own copy of the dispatch, so that only one jump is taken.
		if op == logic.Store {
			CMPQ(code, end)
			JEQ(LabelRef("ran"))
		}
		fetch()
		if op == logic.Store {
			CMPL(next, U8(logic.Load))
			JEQ(label(logic.Load))
		}
		for _, middle := range []logic.Op{logic.Or, logic.AndNot} {
			CMPL(next, U8(middle))
			JLT(label(middle - 1))
			JEQ(label(middle))
		}
		JMP(label(logic.Store))
	}
}
