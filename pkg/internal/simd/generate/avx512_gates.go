package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// overwrite replaces a by a function of a, b and c, which is given as a truth table. Only c may be memory.
func overwrite(table uint8, a VecVirtual, b, c Op) VecVirtual {
	VPTERNLOGQ(U8(table), c, b, a)
	return a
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
