package rules

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// investigator is the family that adds devices to a two-state rule. They stay where
// they are put, and kill, give birth to, or stand in for live cells.
type investigator struct{ suffixed }

// A trait is something that a state does to the cells beside it.
type trait uint8

const (
	countsForBirth trait = 1 << iota
	countsForSurvival
	kills
	breeds
	needsParent // no cell is born beside it, unless one in state 1 is there too

	counts = countsForBirth | countsForSurvival
)

// investigatorStates gives each state's traits, and what a device is in the next generation.
// The colours are Golly's, so that a pattern looks as its author drew it.
var investigatorStates = []struct {
	look
	traits trait
	next   uint8
}{
	0:  {look{"dead", 0x000000}, 0, 0},
	1:  {look{"alive", 0x00ec5b}, counts, 0},
	2:  {look{"killer, on", 0x00c0fe}, kills | counts, 2},
	3:  {look{"killer, off", 0xfe0000}, kills, 3},
	4:  {look{"eternal, on", 0xfefefe}, counts, 4},
	5:  {look{"eternal, off", 0x4b4b4b}, 0, 5},
	6:  {look{"blinking killer, on", 0xef29fe}, kills | counts, 7},
	7:  {look{"blinking killer, off", 0x400080}, kills, 6},
	8:  {look{"egg, on", 0xfee600}, breeds | counts, 8},
	9:  {look{"egg, off", 0x968000}, breeds, 9},
	10: {look{"blinking, on", 0x82c800}, counts, 11},
	11: {look{"blinking, off", 0x007828}, 0, 10},
	12: {look{"blinking egg, on", 0xfe8c00}, breeds | counts, 13},
	13: {look{"blinking egg, off", 0x8c4600}, breeds, 12},
	14: {look{"inverter", 0x0000fe}, kills | breeds, 14},
	15: {look{"catalyst", 0xc0c0c0}, counts | needsParent, 15},
	16: {look{"killing catalyst", 0x808080}, kills | counts | needsParent, 16},
	17: {look{"on for births", 0xfe708c}, countsForBirth, 17},
	18: {look{"on for survival", 0xae00a8}, countsForSurvival, 18},
	19: {look{"blinking, on for births", 0x00987f}, countsForBirth, 20},
	20: {look{"blinking, on for survival", 0x00493b}, countsForSurvival, 19},
}

// statesWith returns the states that have a trait.
func statesWith(wanted trait) (states stateSet) {
	for number, state := range investigatorStates {
		if state.traits&wanted != 0 {
			states |= 1 << number
		}
	}
	return states
}

func (investigator) States() int                 { return len(investigatorStates) }
func (r investigator) WithoutMarks() family.Rule { return r }
func (r investigator) WithoutWalls() family.Rule { return r }

func (r investigator) State(number uint8) family.State {
	if number == 0 || int(number) >= r.States() {
		return life.State(0)
	}
	known := investigatorStates[number]
	state := family.State{Role: family.Device, Alive: known.traits&counts == counts}
	switch {
	case number == 1:
		state.Role = family.Live
	case known.traits == kills && known.next == number:
		state.Role = family.Wall
	}
	return known.on(state)
}

func (r investigator) Next(around []uint8, _ bool) uint8 {
	switch state := around[logic.Centre]; {
	case int(state) >= r.States():
		return 0
	case state > 1:
		return investigatorStates[state].next
	case state == 1:
		return oneIf(!r.sees(around, statesWith(kills)) && r.lives(around, statesWith(countsForSurvival).has))
	}
	lacksParent := r.sees(around, statesWith(needsParent)) && !r.sees(around, setOf(1))
	born := !lacksParent && r.lives(around, statesWith(countsForBirth).has)
	return oneIf(born || r.sees(around, statesWith(breeds)))
}

func (r investigator) Compile() logic.Transition {
	e := logic.PlainEncoding(r.States())
	g := stateGates{new(logic.Circuit), &e, r.neighbourhood}
	alive := g.is(setOf(1))

	// Which states count as neighbours depends on whether the cell is alive, so no one plane holds them.
	var counted [9]logic.Signal
	forBirth := statesWith(countsForBirth)
	forSurvival := statesWith(countsForSurvival)
	both := forBirth & forSurvival
	for position := range counted {
		is := func(states stateSet) logic.Signal { return g.Is(&e, position, states.has) }
		counted[position] = g.Or(is(both), g.Mux(alive, is(forSurvival&^both), is(forBirth&^both)))
	}
	lives := g.FunctionOf(r.tableFor(false), counted)

	lacksParent := g.AndNot(g.sees(statesWith(needsParent)), g.sees(setOf(1)))
	born := g.And(g.is(setOf(0)), g.Or(g.sees(statesWith(breeds)), g.AndNot(lives, lacksParent)))
	survives := g.And(alive, g.AndNot(lives, g.sees(statesWith(kills))))

	var devices []uint8
	for _, state := range investigatorStates {
		devices = append(devices, state.next)
	}
	next := g.mapped(devices)
	next[0] = g.Any(next[0], born, survives)
	return steadyTransition(e, e.Planes, g.Assemble(0, next))
}
