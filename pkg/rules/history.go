package rules

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// history is the family that adds trails, marks and walls to a two-state rule.
type history struct{ suffixed }

// The states above 1. The odd ones are alive.
const (
	historyVisited    = 2
	historyMarked     = 3
	historyMarkedDead = 4
	historyStart      = 5
	historyWall       = 6
)

func (history) States() int { return historyWall + 1 }

func isOdd(state uint8) bool { return state%2 == 1 }

// historyLooks has Golly's colours, by which people refer to the states. The background is left to the theme.
var historyLooks = []look{
	1:                 {"alive", 0x00ff00},
	historyVisited:    {"trail", 0x000080},
	historyMarked:     {"marked, alive", 0xd8ffd8},
	historyMarkedDead: {"marked, dead", 0xff0000},
	historyStart:      {"start, alive", 0xffff00},
	historyWall:       {"wall", 0x606060},
}

func (history) State(number uint8) family.State { return markedState(number, historyLooks) }

// markedState describes a state of History or Super.
func markedState(number uint8, looks []look) family.State {
	state := family.State{Role: family.Mark, Alive: isOdd(number)}
	switch {
	case number == 0 || int(number) >= len(looks):
		return family.State{Role: family.Empty, Alive: isOdd(number), Name: "dead"}
	case number == 1:
		state.Role = family.Live
	case number == historyWall:
		state.Role = family.Wall
	}
	return looks[number].on(state)
}

// Next is Super's, which makes no state above the wall unless one is there already.
func (r history) Next(around []uint8, odd bool) uint8 { return super(r).Next(around, odd) }

// historyCodes has, from the lowest bit, the planes alive, wall, trace and marked.
// The trace tells a visited cell from an untouched one, and a start cell from a marked one.
var historyCodes = []uint16{
	1:                 0b0001,
	historyVisited:    0b0100,
	historyMarked:     0b1001,
	historyMarkedDead: 0b1000,
	historyStart:      0b1101,
	historyWall:       0b0010,
}

// Compile lets a cell see two planes of its neighbours: the live cells and the walls.
func (r history) Compile() logic.Transition {
	return r.compile(logic.NewEncoding(historyCodes), 2, stateGates.history)
}

func (g stateGates) history(lives logic.Signal) logic.Code {
	alive := logic.Own(0)
	wall := logic.Own(1)
	trace := logic.Own(2)
	marked := logic.Own(3)
	lives = g.stopAtWalls(lives, historyWall)
	trace = g.Mux(marked, g.And(trace, lives), g.AndNot(g.Or(trace, alive), lives))
	return logic.Code{lives, wall, trace, marked}
}
