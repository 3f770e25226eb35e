package rules

import "github.com/sdllife/sdllife/pkg/internal/compile/decision"

// In Hutton32, Tim Hutton changed Nobili32 so that a single line of ordinary arrows is a
// construction arm. What a train builds is turned to match the arrow that writes it, and that arrow
// can retract when it has finished. While it writes a 0 it stays excited, but as a special
// arrow, so that the cell in front of it can tell which way it points.

// A huttonContact also has what an arrow needs to know of the cell in front of it.
type huttonContact struct {
	contact
	built        uint8 // the state of the cell in front, or firstArrow if that is not being built
	quietSpecial bool
}

func huttonContactOf(centre uint8, side int, neighbour uint8) huttonContact {
	c := huttonContact{contact: contactOf(centre, side, neighbour)}
	if isArrow(centre) && arrowOf(centre).heading == heading(side) {
		c.built = min(neighbour, firstArrow)
		c.quietSpecial = isArrow(neighbour) && arrowOf(neighbour).special && !arrowOf(neighbour).excited
	}
	return c
}

func newHutton32() *table {
	f := decision.Function[huttonContact]{Aspect: huttonContactOf, Decide: nextOfHutton}
	return functionTable("Hutton32", f, neumannLooks(32), neumannIcon)
}

func nextOfHutton(state uint8, sides [4]huttonContact) uint8 {
	var cs contacts
	for side := range cs {
		cs[side] = sides[side].contact
	}
	switch a := arrowOf(state); {
	case state < firstArrow:
		return huttonBuilds(state, &cs)
	case isArrow(state) && a.special:
		return huttonSpecial(a, sides[a.heading], &cs)
	case cs.pulse(special):
		return ground
	case isArrow(state):
		return huttonOrdinary(a, sides[a.heading], &cs)
	}
	inputs := cs.count(func(c contact) bool { return c.inward })
	outputs := cs.count(func(c contact) bool { return c.outward })
	if state >= crossing || state == confluent && inputs == 2 && outputs == 2 {
		return cs.crossed()
	}
	return afterDelay(state, cs.allInputsPulse())
}

// huttonOrdinary returns the next state of an ordinary arrow that is not destroyed.
func huttonOrdinary(a arrow, front huttonContact, cs *contacts) uint8 {
	fed := cs.feeds(a)
	train := 2*front.built + oneIf(a.excited)
	finished := huttonBuiltBy[train]
	finishesOrdinary := train >= firstArrow && front.built < firstArrow && !finished.special && train != confluentTrain
	switch {
	case train == confluentTrain: // the arrow retracts, and its own cell takes the next bit
		return oneIf(fed)
	case fed && (finishesOrdinary || front.quietSpecial):
		return ground
	case !fed && a.excited && train < firstArrow: // the next bit is a 0
		a.special = true
		return a.state()
	}
	return a.excitedIf(fed)
}

// huttonSpecial returns the next state of a special arrow, or of an ordinary one that is writing a 0.
func huttonSpecial(a arrow, front huttonContact, cs *contacts) uint8 {
	endsOrdinaryLine := cs.count(func(c contact) bool { return c.isInput(ordinary) }) > 0
	isWriting := a.excited && isSensitised(front.built) && endsOrdinaryLine
	trainGoesOn := 2*front.built < firstArrow
	switch {
	case isWriting && trainGoesOn:
		a.special = !cs.pulse(ordinary)
		return a.state()
	case a.excited && front.built == ground:
		return a.excitedIf(cs.pulse(special))
	case cs.pulse(ordinary):
		return ground
	case isWriting:
		return arrow{heading: a.heading}.state()
	}
	return a.excitedIf(cs.feeds(a))
}

const confluentTrain = 0b1111

// huttonBuiltBy has the arrow that each whole train builds. Its heading is a turn from that of the writer.
var huttonBuiltBy = map[uint8]arrow{
	0b10000: {heading: ahead},
	0b10001: {heading: left},
	0b1001:  {heading: back},
	0b1010:  {heading: right},
	0b1011:  {special: true, heading: ahead},
	0b1100:  {special: true, heading: left},
	0b1101:  {special: true, heading: back},
	0b1110:  {special: true, heading: right},
}

// builtWithNoWriter has what Golly makes of a train that ends while no excited arrow points at the cell.
// Hutton's description leaves that open, and no working machine does it.
var builtWithNoWriter = map[uint8]uint8{0b1010: 7, 0b1100: 17, 0b1110: 15, 0b10000: 8}

// huttonBuilds returns the next state of a cell that is empty or sensitised.
func huttonBuilds(state uint8, cs *contacts) uint8 {
	writer, hasWriter := writerOf(cs)
	train := 2*state + oneIf(cs.pulse(ordinary))
	switch {
	case train == 0 && hasWriter: // a special pulse builds only one thing
		return arrow{heading: writer.heading}.state()
	case train < firstArrow:
		return train
	case train == confluentTrain:
		return confluent
	case !hasWriter:
		return builtWithNoWriter[train]
	case train == 0b1011 && writer.special: // also left open, and as in Golly
		return confluent + uint8(writer.heading)
	}
	built := huttonBuiltBy[train]
	built.heading = writer.heading.turned(built.heading)
	return built.state()
}

// writerOf returns the excited arrow that points at a cell. Of several, the first by its heading counts.
func writerOf(cs *contacts) (writer arrow, found bool) {
	for h := range heading(4) {
		if c := cs[h.turned(back)]; c.excited {
			return arrow{special: c.special, heading: h}, true
		}
	}
	return arrow{}, false
}
