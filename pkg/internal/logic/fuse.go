package logic

import "slices"

// A FusedGate is any function of up to three signals, such as AVX-512 computes in one instruction.
type FusedGate struct {
	Output Signal
	Inputs []Signal
	gates  *Circuit
}

// The truth tables of a three-input gate's first, second and third operand.
var operandTables = [3]uint8{0xf0, 0xcc, 0xaa}

// Table returns the gate's truth table when its inputs are given in some order.
// Bit 4a + 2b + c is the output for the operands a, b and c. An operand may be given twice.
func (g FusedGate) Table(operands [3]Signal) uint8 {
	var value func(Signal) uint8
	value = func(s Signal) uint8 {
		if slices.Contains(g.Inputs, s) {
			return operandTables[slices.Index(operands[:], s)]
		} else if s == One {
			return 0xff
		}
		inner, _ := g.gates.Gate(s)
		return uint8(inner.Op.Apply(uint64(value(inner.A)), uint64(value(inner.B))))
	}
	return value(g.Output)
}

// Fuse merges the gates that some outputs need into fewer, with up to three inputs each.
// A gate disappears if all the gates that read it can read its inputs in its place.
// The result is in running order.
func (c *Circuit) Fuse(outputs ...Signal) []FusedGate {
	var fused []FusedGate
	for _, s := range c.Needed(outputs...) {
		g, _ := c.Gate(s)
		inputs := slices.DeleteFunc([]Signal{g.A, g.B}, func(input Signal) bool { return input == One })
		fused = append(fused, FusedGate{s, inputs, c})
	}
	for before := -1; before != len(fused); {
		before = len(fused)
		for i := 0; i < len(fused); i++ {
			if !slices.Contains(outputs, fused[i].Output) && absorb(fused[i], fused[i+1:]) {
				fused = slices.Delete(fused, i, i+1)
				i--
			}
		}
	}
	return fused
}

// absorb makes a gate part of each later one that reads it, if none would then have too many inputs.
func absorb(g FusedGate, later []FusedGate) bool {
	merged := map[int][]Signal{}
	for i, reader := range later {
		at := slices.Index(reader.Inputs, g.Output)
		if at < 0 {
			continue
		}
		inputs := slices.Concat(reader.Inputs[:at], reader.Inputs[at+1:], g.Inputs)
		slices.Sort(inputs)
		merged[i] = slices.Compact(inputs)
		if len(merged[i]) > len(operandTables) {
			return false
		}
	}
	for i, inputs := range merged {
		later[i].Inputs = inputs
	}
	return true
}
