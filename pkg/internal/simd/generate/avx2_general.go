package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// sweepProgram runs any rule, in stages that meet in the registers of a
// logic.Program. Those hold the due rows from their first row on.
func sweepProgram() {
	function("sweepProgramAVX2", "func(tiles *byte, count, phase int, program *byte, registers *uint64, seen int) (attention uint64)")
	sweep(func(v visit) {
		gather(v)
		p, rows := parameter("program"), copyOf(v.to)
		SUBQ(v.from, rows)
		for _, f := range logic.Fronts() {
			CMPB(Mem{Base: p, Disp: int(unsafe.Offsetof(logic.Program{}.Front))}, U8(f))
			JNE(LabelRef(fmt.Sprint("notFront", f)))
			front(v, f, rows)
			JMP(LabelRef("described"))
			Label(fmt.Sprint("notFront", f))
		}
		Label("described")
		runGates(p, rows)
		commit(v, p)
	})
}

// slice returns where a slice of a program has its pointer and its length.
func slice(program Register, offset uintptr) (pointer, length Mem) {
	return Mem{Base: program, Disp: int(offset)}, Mem{Base: program, Disp: int(offset) + 8}
}

func outputs(program Register) (pointer, length Mem) {
	return slice(program, unsafe.Offsetof(logic.Program{}.Outputs))
}

// registerAt returns a pointer to a row of a register.
func registerAt(r logic.Register) Register {
	at := parameter("registers")
	ADDQ(U32(r*rowBytes), at)
	return at
}

// eachStrip emits a loop over the due rows, with a pointer that keeps pace.
func (v visit) eachStrip(label string, start Register, body func(y Register, at Mem)) (y Register, at Mem) {
	y, at = copyOf(v.from), Mem{Base: copyOf(start)}
	Label(label)
	body(y, at)
	ADDQ(U8(vectorBytes), at.Base)
	ADDQ(U8(4), y)
	CMPQ(y, v.to)
	JLT(LabelRef(label))
	return y, at
}

// gather fills the registers of the seen planes, and then those of the hidden ones.
func gather(v visit) {
	put := func(at Mem) func(left, cell, right VecVirtual) {
		return func(left, cell, right VecVirtual) {
			for i, vector := range []VecVirtual{left, cell, right} {
				VMOVDQU(vector, at.Offset(i*logic.Stride*rowBytes))
			}
		}
	}
	source, plane := local(copyOf(v.source)), local(copyOf(U32(0)))
	out := registerAt(logic.Input(logic.Neighbourhood(0)[logic.W]))
	Label("seenPlane")
	inside := neighbours(v.tile, source, west, -1, east)
	put(Mem{Base: out, Disp: -vectorBytes})(inside.above(v.tile, source, v.from).strip(v.from, -4))
	y, end := v.eachStrip("seenStrip", out, func(y Register, at Mem) { put(at)(inside.strip(y, 0)) })
	SUBQ(U8(4), y)
	put(end)(inside.below(v.tile, source, y).strip(y, 4))
	ADDQ(U32(3*logic.Stride*rowBytes), out)
	ADDQ(U32(2*planeBytes), source)
	INCQ(plane)
	CMPQ(plane, parameter("seen"))
	JLT(LabelRef("seenPlane"))

	// A hidden plane uses only the middle one of its three registers.
	_, planes := outputs(parameter("program"))
	ADDQ(U32(logic.Stride*rowBytes), out)
	cells := copyOf(source)
	ADDQ(v.tile, cells)
	JMP(LabelRef("nextHidden"))
	Label("hiddenPlane")
	v.eachStrip("hiddenStrip", out, func(y Register, at Mem) { VMOVDQU(load(Mem{Base: cells, Index: y, Scale: rowBytes}), at) })
	ADDQ(U32(3*logic.Stride*rowBytes), out)
	ADDQ(U32(2*planeBytes), cells)
	INCQ(plane)
	Label("nextHidden")
	CMPQ(plane, copyOf(planes))
	JLT(LabelRef("hiddenPlane"))
}

func front(v visit, f logic.Front, rows Register) {
	registers, left, label := parameter("registers"), copyOf(rows), fmt.Sprint("front", f)
	at := func(r logic.Register) Mem { return Mem{Base: registers, Disp: int(r) * rowBytes} }
	var c logic.Circuit
	Label(label)
	v.prefetch(left, 1)
	emit(&c, func(s logic.Signal) Op { return load(at(logic.Input(s))) }, f.Build(&c),
		func(i int, feature VecVirtual) { VMOVDQU(feature, at(logic.Feature(i))) })
	ADDQ(U8(vectorBytes), registers)
	SUBQ(U8(4), left)
	JGT(LabelRef(label))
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
func runGates(program, rows Register) {
	pointer, length := slice(program, unsafe.Offsetof(logic.Program{}.Code))
	code, count, registers := copyOf(pointer), copyOf(length), parameter("registers")
	JMP(LabelRef("moreGates"))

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
	Label("moreGates")
	DECQ(count)
	JGE(LabelRef("gate"))
}

// commit copies each output register to its plane.
func commit(v visit, program Register) {
	pointer, length := outputs(program)
	output, left, out, rows, columns := copyOf(pointer), copyOf(length), copyOf(v.target), GP64(), zero()
	ADDQ(v.tile, out)
	XORL(rows.As32(), rows.As32())
	Label("outputPlane")
	changes, start := tracker{GP64(), columns}, GP64()
	XORL(changes.rows.As32(), changes.rows.As32())
	MOVL(Mem{Base: output}, start.As32())
	LEAQ(Mem{Base: parameter("registers"), Index: start, Scale: rowBytes}, start)
	v.eachStrip("outputStrip", start, func(y Register, at Mem) { changes.overwrite(Mem{Base: out, Index: y, Scale: rowBytes}, load(at)) })
	ORQ(changes.rows, rows)
	ADDQ(U8(unsafe.Sizeof(logic.Register(0))), output)
	ADDQ(U32(2*planeBytes), out)
	DECQ(left)
	JNE(LabelRef("outputPlane"))
	v.note(tracker{rows, columns}.result(v.to))
}

func replace() {
	function("replaceAVX2", "func(plane, with *uint64, mask uint64) (rows, columns uint64)")
	plane, with, mask, changes := parameter("plane"), parameter("with"), YMM(), newTracker()
	VMOVQ(parameter("mask"), mask.AsX())
	VPBROADCASTQ(mask.AsX(), mask)
	for at := 0; at < planeBytes; at += vectorBytes {
		changes.overwrite(Mem{Base: plane, Disp: at}, and(Mem{Base: with, Disp: at}, mask))
	}
	rows, columns := changes.result(U32(0))
	Store(rows, Return("rows"))
	Store(columns, Return("columns"))
	finish()
}
