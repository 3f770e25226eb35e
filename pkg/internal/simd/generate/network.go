package main

import (
	"math/rand/v2"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A network is a circuit in the form in which it is emitted. Its signals are numbered: the inputs, and then the gates.
type network struct {
	inputs  int
	gates   []lookup // in running order; one that has been absorbed into others has no inputs
	outputs []int
}

// A lookup is a gate with two or three inputs, which is given by its truth table.
type lookup struct {
	truth  uint8
	inputs []int
}

// A gate's truth table is what it gives for these three bytes. AVX-512 takes it in the same form.
const (
	first  = 0xf0
	second = 0xcc
	third  = 0xaa
)

func truthOf(op logic.Op) uint8 { return uint8(op.Apply(first, second)) }

// op returns the function of a gate with two inputs.
func (g lookup) op() logic.Op {
	for op := range logic.AndNot + 1 {
		if truthOf(op) == g.truth {
			return op
		}
	}
	panic("the gate is not one that processors have")
}

// apply runs the gate on eight cases at once, given a function that has the values of its inputs.
func (g lookup) apply(valueOf func(input int) uint8) (result uint8) {
	a, b, c := valueOf(g.inputs[0]), valueOf(g.inputs[1]), valueOf(g.inputs[len(g.inputs)-1])
	for i := range 8 {
		result |= g.truth >> (a>>i&1<<2 | b>>i&1<<1 | c>>i&1) & 1 << i
	}
	return result
}

// over rewrites the gate as a function of other inputs. Absorbed is the gate behind any old input that they lack.
func (g lookup) over(inputs []int, absorbed lookup) lookup {
	var valueOf func(int) uint8
	valueOf = func(input int) uint8 {
		if i := slices.Index(inputs, input); i >= 0 {
			return [...]uint8{first, second, third}[i]
		}
		return absorbed.apply(valueOf)
	}
	return lookup{g.apply(valueOf), inputs}
}

// readsAfter counts the gates that read a signal, among those that come after some gate.
func (n *network) readsAfter(gate, signal int) (reads int) {
	for _, g := range n.gates[gate+1:] {
		if slices.Contains(g.inputs, signal) {
			reads++
		}
	}
	return reads
}

// isRead reports whether any gate reads a signal.
func (n *network) isRead(signal int) bool { return n.readsAfter(-1, signal) > 0 }

// networkOf takes the gates of a circuit that some outputs need, in the order in which they were added.
func networkOf(c *logic.Circuit, inputs, outputs []logic.Signal) network {
	gates := slices.Sorted(slices.Values(c.Needed(outputs...)))
	signals := slices.Concat(inputs, gates)
	n := network{inputs: len(inputs)}
	for _, s := range gates {
		g, _ := c.Gate(s)
		n.gates = append(n.gates, lookup{truthOf(g.Op), []int{slices.Index(signals, g.A), slices.Index(signals, g.B)}})
	}
	for _, s := range outputs {
		n.outputs = append(n.outputs, slices.Index(signals, s))
	}
	return n
}

// withFanIn merges gates into fewer, if they may have three inputs. Which merges are
// possible depends on those made before, so it tries many orders.
func (n network) withFanIn(fanIn int) network {
	if fanIn == 2 {
		return n
	}
	const tries = 300
	random := rand.New(rand.NewPCG(1, 2))
	best := n
	for range tries {
		trial := network{n.inputs, slices.Clone(n.gates), n.outputs}
		for _, i := range slices.Repeat(random.Perm(len(n.gates)), 2) {
			trial.absorb(i)
		}
		if trial.size() < best.size() {
			best = trial
		}
	}
	return best
}

// absorb makes a gate part of each later one that reads it, if none would then have more than three inputs.
func (n *network) absorb(gate int) {
	signal, g := n.inputs+gate, n.gates[gate]
	if slices.Contains(n.outputs, signal) {
		return
	}
	merged := slices.Clone(n.gates)
	for i, reader := range merged {
		if !slices.Contains(reader.inputs, signal) {
			continue
		}
		inputs := slices.DeleteFunc(slices.Concat(reader.inputs, g.inputs), func(s int) bool { return s == signal })
		slices.Sort(inputs)
		inputs = slices.Compact(inputs)
		if len(inputs) > 3 {
			return
		}
		for len(inputs) < 3 { // its function may be none of those that a gate with two inputs can have
			inputs = append(inputs, inputs[0])
		}
		merged[i] = reader.over(inputs, g)
	}
	merged[gate] = lookup{}
	n.gates = merged
}

// size counts the gates that have not been absorbed.
func (n *network) size() (gates int) {
	for _, g := range n.gates {
		gates += min(len(g.inputs), 1)
	}
	return gates
}
