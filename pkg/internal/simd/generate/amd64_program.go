package main

import (
	"fmt"
	"slices"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// sweepProgram emits the sweep for any rule. Its stages pass cells on in the registers of a
// logic.Program, each of which starts with the first due row.
func sweepProgram() {
	const parameters = "tiles []*Tile, phase int, program *byte, registers []uint64, seen int"
	function("sweepProgram"+target.name, "func("+parameters+") (attention uint64)")
	sweep(func(v visit) {
		gather(v)
		p := parameter("program")
		rows := copyOf(v.to)
		SUBQ(v.from, rows)
		chosen := GP32()
		MOVWLZX(Mem{Base: p, Disp: int(unsafe.Offsetof(logic.Program{}.Front))}, chosen)
		pickFront(chosen, slices.Sorted(slices.Values(append(logic.Fronts(), 0))), func(f logic.Front) {
			switch {
			case f == 0:
			case target.fanIn == 3:
				frontFromTile(v, f)
			default:
				front(v, f, rows)
			}
			JMP(LabelRef("described"))
		})
		Label("described")
		code, length := slice(p, unsafe.Offsetof(logic.Program{}.Code))
		runCode(code, length, rows)
		commit(v, p)
	})
}

// pickFront emits a binary search of some fronts, and a body for each.
func pickFront(chosen Register, fronts []logic.Front, body func(logic.Front)) {
	if len(fronts) == 1 {
		body(fronts[0])
		return
	}
	lower := fronts[:len(fronts)/2]
	upper := fronts[len(fronts)/2:]
	label := fmt.Sprint("from", upper[0])
	CMPL(chosen, U32(upper[0]))
	JGE(LabelRef(label))
	pickFront(chosen, lower, body)
	Label(label)
	pickFront(chosen, upper, body)
}

// slice returns where a slice of a program has its pointer and its length.
func slice(program Register, offset uintptr) (pointer, length Mem) {
	return Mem{Base: program, Disp: int(offset)}, Mem{Base: program, Disp: int(offset) + 8}
}

const outputsAt = unsafe.Offsetof(logic.Program{}.Outputs)

// eachStrip emits a loop over the due rows. The body gets the place of each strip in
// planes and in registers, which hold the due rows from their first row on.
func (v visit) eachStrip(label string, start Register, body func(y Register, at Mem)) (y Register, at Mem) {
	y = copyOf(v.from)
	base := copyOf(v.from)
	NEGQ(base)
	LEAQ(Mem{Base: start, Index: base, Scale: rowBytes}, base)
	at = Mem{Base: base, Index: y, Scale: rowBytes}
	Label(label)
	body(y, at)
	ADDQ(U8(target.stripRows), y)
	CMPQ(y, v.to)
	JLT(LabelRef(label))
	return y, at
}

// gather fills the registers of the seen planes, and then those of the hidden ones.
func gather(v visit) {
	put := func(at Mem, strip [3]VecVirtual) {
		for i, vector := range strip {
			target.move(vector, at.Offset(i*logic.Stride*rowBytes))
		}
	}
	source := local(copyOf(v.source))
	plane := local(copyOf(U32(0)))
	out := baseOf("registers")
	ADDQ(U32(logic.Input(logic.Neighbourhood(0)[logic.W])*rowBytes), out)
	if target.fanIn == 3 { // the front reads the tile, so only the code may need the neighbours
		CMPB(Mem{Base: parameter("program"), Disp: int(unsafe.Offsetof(logic.Program{}.ReadsNeighbours))}, U8(0))
		JEQ(LabelRef("hiddenPlanes"))
	}
	Label("seenPlane")
	inside := bandOf(v.tile, source)
	put(Mem{Base: out, Disp: -vectorBytes()}, inside.above(v.tile, source, v.from).strip(v.from, -target.stripRows))
	y, end := v.eachStrip("seenStrip", out, func(y Register, at Mem) { put(at, inside.strip(y, 0)) })
	SUBQ(U8(target.stripRows), y)
	put(end.Offset(vectorBytes()), inside.below(v.tile, source, y).strip(y, target.stripRows))
	ADDQ(U32(3*logic.Stride*rowBytes), out)
	ADDQ(U32(2*planeBytes), source)
	INCQ(plane)
	CMPQ(plane, parameter("seen"))
	JLT(LabelRef("seenPlane"))

	// A hidden plane uses only the middle one of its three registers.
	Label("hiddenPlanes")
	_, planes := slice(parameter("program"), outputsAt)
	ADDQ(U32(logic.Stride*rowBytes), out)
	cells := planeOf(v.tile, source)
	JMP(LabelRef("nextHidden"))
	Label("hiddenPlane")
	v.eachStrip("hiddenStrip", out, func(y Register, at Mem) { target.move(load(vectorAt(cells, y, 0)), at) })
	ADDQ(U32(3*logic.Stride*rowBytes), out)
	ADDQ(U32(2*planeBytes), cells)
	INCQ(plane)
	Label("nextHidden")
	CMPQ(plane, copyOf(planes))
	JLT(LabelRef("hiddenPlane"))
}

// front emits a loop that fills the registers of a front's features.
func front(v visit, f logic.Front, rows Register) {
	registers := baseOf("registers")
	end := GP64()
	ahead := copyOf(v.ahead)
	label := fmt.Sprint("front", f)
	LEAQ(Mem{Base: registers, Index: rows, Scale: rowBytes}, end)
	SUBQ(registers, ahead)
	SUBQ(registers, ahead)
	at := func(r logic.Register) Mem { return Mem{Base: registers, Disp: int(r) * rowBytes} }
	Label(label)
	for line := range linesEachStrip() { // as visit.prefetch does
		PREFETCHT0(Mem{Base: ahead, Index: registers, Scale: 2, Disp: headerBytes + cacheLine*line})
	}
	var inputs []Op
	for _, s := range logic.Neighbourhood(0) {
		inputs = append(inputs, at(logic.Input(s)))
	}
	emit(cellNetwork(f, target.fanIn), inputs, func(i int, v VecVirtual) { target.move(v, at(logic.Feature(i))) })
	ADDQ(U8(vectorBytes()), registers)
	CMPQ(registers, end)
	JCS(LabelRef(label))
}

// frontFromTile emits a loop that computes a front's features straight from the tile. It
// needs enough registers to keep three strips in them.
func frontFromTile(v visit, f logic.Front) {
	label := fmt.Sprint("front", f)
	inside := bandOf(v.tile, v.source)
	last := GP64()
	LEAQ(Mem{Base: v.to, Disp: -target.stripRows}, last)
	below := inside.below(v.tile, v.source, last)
	up := inside.above(v.tile, v.source, v.from).strip(v.from, -target.stripRows)
	here := inside.strip(v.from, 0)
	for x := range up {
		target.overlap(up[x], here[x], up[x])
	}
	var belowAt [3]Mem // on the stack, to spare registers
	for i := range below {
		belowAt[i] = local(below[i])
	}
	lastAt := local(last)

	v.eachStrip(label, baseOf("registers"), func(y Register, at Mem) {
		v.prefetch(y, 1)
		CMPQ(y, lastAt)
		for i := range inside {
			CMOVQEQ(belowAt[i], inside[i])
		}
		lower := inside.strip(y, target.stripRows)
		inputs := make([]Op, 9)
		var nextUp [3]VecVirtual
		for x := range here {
			inputs[x] = up[x]
			inputs[3+x] = here[x]
			inputs[6+x] = target.rowDown(here[x], lower[x], nil)
			nextUp[x] = target.newVector()
			target.overlap(here[x], lower[x], nextUp[x])
		}
		emit(cellNetwork(f, target.fanIn), inputs, func(i int, feature VecVirtual) {
			target.move(feature, at.Offset(int(logic.Feature(i))*rowBytes))
		})
		for x := range here {
			target.move(nextUp[x], up[x])
			target.move(lower[x], here[x])
		}
	})
}

// commit copies each output register to its plane.
func commit(v visit, program Register) {
	pointer, length := slice(program, outputsAt)
	output := copyOf(pointer)
	out := planeOf(v.tile, v.target)
	all := tracker{copyOf(I32(-1)), zero()}
	countDown("outputPlane", copyOf(length), func() {
		changes := tracker{cleared(), all.columns}
		start := GP64()
		MOVL(Mem{Base: output}, start.As32())
		LEAQ(Mem{Base: baseOf("registers"), Index: start, Scale: rowBytes}, start)
		v.eachStrip("outputStrip", start, func(y Register, at Mem) { changes.overwrite(vectorAt(out, y, 0), load(at)) })
		ANDQ(changes.same, all.same)
		ADDQ(U8(unsafe.Sizeof(logic.Register(0))), output)
		ADDQ(U32(2*planeBytes), out)
	})
	v.note(all.result(v.from, v.to))
}

// replace emits simd.Replace.
func replace() {
	function("replace"+target.name, "func(plane, with *Plane, mask uint64) (change Change)")
	plane := parameter("plane")
	with := parameter("with")
	mask := broadcast(VPBROADCASTQ, parameter("mask"))
	changes := newTracker()
	for at := 0; at < planeBytes; at += vectorBytes() {
		changes.overwrite(Mem{Base: plane, Disp: at}, and(Mem{Base: with, Disp: at}, mask))
	}
	rows, columns := changes.result(U32(0), U32(tileRows))
	Store(rows, Return("change").Field("Rows"))
	Store(columns, Return("change").Field("Columns"))
	finish()
}

// column emits simd.Column.
func column() {
	function("column"+target.name, "func(plane *Plane, mask uint64) (cells uint64)")
	plane := parameter("plane")
	mask := broadcast(VPBROADCASTQ, parameter("mask"))
	cells := cleared()
	for at := 0; at < planeBytes; at += vectorBytes() {
		set := GP64()
		target.equalRows(mask, and(Mem{Base: plane, Disp: at}, mask), set.As32())
		SHLQ(U8(at/rowBytes), set)
		ORQ(set, cells)
	}
	Store(cells, Return("cells"))
	finish()
}
