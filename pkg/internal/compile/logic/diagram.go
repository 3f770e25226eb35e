package logic

import (
	"maps"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
)

// MostGates is the size of the largest circuit that is made of a diagram. Beyond about that size,
// it is faster to look up the cells that can change than to run the gates on all. Tests change it.
var MostGates = 300

// FromDiagram compiles a decision diagram to lookups, and also to gates if those are few.
func FromDiagram(d *decision.Diagram) Transition {
	t := Transition{Encoding: PlainEncoding(d.States), Lookup: &Lookup{Diagram: d}}
	t.Seen = t.Planes
	var c Circuit
	if next, small := c.diagram(d, &t.Encoding); small {
		t.Programs[0] = c.Assemble(0, next)
		t.Programs[1] = t.Programs[0]
	}
	return t
}

// FromFunc compiles a rule that is too large for a diagram. Its plain transition is then called a cell at a time.
func FromFunc(states int, next func(around []uint8) uint8) Transition {
	t := Transition{Encoding: PlainEncoding(states), Lookup: &Lookup{Next: next}}
	t.Seen = t.Planes
	return t
}

// diagram builds the gates that follow a diagram down from its root, and reports whether
// they are few enough. Every node has a signal, which is set for the cells that reach it.
func (c *Circuit) diagram(d *decision.Diagram, e *Encoding) (next Code, small bool) {
	if len(d.Children) > MostGates*d.States {
		return nil, false
	}
	next = e.Constant(0)
	level := map[uint32]Signal{d.Root: One}
	for depth, position := range d.Order {
		below := map[uint32]Signal{}
		for _, node := range slices.Sorted(maps.Keys(level)) {
			children := d.Node(node)
			// Where a child's answer is settled, the neighbour's state gives the next state at once.
			answers := make([]uint8, d.States)
			for _, child := range slices.Compact(slices.Sorted(slices.Values(children))) {
				leadsThere := func(state uint8) bool { return children[state] == child }
				answer, settled := onlyAnswer(d, child, depth+1)
				if !settled {
					below[child] = c.Or(below[child], c.And(level[node], c.Is(e, position, leadsThere)))
					continue
				}
				for state := range answers {
					if leadsThere(uint8(state)) {
						answers[state] = answer
					}
				}
			}
			for plane := range next {
				hasBit := c.Is(e, position, func(state uint8) bool { return answers[state]>>plane&1 != 0 })
				next[plane] = c.Or(next[plane], c.And(level[node], hasBit))
			}
			if len(c.gates) > MostGates {
				return nil, false
			}
		}
		level = below
	}
	return next, true
}

// onlyAnswer reports whether a node at some depth gives the same state whatever the other cells are.
func onlyAnswer(d *decision.Diagram, node uint32, depth int) (state uint8, settled bool) {
	for range d.Order[depth:] {
		children := d.Node(node)
		node = children[0]
		if slices.ContainsFunc(children, func(child uint32) bool { return child != node }) {
			return 0, false
		}
	}
	return uint8(node), true
}
