package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// function starts a kernel. Its signature may name those types of package simd that have stand-ins here.
func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
	// Start on a cache line. Otherwise a kernel's speed changes by some percent with where the linker puts it.
	Instruction(&ir.Instruction{Opcode: "PCALIGN", Operands: []Op{U8(cacheLine)}})
}

// finish ends a kernel. Without VZEROUPPER, the Go code after it runs several times slower.
func finish() {
	VZEROUPPER()
	RET()
}

func parameter(name string) Register { return Load(Param(name), GP64()) }

// baseOf and lengthOf load the parts of a parameter that is a slice.
func baseOf(name string) Register   { return Load(Param(name).Base(), GP64()) }
func lengthOf(name string) Register { return Load(Param(name).Len(), GP64()) }

// addressOf returns the place of a parameter or a result that is an array.
func addressOf(array gotypes.Component) Mem {
	first, _ := array.Index(0).Resolve() // a wrong name gives nil, and so a panic
	address := GP64()
	LEAQ(first.Addr, address)
	return Mem{Base: address}
}

func copyOf(source Op) GPVirtual {
	r := GP64()
	MOVQ(source, r)
	return r
}

func cleared() GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

// countDown emits a loop that runs as many times as a register says, which must be at least once.
func countDown(label string, left Register, body func()) {
	Label(label)
	body()
	DECQ(left)
	JNE(LabelRef(label))
}

// local keeps a value on the stack, to spare a register.
func local(value Register) Mem {
	slot := AllocLocal(8)
	MOVQ(value, slot)
	return slot
}

func load(source Op) VecVirtual {
	v := target.newVector()
	target.move(source, v)
	return v
}

// apply runs an instruction into a new register. Only the first input may be memory.
func apply(instruction func(...Op), inputs ...Op) VecVirtual {
	v := target.newVector()
	instruction(append(inputs, v)...)
	return v
}

// broadcast returns a vector that has a general register's low bits in every lane of the instruction's size.
func broadcast(instruction func(...Op), value Register) VecVirtual {
	v := target.newVector()
	VMOVQ(value, v.AsX())
	instruction(v.AsX(), v)
	return v
}

// variadic gives an instruction that has no masked forms the same signature as the others.
func variadic(instruction func(a, b, out Op)) func(...Op) {
	return func(operands ...Op) { instruction(operands[0], operands[1], operands[2]) }
}

func gate(op logic.Op, a, b Op) VecVirtual { return apply(target.gates[op], a, b) }

func and(a, b Op) VecVirtual { return gate(logic.And, a, b) }
func xor(a, b Op) VecVirtual { return gate(logic.Xor, a, b) }

// overwrite replaces a by a function of a, b and c, which is given as a truth table. Only c may be memory.
// It needs AVX-512.
func overwrite(table uint8, a VecVirtual, b, c Op) VecVirtual {
	VPTERNLOGQ(U8(table), c, b, a)
	return a
}

// addThree overwrites a and b with the two bits of a + b + c, and returns them.
func addThree(a, b, c VecVirtual) (low, high VecVirtual) {
	if target.fanIn == 3 {
		overwrite(first^second^third, a, b, c)
		// Where b and c differ, the carry is the opposite of the sum.
		return a, overwrite(first&second|(first^second)&^third, b, c, a)
	}
	odd, both := xor(a, b), and(a, b)
	target.gates[logic.Xor](odd, c, a)
	target.gates[logic.Or](and(odd, c), both, b)
	return a, b
}

func zero() VecVirtual {
	v := target.newVector()
	target.gates[logic.Xor](v, v, v)
	return v
}

// constants counts those that have been stored, so that each gets a name of its own.
var constants int

// constant stores a vector in the binary. A function gives the value of each lane, and a lane has so many bytes.
func constant(laneBytes int, valueAt func(lane int) int) Mem {
	constants++
	data := GLOBL(fmt.Sprint("constant", constants), RODATA|NOPTR)
	for at := 0; at < vectorBytes(); at += 8 {
		var word U64
		for i := 0; i < 8; i += laneBytes {
			word |= U64(valueAt((at+i)/laneBytes)) << (8 * i)
		}
		DATA(at, word)
	}
	return data
}

// everyByte returns a vector in the binary that has one value in all its bytes.
func everyByte(value int) Mem { return constant(1, func(int) int { return value }) }
