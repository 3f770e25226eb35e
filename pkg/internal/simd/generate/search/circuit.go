package main

import (
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// The inputs of a circuit. Each sum is its low bit, and then its high bit.
const (
	farSum, upperSum, lowerSum = 0, 2, 4
	cell                       = 6
	inputs                     = 7

	mostSignals = 64
)

// A table has a bit for each of the 128 cases of the inputs.
type table [2]uint64

func tabulate(f func(inputs int) bool) (t table) {
	for i := range 1 << inputs {
		if f(i) {
			t[i/64] |= 1 << (i % 64)
		}
	}
	return t
}

func (t table) and(other table) table    { return table{t[0] & other[0], t[1] & other[1]} }
func (t table) andNot(other table) table { return table{t[0] &^ other[0], t[1] &^ other[1]} }
func (t table) xor(other table) table    { return table{t[0] ^ other[0], t[1] ^ other[1]} }
func (t table) not() table               { return table{^t[0], ^t[1]} }
func (t table) isEmpty() bool            { return t[0]|t[1] == 0 }

func sumAt(bits, first int) int { return bits >> first & 3 }

// possible has the cases that can occur: those in which one of the near rows could hold the cell.
var possible = tabulate(func(bits int) bool {
	own := bits >> cell & 1
	couldHold := func(sum int) bool { return own <= sum && sum <= own+2 }
	return couldHold(sumAt(bits, upperSum)) || couldHold(sumAt(bits, lowerSum))
})

// A gate is a function of three signals, of which the last two are the same if it has two inputs.
// Bit 4a + 2b + c of its truth table is its value for the inputs a, b and c.
type gate struct {
	truth  uint8
	inputs [3]uint8
}

// The truth tables of the gates with two inputs that processors have, and of a wire.
const (
	first, second = 0xf0, 0xcc

	and, or, xor, andNot = first & second, first | second, first ^ second, first &^ second
	wire                 = first
)

// A circuit has its inputs and then its gates, each after those that it reads. Some of them may be unused.
type circuit struct {
	gates  [mostSignals]gate
	values [mostSignals]table
	size   int
	output uint8
}

func (c *circuit) valueOf(g gate) (value table) {
	a, b, d := &c.values[g.inputs[0]], &c.values[g.inputs[1]], &c.values[g.inputs[2]]
	choose := func(by, no, yes uint64) uint64 { return no ^ by&(no^yes) }
	entry := func(i int) uint64 { return -uint64(g.truth >> i & 1) }
	for w := range value {
		low := choose(b[w], choose(d[w], entry(0), entry(1)), choose(d[w], entry(2), entry(3)))
		high := choose(b[w], choose(d[w], entry(4), entry(5)), choose(d[w], entry(6), entry(7)))
		value[w] = choose(a[w], low, high)
	}
	return value
}

// add appends a gate with two inputs, and returns its signal.
func (c *circuit) add(truth, a, b uint8) uint8 { return c.append(gate{truth, [3]uint8{a, b, b}}) }

func (c *circuit) append(g gate) uint8 {
	c.gates[c.size] = g
	c.values[c.size] = c.valueOf(g)
	c.size++
	return uint8(c.size - 1)
}

// used has a bit for each signal that the output depends on.
func (c *circuit) used() uint64 {
	used := uint64(1) << c.output
	for s := int(c.output); s >= inputs; s-- {
		if in := c.gates[s].inputs; used>>s&1 != 0 {
			used |= 1<<in[0] | 1<<in[1] | 1<<in[2]
		}
	}
	return used
}

// cost counts the gates for two cells.
func (c *circuit) cost() (gates int) {
	used := c.used()
	unshared := uint64(3<<farSum | 1<<cell)
	for s := inputs; s <= int(c.output); s++ {
		in := c.gates[s].inputs
		isUnshared := (unshared>>in[0] | unshared>>in[1] | unshared>>in[2]) & 1
		unshared |= isUnshared << s
		gates += int(used >> s & 1 * (1 + isUnshared))
	}
	return gates
}

// String lists the gates that are used.
func (c *circuit) String() string {
	var list []string
	numbers := [mostSignals]int{0, 1, 2, 3, 4, 5, 6}
	for s := inputs; s <= int(c.output); s++ {
		if c.used()>>s&1 == 0 {
			continue
		}
		g := c.gates[s]
		numbers[s] = inputs + len(list)
		text := fmt.Sprintf("%02x:%d,%d", g.truth, numbers[g.inputs[0]], numbers[g.inputs[1]])
		if g.inputs[2] != g.inputs[1] {
			text += fmt.Sprint(",", numbers[g.inputs[2]])
		}
		list = append(list, text)
	}
	return strings.Join(list, " ")
}

// plainCircuit adds the sums up, and writes the rule as a polynomial, modulo 2, in the cell and the bits of the total.
func plainCircuit(rule string) *circuit {
	c := &circuit{size: inputs}
	for s := range inputs {
		c.values[s] = tabulate(func(bits int) bool { return bits>>s&1 != 0 })
	}
	addThree := func(a, b, d uint8) (low, high uint8) {
		odd := c.add(xor, a, b)
		return c.add(xor, odd, d), c.add(or, c.add(and, a, b), c.add(and, odd, d))
	}
	ones, carry := addThree(upperSum, lowerSum, farSum)
	twos, fours := addThree(upperSum+1, lowerSum+1, farSum+1)
	more := c.add(and, carry, twos)
	variables := []uint8{cell, ones, c.add(xor, carry, twos), c.add(xor, more, fours), c.add(and, more, fours)}

	// A term is a set of the variables, with the cell as its lowest bit. Terms past the greatest total never apply.
	const terms = 2 * 10
	var coefficients [terms]bool
	var products [terms]uint8
	c.output = c.add(xor, cell, cell)
	for term := 1; term < terms; term++ {
		own := term & 1
		coefficients[term] = logic.Lives(rule, own == 1, term>>1-own)
		for part := range term {
			coefficients[term] = coefficients[term] != (part&term == part && coefficients[part])
		}
		lowest := term & -term
		products[term] = variables[[...]int{1: 0, 2: 1, 4: 2, 8: 3, 16: 4}[lowest]]
		if term != lowest {
			products[term] = c.add(and, products[term], products[term-lowest])
		}
		if coefficients[term] {
			c.output = c.add(xor, c.output, products[term])
		}
	}
	return c
}
