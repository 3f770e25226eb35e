package edit

import "github.com/sdllife/sdllife/pkg/grid"

// MapStates changes every cell of an area, even those in state 0.
type MapStates struct {
	Area   grid.Rect
	States []uint8 // the new one for each of the rule's
}

// Inversion returns the edit that turns each state s of an area into n − 1 − s, under a rule of n states.
func Inversion(area grid.Rect, states int) MapStates {
	m := MapStates{area, make([]uint8, states)}
	for state := range m.States {
		m.States[state] = uint8(states - 1 - state)
	}
	return m
}

// Replacement returns the edit that turns one state of an area into another, under a rule of so many states.
func Replacement(area grid.Rect, states int, from, to uint8) MapStates {
	m := MapStates{area, make([]uint8, states)}
	for state := range m.States {
		m.States[state] = uint8(state)
	}
	m.States[from] = to
	return m
}

// Apply implements Edit. It works on a copy of the area, so that its time does not depend on the other cells.
func (m MapStates) Apply(u *grid.Universe) error {
	area := m.Area.Clip(u.Rule().Board())
	cells, err := u.Copy(area)
	if err == nil {
		err = cells.MapStates(area, m.States)
	}
	if err != nil {
		return refuse(err)
	}
	return Paste{Cells: cells, Mode: Copy, Box: area}.Apply(u)
}
