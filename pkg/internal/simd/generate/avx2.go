package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

const vectorBytes = 32

// function starts a kernel. Pointers to Go structures come as *byte.
func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

// finish ends a kernel. Without VZEROUPPER, the Go code after it runs several times slower.
func finish() {
	VZEROUPPER()
	RET()
}

func parameter(name string) Register { return Load(Param(name), GP64()) }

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

// local keeps a value on the stack, to spare a register.
func local(value Register) Mem {
	slot := AllocLocal(8)
	MOVQ(value, slot)
	return slot
}

func load(source Op) VecVirtual {
	v := YMM()
	VMOVDQU(source, v)
	return v
}

// apply runs a two-operand instruction into a new register. Only a may be memory.
func apply(instruction func(...Op), a, b Op) VecVirtual {
	v := YMM()
	instruction(a, b, v)
	return v
}

// plain adapts an instruction that has no masked forms to apply.
func plain(instruction func(a, b, out Op)) func(...Op) {
	return func(operands ...Op) { instruction(operands[0], operands[1], operands[2]) }
}

func and(a, b Op) VecVirtual { return apply(plain(VPAND), a, b) }
func or(a, b Op) VecVirtual  { return apply(plain(VPOR), a, b) }
func xor(a, b Op) VecVirtual { return apply(plain(VPXOR), a, b) }

func zero() VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// gates has the instruction for each logic.Op. Only a may be memory.
var gates = [...]func(a, b, out Op){logic.And: VPAND, logic.Or: VPOR, logic.Xor: VPXOR, logic.AndNot: VPANDN}

// emit runs a circuit from registers, in the order in which it was written. It
// fetches each input when it is first needed, and hands over each output when it is ready.
func emit(c *logic.Circuit, input func(logic.Signal) Op, outputs []logic.Signal, ready func(i int, v VecVirtual)) {
	values := map[logic.Signal]Op{}
	value := func(s logic.Signal) Op {
		if _, ok := values[s]; !ok {
			values[s] = input(s)
		}
		return values[s]
	}
	for _, s := range slices.Sorted(slices.Values(c.Needed(outputs...))) {
		g, _ := c.Gate(s)
		v := apply(plain(gates[g.Op]), value(g.A), value(g.B))
		values[s] = v
		for i, output := range outputs {
			if output == s {
				ready(i, v)
			}
		}
	}
}

// A rowSum has, for each cell, the two-bit number of its left and right
// neighbours that are alive, and that number with the cell itself.
type rowSum struct {
	cell        VecVirtual
	beside, all [2]VecVirtual
}

func newRowSum() rowSum {
	return rowSum{YMM(), [2]VecVirtual{YMM(), YMM()}, [2]VecVirtual{YMM(), YMM()}}
}

// add fills in the sums, once the cell is there.
func (s rowSum) add(left, right VecVirtual) {
	VPXOR(left, right, s.beside[0])
	VPAND(left, right, s.beside[1])
	VPXOR(s.beside[0], s.cell, s.all[0])
	VPOR(and(s.beside[0], s.cell), s.beside[1], s.all[1])
}

// A sum emits the code that fetches one of its two bits. There are too few
// registers to fetch everything at the start.
type sum func(bit int) Op

func held(bits [2]VecVirtual) sum { return func(bit int) Op { return bits[bit] } }

// life emits the rule B3/S23.
func life(above, beside, below sum, cell VecVirtual) (next VecVirtual) {
	var c logic.Circuit
	in := logic.Neighbourhood(0)
	output := c.Life([2]logic.Signal(in[0:]), [2]logic.Signal(in[2:]), [2]logic.Signal(in[4:]), in[6])
	emit(&c, func(s logic.Signal) Op {
		if s == in[6] {
			return cell
		}
		return []sum{above, beside, below}[(s-in[0])/2](int(s-in[0]) % 2)
	}, []logic.Signal{output}, func(_ int, v VecVirtual) { next = v })
	return next
}

// constant stores 32-bit words in the binary.
func constant(name string, words ...uint32) Mem {
	data := GLOBL(name, RODATA|NOPTR)
	for i, word := range words {
		DATA(4*i, U32(word))
	}
	return data
}
