// Package rules holds the transition of a cellular automaton: it parses and
// prints a rule, applies it to one cell, and compiles it for the engines.
//
// It knows Life-like rules on the Moore, hexagonal and von Neumann
// neighbourhoods, isotropic and MAP rules, B0, Generations and History, each on
// any of Golly's boards, and gives them the meaning that Golly does.
package rules

import "github.com/sdllife/sdllife/pkg/internal/logic"

// A Rule says how cells change, and on what board. Rules are immutable values:
// two are equal if and only if they print the same. The zero Rule is B/S.
type Rule struct {
	table         logic.Table // is the cell alive next, given who is alive now?
	neighbourhood neighbourhood
	asMap         bool // spelt as MAP
	family        family
	dying         uint8 // the number of Generations states above 1
	board         Board
}

// A family adds states on top of the two-state table.
type family uint8

const (
	twoState family = iota
	generations
	history
)

// The states of a History rule. The odd ones are alive.
const (
	historyVisited    = 2
	historyMarked     = 3
	historyMarkedDead = 4
	historyStart      = 5
	historyWall       = 6
)

var lifeTable = logic.Tabulate(func(index int) bool {
	n := moore.count(index)
	return n == 3 || n == 2 && index&centre != 0
})

// Life returns B3/S23 on the unbounded plane.
func Life() Rule { return Rule{table: lifeTable} }

// States returns the number of states that a cell can have, from 2 to 256.
func (r Rule) States() int {
	if r.family == history {
		return historyWall + 1
	}
	return 2 + int(r.dying)
}

// HasHistory reports whether the states are those of a History rule, where the
// odd ones are alive. In other rules, states above 1 are dying.
func (r Rule) HasHistory() bool { return r.family == history }

// Alive reports whether a cell in this state counts as a neighbour.
func (r Rule) Alive(state uint8) bool {
	return state == 1 || r.family == history && state%2 == 1
}

// Board returns the board that the rule runs on.
func (r Rule) Board() Board { return r.board }

// On returns the same rule on another board.
func (r Rule) On(board Board) Rule {
	r.board = board
	return r
}

// Next returns the next state of the middle cell of a 3×3 neighbourhood, given
// in reading order. Only B0 rules care whether the present generation is odd:
// their cells are those that differ from the background, which may alternate.
func (r Rule) Next(around [9]uint8, odd bool) uint8 {
	index, nearWall := 0, false
	for position, state := range around {
		if r.Alive(state) {
			index |= logic.Bit(position)
		}
		nearWall = nearWall || state == historyWall
	}
	state, lives := around[logic.Centre], r.lives(index, odd)
	switch {
	case r.family == history:
		return nextInHistory(state, lives, nearWall)
	case lives && state <= 1:
		return 1
	case state == 0:
		return 0
	default:
		return uint8((int(state) + 1) % r.States())
	}
}

// lives looks a case up in the table, relative to the background.
func (r Rule) lives(index int, odd bool) bool {
	const full = 511
	switch {
	case !r.table.At(0): // the background stays dead
		return r.table.At(index)
	case r.table.At(full): // it stays alive
		return !r.table.At(full ^ index)
	case odd: // it is alive and about to die
		return r.table.At(full ^ index)
	default: // it is about to be born
		return !r.table.At(index)
	}
}

func nextInHistory(state uint8, lives, nearWall bool) uint8 {
	alive := state%2 == 1
	switch {
	case state == historyWall, alive && lives && !nearWall:
		return state
	case state == 1:
		return historyVisited
	case alive:
		return historyMarkedDead
	case !lives:
		return state
	case state == historyMarkedDead:
		return historyMarked
	default:
		return 1
	}
}
