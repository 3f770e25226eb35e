package main

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// This file says what each front computes, for all the kernel sets. FanIn is the most inputs that a gate may have.

// allFronts lists the fronts in order, except the empty one.
func allFronts() []logic.Front {
	fronts := logic.Fronts()
	for i := range logic.Known {
		fronts = append(fronts, logic.FirstKnown+logic.Front(i))
	}
	slices.Sort(fronts)
	return fronts
}

// cellNetwork returns the network that takes a cell's neighbourhood, and gives its features.
func cellNetwork(f logic.Front, fanIn int) network {
	var c logic.Circuit
	inputs := logic.Neighbourhood(0)
	return networkOf(&c, inputs[:], f.Build(&c)).withFanIn(fanIn)
}

// sumNetwork returns the network that takes three cells, and gives the two bits of their sum.
func sumNetwork() network {
	var c logic.Circuit
	in := logic.Neighbourhood(0)
	sum := c.AddThree(in[0], in[2], in[1])
	return networkOf(&c, in[:3], sum[:])
}

// lifeNetwork returns the part of Life's pair network that gives the first cell. The fourth sum and the
// second cell are not read.
func lifeNetwork(fanIn int) network {
	n := knownNetwork(logic.Known[0], fanIn)
	return network{n.inputs, n.gates[:n.outputs[0]-n.inputs+1], n.outputs[:1]}
}

// A pair is two cells side by side. Its network takes the sums of four columns of three cells, from
// the left, and then the two cells. It gives the first cell's features, and then the second's.
// The same network serves two cells above each other, with the sums of rows.
const (
	firstCell, secondCell = 8, 9
	pairInputs            = 10
)

// pairNetwork returns the network that gives the features of a pair of cells. The front must be one that adds rows.
func pairNetwork(f logic.Front, fanIn int) network {
	if f >= logic.FirstKnown {
		return knownNetwork(logic.Known[f-logic.FirstKnown], fanIn)
	}
	var c logic.Circuit
	inputs := logic.Neighbourhood(0)
	sum := func(i int) logic.Sum { return logic.Sum(inputs[2*i:]) }
	outputs := append(c.AddRows(sum(1), sum(2), sum(0)), c.AddRows(sum(1), sum(2), sum(3))...)
	return networkOf(&c, append(inputs[:], logic.Zero), outputs).withFanIn(fanIn)
}

//go:embed circuits.txt
var circuits string

// knownNetwork reads a rule's circuit, which is for one cell, and lays it out for a pair.
func knownNetwork(rule string, fanIn int) network {
	_, rest, found := strings.Cut(circuits, fmt.Sprintf("\n%s %d ", rule, fanIn))
	if !found {
		panic(rule + ` has no circuit: run "make circuits"`)
	}
	line, _, _ := strings.Cut(rest, "\n")
	n := network{inputs: pairInputs}
	for _, signals := range [][]int{{0, 1, 2, 3, 4, 5, firstCell}, {6, 7, 2, 3, 4, 5, secondCell}} {
		for text := range strings.FieldsSeq(line) {
			g := parseGate(text, signals)
			isSame := func(other lookup) bool { return other.truth == g.truth && slices.Equal(other.inputs, g.inputs) }
			if !slices.ContainsFunc(n.gates, isSame) { // else the two cells share it
				n.gates = append(n.gates, g)
			}
			signals = append(signals, n.inputs+slices.IndexFunc(n.gates, isSame))
		}
		n.outputs = append(n.outputs, signals[len(signals)-1])
	}
	n.prove(rule)
	return n
}

// parseGate reads a gate such as "3c:2,4". Signals has the network's number for each of the text's.
func parseGate(text string, signals []int) (g lookup) {
	truth, inputs, _ := strings.Cut(text, ":")
	value, _ := strconv.ParseUint(truth, 16, 8) // a mistake fails the proof
	g.truth = uint8(value)
	for input := range strings.SplitSeq(inputs, ",") {
		number, _ := strconv.Atoi(input)
		g.inputs = append(g.inputs, signals[number])
	}
	return g
}

// prove runs a pair's network on all 4,096 ways that four rows of three cells can be, and panics if it is not the rule.
func (n *network) prove(rule string) {
	for cells := range 1 << 12 {
		at := func(column, row int) int { return cells >> (3*row + column) & 1 }
		sum := func(row int) int { return at(0, row) + at(1, row) + at(2, row) }
		var values []uint8
		for row := range 4 {
			values = append(values, uint8(sum(row)&1), uint8(sum(row)>>1))
		}
		values = append(values, uint8(at(1, 1)), uint8(at(1, 2)))
		for _, g := range n.gates {
			values = append(values, g.apply(func(input int) uint8 { return values[input] })&1)
		}
		for i, output := range n.outputs {
			own := at(1, 1+i)
			if (values[output] == 1) != logic.Lives(rule, own == 1, sum(i)+sum(i+1)+sum(i+2)-own) {
				panic(fmt.Sprintf("the circuit of %s is wrong for the cells %012b", rule, cells))
			}
		}
	}
}
