package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// generalRule emits the stages that any rule but Life goes through.
func generalRule() {
	gather()
	front("countFrontAVX2", logic.CountFront)
	front("shapeFrontAVX2", logic.ShapeFront)
	runGates()
	commit()
}

func gather() {
	function("gatherAVX2", "func(tile *byte, source uintptr, registers *uint64, from, to int)")
	tile, source, out := parameter("tile"), parameter("source"), parameter("registers")
	y, to := parameter("from"), parameter("to")
	put := func(left, cell, right VecVirtual) {
		for i, v := range []VecVirtual{left, cell, right} {
			VMOVDQU(v, Mem{Base: out, Disp: i * logic.Stride * rowBytes})
		}
		ADDQ(U8(vectorBytes), out)
	}
	inside := neighbours(tile, source, west, -1, east)
	put(inside.above(tile, source, y).strip(y, -4))
	Label("strip")
	put(inside.strip(y, 0))
	ADDQ(U8(4), y)
	CMPQ(y, to)
	JLT(LabelRef("strip"))
	put(inside.below(tile, source, to).strip(y, 0))
	finish()
}

func front(name string, f logic.Front) {
	function(name, "func(registers *uint64, rows int)")
	registers, rows := parameter("registers"), parameter("rows")
	at := func(r logic.Register) Mem { return Mem{Base: registers, Disp: int(r) * rowBytes} }
	var c logic.Circuit
	Label("strip")
	emit(&c, func(s logic.Signal) Op { return load(at(logic.Input(s))) }, f.Build(&c),
		func(i int, v VecVirtual) { VMOVDQU(v, at(logic.Feature(i))) })
	ADDQ(U8(vectorBytes), registers)
	SUBQ(U8(4), rows)
	JGT(LabelRef("strip"))
	finish()
}

// The layout of an instruction.
var (
	instructionBytes = unsafe.Sizeof(logic.Instruction{})
	operandOffsets   = [4]uintptr{
		unsafe.Offsetof(logic.Instruction{}.Out), unsafe.Offsetof(logic.Instruction{}.A),
		unsafe.Offsetof(logic.Instruction{}.B), unsafe.Offsetof(logic.Instruction{}.C),
	}
	ops = []logic.Op{logic.Mux, logic.And, logic.AndNot, logic.Or, logic.Xor}
)

// runGates rounds the rows up to a multiple of 16, which every register has room for.
func runGates() {
	function("runGatesAVX2", "func(code *byte, count int, registers *uint64, rows int)")
	code, count, registers, rows := parameter("code"), parameter("count"), parameter("registers"), parameter("rows")

	Label("gate")
	var operands [4]GPVirtual
	for i, offset := range operandOffsets {
		operands[i] = GP64()
		MOVL(Mem{Base: code, Disp: int(offset)}, operands[i].As32())
		LEAQ(Mem{Base: registers, Index: operands[i], Scale: rowBytes}, operands[i])
	}
	for _, op := range ops {
		next := fmt.Sprint("not", op)
		CMPB(Mem{Base: code}, U8(op))
		JNE(LabelRef(next))
		for strip := range 16 {
			if strip > 0 && strip%4 == 0 {
				CMPQ(rows, I8(4*strip))
				JLE(LabelRef("next"))
			}
			at := func(i int) Mem { return Mem{Base: operands[i], Disp: strip * vectorBytes} }
			if op == logic.Mux {
				VMOVDQU(gate(op, at(1), at(2), load(at(3))), at(0))
			} else {
				VMOVDQU(gate(op, at(1), load(at(2)), nil), at(0))
			}
		}
		JMP(LabelRef("next"))
		Label(next)
	}
	Label("next")
	ADDQ(U8(instructionBytes), code)
	DECQ(count)
	JNE(LabelRef("gate"))
	finish()
}

func commit() {
	function("commitAVX2", "func(out, source *uint64, mask uint64, from, to int) (rows, columns uint64)")
	out, source, y, to := parameter("out"), parameter("source"), parameter("from"), parameter("to")
	mask, changes := YMM(), newTracker()
	VMOVQ(parameter("mask"), mask.AsX())
	VPBROADCASTQ(mask.AsX(), mask)
	Label("strip")
	changes.overwrite(Mem{Base: out, Index: y, Scale: rowBytes}, and(Mem{Base: source}, mask))
	ADDQ(U8(vectorBytes), source)
	ADDQ(U8(4), y)
	CMPQ(y, to)
	JLT(LabelRef("strip"))
	changes.store(to)
	finish()
}
