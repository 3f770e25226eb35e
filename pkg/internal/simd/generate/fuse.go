package main

import (
	"math/rand/v2"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// A fusedGate is any function of up to three signals.
type fusedGate struct {
	output logic.Signal
	inputs []logic.Signal
}

// table returns the gate's truth table when its inputs are given in some order, in which one may come twice.
func (g fusedGate) table(c *logic.Circuit, operands [3]logic.Signal) uint8 {
	var value func(logic.Signal) uint8
	value = func(s logic.Signal) uint8 {
		if i := slices.Index(operands[:], s); i >= 0 {
			return [3]uint8{first, second, third}[i]
		}
		inner, _ := c.Gate(s)
		return uint8(inner.Op.Apply(uint64(value(inner.A)), uint64(value(inner.B))))
	}
	return value(g.output)
}

// fuse merges the gates that some outputs need into fewer, in running order. Which
// merges are possible depends on those made before, so it tries many orders.
func fuse(c *logic.Circuit, outputs []logic.Signal) (best []fusedGate) {
	const tries = 300
	random := rand.New(rand.NewPCG(1, 2))
	for range tries {
		if gates := fuseInSomeOrder(c, outputs, random); best == nil || len(gates) < len(best) {
			best = gates
		}
	}
	return best
}

func fuseInSomeOrder(c *logic.Circuit, outputs []logic.Signal, random *rand.Rand) (gates []fusedGate) {
	order := c.Needed(outputs...)
	for _, s := range order {
		g, _ := c.Gate(s)
		gates = append(gates, fusedGate{s, []logic.Signal{g.A, g.B}})
	}
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for _, s := range slices.Repeat(order, 2) {
		i := slices.IndexFunc(gates, func(g fusedGate) bool { return g.output == s })
		if i >= 0 && !slices.Contains(outputs, s) && absorb(gates[i], gates[i+1:]) {
			gates = slices.Delete(gates, i, i+1)
		}
	}
	return gates
}

// absorb makes a gate part of each later one that reads it, if none would then have more than three inputs.
func absorb(g fusedGate, later []fusedGate) bool {
	merged := map[int][]logic.Signal{}
	for i, reader := range later {
		at := slices.Index(reader.inputs, g.output)
		if at < 0 {
			continue
		}
		inputs := slices.Concat(reader.inputs[:at], reader.inputs[at+1:], g.inputs)
		slices.Sort(inputs)
		merged[i] = slices.Compact(inputs)
		if len(merged[i]) > 3 {
			return false
		}
	}
	for i, inputs := range merged {
		later[i].inputs = inputs
	}
	return true
}
