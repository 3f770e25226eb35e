package rules

import "github.com/sdllife/sdllife/pkg/internal/compile/logic"

// steadyTransition returns a transition that runs one program in both even and odd generations.
func steadyTransition(e logic.Encoding, seen int, program *logic.Program) logic.Transition {
	return logic.Transition{Encoding: e, Seen: seen, Programs: [2]*logic.Program{program, program}}
}

// stateGates builds a circuit that asks about the states of a cell and its neighbours.
type stateGates struct {
	*logic.Circuit
	*logic.Encoding
	neighbourhood neighbourhood
}

// is returns whether the cell is in one of some states.
func (g stateGates) is(states stateSet) logic.Signal {
	return g.Is(g.Encoding, logic.Centre, states.has)
}

// sees returns whether any neighbour is in one of some states.
func (g stateGates) sees(states stateSet) logic.Signal {
	seen := logic.Zero
	for _, position := range g.neighbourhood.positions() {
		seen = g.Or(seen, g.Is(g.Encoding, position, states.has))
	}
	return seen
}

// mapped returns the code of states[s], where s is the cell's state.
func (g stateGates) mapped(states []uint8) logic.Code {
	code := make(logic.Code, g.Planes)
	for plane := range code {
		hasBit := func(state uint8) bool { return g.Codes[states[state]]>>plane&1 != 0 }
		code[plane] = g.Is(g.Encoding, logic.Centre, hasBit)
	}
	return code
}

// onlyOneOf returns whether exactly one of some states is among the neighbours, and if so its code.
func (g stateGates) onlyOneOf(states stateSet) (code logic.Code, isOnly logic.Signal) {
	code = make(logic.Code, g.Planes)
	isOnly = g.sees(states)
	for plane := range code {
		var withBit stateSet
		for state, stateCode := range g.Codes {
			withBit |= stateSet(stateCode>>plane&1) << state & states
		}
		if withBit == 0 || withBit == states {
			code[plane] = logic.Signal(min(withBit, 1))
			continue
		}
		// Two states differ in some bit, so one neighbour has that bit set and another has it clear.
		someClear := logic.Zero
		for _, position := range g.neighbourhood.positions() {
			isAmong := g.Is(g.Encoding, position, states.has)
			bit := g.CodeAt(position)[plane]
			code[plane] = g.Or(code[plane], g.And(isAmong, bit))
			someClear = g.Or(someClear, g.AndNot(isAmong, bit))
		}
		isOnly = g.AndNot(isOnly, g.And(code[plane], someClear))
	}
	return code, isOnly
}
