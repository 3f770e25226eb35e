package rules

import "github.com/sdllife/sdllife/pkg/internal/compile/decision"

// JvN29 is the automaton of John von Neumann's "Theory of Self-Reproducing Automata" (1966). In Nobili32,
// Renato Nobili let a confluent cell be a crossing, and hold its pulse while it has nowhere to send it.

// A contact is what a neighbour is to a cell.
type contact struct {
	outward bool // it is an arrow that does not point at the cell
	inward  bool // it is one that does, and the next two describe it
	special bool
	excited bool
	sends   bool // it is a confluent cell that offers a pulse
}

func contactOf(_ uint8, side int, neighbour uint8) contact {
	a := arrowOf(neighbour)
	switch {
	case !isArrow(neighbour):
		return contact{sends: sendsAlong(neighbour, heading(side).axis())}
	case a.heading != heading(side).turned(back):
		return contact{outward: true}
	}
	return contact{inward: true, special: a.special, excited: a.excited}
}

// contacts has one for each side, by its heading.
type contacts [4]contact

// The kinds of arrow.
const ordinary, special = false, true

func (c contact) isInput(kind bool) bool { return c.inward && c.special == kind }
func (c contact) pulses(kind bool) bool  { return c.isInput(kind) && c.excited }

func (cs *contacts) count(test func(contact) bool) (n int) {
	for _, c := range cs {
		n += int(oneIf(test(c)))
	}
	return n
}

// pulse reports whether an excited arrow of some kind points at the cell.
func (cs *contacts) pulse(kind bool) bool {
	return cs.count(func(c contact) bool { return c.pulses(kind) }) > 0
}

// feeds reports whether an arrow gets a pulse to carry. None comes from in front of it.
func (cs contacts) feeds(a arrow) bool {
	cs[a.heading] = contact{}
	return cs.pulse(a.special) || cs.count(func(c contact) bool { return c.sends }) > 0
}

// allInputsPulse reports whether there are ordinary inputs, and all are excited.
func (cs *contacts) allInputsPulse() bool {
	return cs.pulse(ordinary) && cs.count(func(c contact) bool { return c.isInput(ordinary) && !c.excited }) == 0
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

// builtBy has the cell that each whole train of bits builds.
var builtBy = map[uint8]uint8{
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

func newJvN29() *table    { return neumannTable("JvN29", 29, false) }
func newNobili32() *table { return neumannTable("Nobili32", 32, true) }

func neumannTable(name string, states int, nobili bool) *table {
	decide := func(state uint8, sides [4]contact) uint8 { return nextOfNeumann(state, sides, nobili) }
	return functionTable(name, decision.Function[contact]{Aspect: contactOf, Decide: decide}, neumannLooks(states), neumannIcon)
}

func nextOfNeumann(state uint8, cs contacts, nobili bool) uint8 {
	switch a := arrowOf(state); {
	case state < firstArrow:
		train := 2*state + oneIf(cs.pulse(ordinary) || cs.pulse(special))
		if train < firstArrow {
			return train
		}
		return builtBy[train]
	case isArrow(state) && cs.pulse(!a.special):
		return ground
	case isArrow(state):
		return a.excitedIf(cs.feeds(a))
	case cs.pulse(special):
		return ground
	case nobili && cs.passThrough(east) && cs.passThrough(north):
		return cs.crossed()
	case state >= crossing: // it is no crossing any more
		return afterDelay(confluent, cs.allInputsPulse())
	case nobili && !cs.allInputsPulse() && cs.count(func(c contact) bool { return c.outward }) == 0:
		return state
	}
	return afterDelay(state, cs.allInputsPulse())
}
