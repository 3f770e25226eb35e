package family

// A State describes one state of a rule.
type State struct {
	Role Role
	// Alive says whether a cell in this state counts as a live neighbour. In a rule
	// that does not count neighbours, every state but 0 is alive.
	Alive bool
	// Simpler, if it is not 0, is a lower state of the same rule that means nearly the same.
	Simpler uint8
	// Turned, unless it is nil, returns what a state that points some way becomes when its pattern is turned.
	Turned func(Isometry) uint8

	// Name may be "".
	Name string
	// Color is the rule's own colour for the state, as 0xAARRGGBB. If it is 0, the
	// theme chooses one by the role.
	Color uint32
	// Icon, unless it is nil, is what a large cell is drawn as.
	Icon *Icon
}

// A Role is what a state means.
type Role uint8

// The roles.
const (
	Empty  Role = iota // state 0
	Live               // state 1
	Dying              // on its way from Live to Empty
	Mark               // Live or Empty, with a note that changes nothing about its neighbours
	Wall               // never changes, and kills its neighbours
	Device             // is neither born nor dies, but acts on its neighbours in some other way
	Custom             // means whatever a rule table makes of it
)

// Conversion returns, for each state of one rule, the state that it becomes under another.
func Conversion(from, to Rule) []uint8 {
	converted := make([]uint8, from.States())
	for number := range converted {
		converted[number] = convert(uint8(number), from, to)
	}
	return converted
}

// convert keeps a state's number if it may mean the same under the other rule. A wall stays
// a wall if it can. Any other state becomes 1 if it is alive, and 0 if not.
func convert(number uint8, from, to Rule) uint8 {
	state := from.State(number)
	switch {
	case int(number) < to.States() && state.mayMeanTheSameAs(to.State(number)):
		return number
	case state.Simpler != 0:
		return convert(state.Simpler, from, to)
	case state.Alive:
		return 1
	case state.Role == Wall:
		return wallOf(to)
	}
	return 0
}

// wallOf returns a rule's first wall state, or 0.
func wallOf(rule Rule) uint8 {
	for number := range rule.States() {
		if rule.State(uint8(number)).Role == Wall {
			return uint8(number)
		}
	}
	return 0
}

// mayMeanTheSameAs reports whether two states have the same role, and are both alive or both dead. A table's
// state matches any other, because tables are often written as variants of other rules.
func (s State) mayMeanTheSameAs(other State) bool {
	return s.Role == Custom || other.Role == Custom || s.Role == other.Role && s.Alive == other.Alive
}

// KeepsStates reports whether every state of one rule means the same under another.
func KeepsStates(from, to Rule) bool {
	for number, converted := range Conversion(from, to) {
		if int(converted) != number {
			return false
		}
	}
	return true
}
