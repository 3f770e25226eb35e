package rules

import (
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// history is the family that adds trails, marks and walls to a two-state rule.
type history struct{ base twoState }

// The states above 1. The odd ones are alive.
const (
	historyVisited    = 2
	historyMarked     = 3
	historyMarkedDead = 4
	historyStart      = 5
	historyWall       = 6
)

const historySuffix = "History"

// parseHistory claims the spelling of a table that is followed by the suffix.
func parseHistory(text, body string) (family.Rule, error) {
	stem := len(body) - len(historySuffix)
	if stem <= 0 || !strings.EqualFold(body[stem:], historySuffix) {
		return nil, nil
	}
	spelt, ok, err := parseTable(text, body[:stem])
	switch {
	case err != nil:
		return nil, err
	case !ok:
		return nil, &UnsupportedError{text, whyUnknown(body[:stem])}
	case spelt.states != 0:
		return nil, &UnsupportedError{text, "History needs a two-state rule"}
	case spelt.hasB0():
		return nil, &UnsupportedError{text, onlyTwoStateB0}
	}
	return history{spelt.twoState}, nil
}

func (r history) String() string {
	if r.base == life {
		return "Life" + historySuffix
	}
	return r.base.String() + historySuffix
}

func (history) Family() family.Name                { return historySuffix }
func (history) States() int                        { return historyWall + 1 }
func (history) Range() int                         { return 1 }
func (history) Alternates() bool                   { return false }
func (r history) Symmetric(s family.Symmetry) bool { return r.WithoutMarks().Symmetric(s) }
func (r history) WithoutMarks() family.Rule        { return walled(r) }
func (r history) WithoutWalls() family.Rule        { return r.base }

func isOdd(state uint8) bool { return state%2 == 1 }

func (r history) State(number uint8) family.State {
	switch number {
	case 0, 1:
		return r.base.State(number)
	case historyWall:
		return family.State{Role: family.Wall}
	}
	return family.State{Role: family.Mark, Alive: isOdd(number)}
}

func (r history) Next(around []uint8, _ bool) uint8 {
	state := around[logic.Centre]
	lives := r.base.table.At(indexOf(around, isOdd))
	nearWall := r.base.neighbourhood.sees(around, historyWall)
	switch {
	case state == historyWall, isOdd(state) && lives && !nearWall:
		return state
	case state == 1:
		return historyVisited
	case isOdd(state):
		return historyMarkedDead
	case !lives:
		return state
	case state == historyMarkedDead:
		return historyMarked
	default:
		return 1
	}
}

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

// Compile lets neighbours see two planes: who is alive, and who is a wall.
func (r history) Compile() logic.Transition {
	program := logic.Compile(r.base.table, r.gates)
	return logic.Transition{Encoding: logic.NewEncoding(historyCodes), Seen: 2, Programs: [2]*logic.Program{program, program}}
}

func (r history) gates(c *logic.Circuit, lives logic.Signal) []logic.Signal {
	alive := logic.Own(0)
	wall := logic.Own(1)
	trace := logic.Own(2)
	marked := logic.Own(3)
	lives = walled(r).stopAtWalls(c, lives)
	trace = c.Mux(marked, c.And(trace, lives), c.AndNot(c.Or(trace, alive), lives))
	return []logic.Signal{lives, wall, trace, marked}
}
