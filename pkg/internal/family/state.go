package family

// A State describes one state of a rule.
type State struct {
	Role Role
	// Alive says whether a cell in this state counts as a live neighbour.
	Alive bool
	// Color is the rule's own colour for the state, as 0xAARRGGBB. If it is 0, the
	// theme chooses one by the role.
	Color uint32
}

// A Role is what a state means.
type Role uint8

// The roles.
const (
	Empty Role = iota // state 0
	Live              // state 1
	Dying             // on its way from Live to Empty
	Mark              // Live or Empty, with a note that changes nothing about its neighbours
	Wall              // never changes, and kills its neighbours
)

// Conversion returns, for each state of one rule, the state that it becomes under
// another. A state keeps its number if it means the same there. A wall
// stays a wall if it can. Any other state becomes 1 if it is alive, and 0 if not.
func Conversion(from, to Rule) []uint8 {
	converted := make([]uint8, from.States())
	for number := range converted {
		state := from.State(uint8(number))
		switch {
		case number < to.States() && state.meansTheSameAs(to.State(uint8(number))):
			converted[number] = uint8(number)
		case state.Alive:
			converted[number] = 1
		case state.Role == Wall:
			converted[number] = wallOf(to)
		}
	}
	return converted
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

func (s State) meansTheSameAs(other State) bool {
	return s.Role == other.Role && s.Alive == other.Alive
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
