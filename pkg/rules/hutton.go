package rules

// Hutton32 is Tim Hutton's variant of von Neumann's automaton (2008), in which one line of ordinary arrows is
// a whole construction arm. It differs from JvN29 in four ways:
//
//   - The arrow at the arm's tip stays excited while it writes a train. It turns special to write a 0.
//   - A train builds its arrow relative to the tip's heading, so a tape means the same in any direction.
//   - A 1 that follows a whole train retracts the arm: the tip vanishes, and leaves what it has built.
//   - A confluent cell with two inputs and two outputs is a crossing.
//
// This file follows Hutton's account in the comments of his pattern Hutton-replicator.rle. Where that is silent,
// it gives the results that Golly is observed to give.

func newHutton32() *table { return neumannTable("Hutton32", 32, armContactOf, nextOfHutton32) }

// An armContact is a contact that also tells an arrow about the cell in front of it.
type armContact struct {
	contact
	progress progress
}

// A progress says how far an arrow has got with writing the cell in front of it.
type progress uint8

const (
	notWriting     progress = iota
	starting                // the cell is in the ground state
	continuing              // the cell's train needs more bits after the arrow's present one
	endsOrdinary            // the present bit completes an ordinary arrow
	endsSpecial             // the present bit completes a special arrow
	endsConfluent           // the present bit completes a confluent cell
	writtenSpecial          // the cell is a quiet special arrow
)

func armContactOf(state uint8, side int, neighbour uint8) armContact {
	c := armContact{contact: contactOf(state, side, neighbour)}
	if a := arrowOf(state); isArrow(state) && a.heading == heading(side) {
		c.progress = progressOf(a, neighbour)
	}
	return c
}

func progressOf(tip arrow, front uint8) progress {
	switch a := arrowOf(front); {
	case front == ground:
		return starting
	case isArrow(front) && a.special && !a.excited:
		return writtenSpecial
	case !isSensitised(front):
		return notWriting
	}
	switch built := afterBit(front, tip.excited && !tip.special); {
	case isSensitised(built):
		return continuing
	case built == confluent:
		return endsConfluent
	case arrowOf(built).special:
		return endsSpecial
	}
	return endsOrdinary
}

func nextOfHutton32(state uint8, sides [4]armContact) uint8 {
	var cs contacts
	for side := range sides {
		cs[side] = sides[side].contact
	}
	switch a := arrowOf(state); {
	case state < firstArrow:
		return nextOfSite(state, cs)
	case isArrow(state) && a.special && a.excited:
		return nextOfSpecialTip(a, sides[a.heading].progress, cs)
	case cs.pulse(special):
		return nextOfJvN29(state, cs)
	case isArrow(state) && !a.special:
		return nextOfOrdinaryTip(a, sides[a.heading].progress, cs)
	case state >= crossing, state == confluent && cs.outputs() == 2 && cs.inputs(ordinary)+cs.inputs(special) == 2:
		return cs.crossed()
	}
	return nextOfJvN29(state, cs)
}

// nextOfOrdinaryTip returns the next state of an ordinary arrow that no special pulse destroys.
func nextOfOrdinaryTip(tip arrow, p progress, cs contacts) uint8 {
	switch fed := cs.feeds(tip); {
	case fed && (p == endsOrdinary || p == writtenSpecial): // the arm retracts
		return ground
	case p == endsConfluent && fed: // the tip retracts, and the pulse starts a train in its place
		return sensitised
	case p == endsConfluent:
		return ground
	case tip.excited && !fed && (p == starting || p == continuing): // the next bit to write is a 0
		tip.special = true
		return tip.state()
	default:
		return tip.excitedIf(fed)
	}
}

// nextOfSpecialTip returns the next state of an excited special arrow. If it points at a sensitised cell and has
// an ordinary input, it is the tip of an arm, and is writing a 0.
func nextOfSpecialTip(tip arrow, p progress, cs contacts) uint8 {
	inArm := cs.inputs(ordinary) > 0
	ends := p == endsOrdinary || p == endsSpecial
	switch one := cs.pulse(ordinary); {
	case p == starting: // only special pulses reach the end of a special line
		return tip.excitedIf(cs.pulse(special))
	case inArm && p == continuing:
		tip.special = !one
		return tip.state()
	case inArm && ends && !one: // the arm stays where it is
		return arrow{heading: tip.heading}.state()
	}
	return nextOfJvN29(tip.state(), cs)
}

// nextOfSite returns the next state of a ground or sensitised cell. Only an ordinary pulse writes a 1.
func nextOfSite(state uint8, cs contacts) uint8 {
	tip, hasTip := cs.firstExcitedInput()
	one := cs.pulse(ordinary)
	built := afterBit(state, one)
	switch {
	case built == ground && hasTip: // a special line can only lay an ordinary arrow ahead
		return arrow{heading: tip.heading}.state()
	case !isArrow(built):
		return built
	case !hasTip:
		return abandoned[state]
	case state == 0b101 && one && tip.special: // observed when an ordinary and a special tip write one cell
		return confluent + uint8(tip.heading)
	}
	a := arrowOf(built)
	a.heading = tip.heading.turned(a.heading) // the trains that build east in JvN29 build ahead here
	return a.state()
}

// abandoned has the observed fate of each train that loses its tip just before it would build an arrow.
var abandoned = [firstArrow]uint8{
	0b101:  0b111,
	0b110:  arrow{special: true, heading: east}.state(),
	0b111:  arrow{excited: true, heading: west}.state(),
	0b1000: 0b1000,
}

// firstExcitedInput returns an excited arrow that points at the cell. Of several, it takes the lowest heading.
func (cs *contacts) firstExcitedInput() (input arrow, found bool) {
	for h := east; h <= south; h++ {
		if c := cs[h.turned(back)]; c.excited {
			return arrow{special: c.special, excited: true, heading: h}, true
		}
	}
	return arrow{}, false
}
