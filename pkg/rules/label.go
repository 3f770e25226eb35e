package rules

import "github.com/sdllife/sdllife/pkg/internal/family"

// LabelState returns the best state for lettering. Under History and Super that is the marked dead state, which
// changes nothing around it. Otherwise it is the first but a wall in which every shape stays, such as WireWorld's
// wire. If there is no such state, it is 1.
func (r Rule) LabelState() uint8 {
	inner := family.Of(r)
	if inner.State(historyMarkedDead).Role == family.Mark {
		return historyMarkedDead
	}
	for state := 1; state < inner.States() && inner.Range() == 1; state++ {
		if inner.State(uint8(state)).Role != family.Wall && keepsEveryShape(inner, uint8(state)) {
			return uint8(state)
		}
	}
	return 1
}

// keepsEveryShape reports whether no cell ever changes, in a pattern that has only one state. The range must be 1.
func keepsEveryShape(rule family.Rule, state uint8) bool {
	around := make([]uint8, 9)
	for shape := range 1 << len(around) {
		for position := range around {
			around[position] = state * uint8(shape>>position&1)
		}
		if rule.Next(around, false) != around[len(around)/2] {
			return false
		}
	}
	return true
}
