package rules

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// JvN29 is the automaton of John von Neumann's "Theory of Self-Reproducing Automata" (1966). In Nobili32,
// Renato Nobili let a confluent cell be a crossing, and hold its pulse while it has nowhere to send it.

func newJvN29() *table    { return neumannTable("JvN29", 29, contactOf, nextOfJvN29) }
func newNobili32() *table { return neumannTable("Nobili32", 32, contactOf, nextOfNobili32) }

func neumannTable[A comparable](
	name string, states int, aspect func(uint8, int, uint8) A, decide func(uint8, [4]A) uint8,
) *table {
	var looks []look
	for state := range uint8(states) {
		looks = append(looks, look{neumannName(state), neumannColors[state]})
	}
	r := functionTable(name, decision.Function[A]{Aspect: aspect, Decide: decide}, looks, neumannIcon)
	for state := range uint8(states) {
		r.states[state].Turned = func(move family.Isometry) uint8 { return turnedState(state, move) }
	}
	return r
}

func nextOfJvN29(state uint8, sides [4]contact) uint8 {
	cs := contacts(sides)
	switch a := arrowOf(state); {
	case state < firstArrow:
		return afterBit(state, cs.pulse(ordinary) || cs.pulse(special))
	case isArrow(state) && cs.pulse(!a.special):
		return ground
	case isArrow(state):
		return a.excitedIf(cs.feeds(a))
	case cs.pulse(special):
		return ground
	}
	return afterDelay(state, cs.allInputsPulse())
}

func nextOfNobili32(state uint8, sides [4]contact) uint8 {
	switch cs := contacts(sides); {
	case state < confluent || cs.pulse(special):
		return nextOfJvN29(state, sides)
	case cs.passThrough(east) && cs.passThrough(north):
		return cs.crossed()
	case state >= crossing: // it is no crossing any more
		return afterDelay(confluent, cs.allInputsPulse())
	case !cs.allInputsPulse() && cs.outputs() == 0:
		return state
	}
	return nextOfJvN29(state, sides)
}

// builtBy has the cell that each whole train of bits builds.
var builtBy = [...]uint8{
	0b10000: arrow{heading: east}.state(),
	0b10001: arrow{heading: north}.state(),
	0b1001:  arrow{heading: west}.state(),
	0b1010:  arrow{heading: south}.state(),
	0b1011:  arrow{special: true, heading: east}.state(),
	0b1100:  arrow{special: true, heading: north}.state(),
	0b1101:  arrow{special: true, heading: west}.state(),
	0b1110:  arrow{special: true, heading: south}.state(),
	0b1111:  confluent,
}

// afterBit returns what a ground or sensitised cell becomes when one more bit joins its train.
func afterBit(state uint8, bit bool) uint8 {
	train := 2*state + oneIf(bit)
	if train < firstArrow {
		return train
	}
	return builtBy[train]
}

// A contact is what a cell can tell about one of its neighbours.
type contact struct {
	outward bool // the cell is confluent, and the neighbour is an arrow that does not point at it
	inward  bool // the neighbour is an arrow that points at the cell
	special bool // the inward arrow is special
	excited bool // the inward arrow is excited
	sends   bool // the neighbour is a confluent cell that offers a pulse
}

func contactOf(state uint8, side int, neighbour uint8) contact {
	a := arrowOf(neighbour)
	switch {
	case !isArrow(neighbour):
		return contact{sends: sendsAlong(neighbour, heading(side).axis())}
	case a.heading != heading(side).turned(back):
		return contact{outward: state >= confluent}
	}
	return contact{inward: true, special: a.special, excited: a.excited}
}

// The kinds of arrow.
const ordinary, special = false, true

func (c contact) isInput(kind bool) bool { return c.inward && c.special == kind }
func (c contact) pulses(kind bool) bool  { return c.isInput(kind) && c.excited }

// contacts holds a cell's four contacts, indexed by the heading of their side.
type contacts [4]contact

func (cs *contacts) count(test func(contact) bool) (n int) {
	for _, c := range cs {
		n += int(oneIf(test(c)))
	}
	return n
}

// inputs counts the arrows of one kind that point at the cell.
func (cs *contacts) inputs(kind bool) int {
	return cs.count(func(c contact) bool { return c.isInput(kind) })
}

// outputs counts the arrows beside a confluent cell that do not point at it.
func (cs *contacts) outputs() int {
	return cs.count(func(c contact) bool { return c.outward })
}

// pulse reports whether an excited arrow of some kind points at the cell.
func (cs *contacts) pulse(kind bool) bool {
	return cs.count(func(c contact) bool { return c.pulses(kind) }) > 0
}

// feeds reports whether an arrow gets a pulse to carry. An arrow takes no pulse from the cell in front of it.
func (cs contacts) feeds(a arrow) bool {
	cs[a.heading] = contact{}
	return cs.pulse(a.special) || cs.count(func(c contact) bool { return c.sends }) > 0
}

// allInputsPulse reports whether there are ordinary inputs, and all are excited.
func (cs *contacts) allInputsPulse() bool {
	quiet := cs.count(func(c contact) bool { return c.isInput(ordinary) && !c.excited })
	return quiet == 0 && cs.pulse(ordinary)
}

// crossed returns the next state of a cell that acts as a crossing.
func (cs *contacts) crossed() uint8 {
	return crossingOf([2]bool{
		cs[east].pulses(ordinary) || cs[west].pulses(ordinary),
		cs[north].pulses(ordinary) || cs[south].pulses(ordinary),
	})
}

// passThrough reports whether an ordinary input on one side faces an outward arrow on the other.
func (cs *contacts) passThrough(side heading) bool {
	one, other := cs[side], cs[side.turned(back)]
	return one.isInput(ordinary) && other.outward || other.isInput(ordinary) && one.outward
}
