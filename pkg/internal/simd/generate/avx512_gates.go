package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// VPTERNLOG computes any function of three vectors, and overwrites the first. It is given
// the function's truth table, which is the function of these three bytes.
const (
	first  = 0xf0
	second = 0xcc
	third  = 0xaa

	parity = first ^ second ^ third
)

// overwrite replaces a by a function of a, b and c. Only c may be memory.
func overwrite(table uint8, a VecVirtual, b, c Op) VecVirtual {
	VPTERNLOGQ(U8(table), c, b, a)
	return a
}

// addThree returns the two bits of a + b + c. It overwrites a and b.
func addThree(a, b VecVirtual, c Op) (low, high VecVirtual) {
	low = overwrite(parity, a, b, c)
	// Where b and c differ, the carry is the opposite of the sum.
	high = overwrite(first&second|(first^second)&^third, b, c, low)
	return low, high
}

// lifeOfSums returns the next state under B3/S23 in seven gates, from the two-bit sums
// of three rows of three cells. It overwrites the sums above and below.
func lifeOfSums(above, here, below [2]VecVirtual, cell VecVirtual) VecVirtual {
	ones, carry := addThree(above[0], below[0], here[0])
	twos, fours := addThree(above[1], below[1], here[1])
	// The count of all nine cells must be 3, or 4 with the cell alive. These three
	// tables do that, and were found by search: no step has a meaning by itself.
	step := overwrite(22, carry, fours, ones)
	step = overwrite(158, step, fours, twos)
	return overwrite(14, step, cell, ones)
}

// emitFused is emit with three-input gates. A result takes the place of a value that is no
// longer needed, where there is one, so it may overwrite the inputs too.
func emitFused(c *logic.Circuit, values map[logic.Signal]VecVirtual, outputs []logic.Signal, ready func(i int, v VecVirtual)) {
	gates := fuse(c, outputs)
	for at, g := range gates {
		isSpent := func(s logic.Signal) bool {
			return !slices.ContainsFunc(gates[at+1:], func(later fusedGate) bool { return slices.Contains(later.inputs, s) })
		}
		if plain, _ := c.Gate(g.output); slices.Equal(g.inputs, []logic.Signal{plain.A, plain.B}) {
			values[g.output] = gate(plain.Op, values[plain.A], values[plain.B])
		} else {
			order := slices.Clone(g.inputs)
			spent := slices.IndexFunc(order, isSpent)
			order[0], order[max(spent, 0)] = order[max(spent, 0)], order[0]
			operands := [3]logic.Signal{order[0], order[1], order[len(order)-1]}
			result := values[operands[0]]
			if spent < 0 {
				result = load(result)
			}
			values[g.output] = overwrite(g.table(c, operands), result, values[operands[1]], values[operands[2]])
		}
		if i := slices.Index(outputs, g.output); i >= 0 {
			ready(i, values[g.output])
		}
	}
}

func inRegister(value Op) VecVirtual {
	if v, is := value.(VecVirtual); is {
		return v
	}
	return load(value)
}
