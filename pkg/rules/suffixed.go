package rules

import (
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// suffixed is what History, Super and Investigator have in common: each adds states to a two-state
// rule, and is spelt as that rule with a suffix.
type suffixed struct{ base twoState }

// parseSuffixed reports false unless the spelling ends in the suffix.
func parseSuffixed(text, body, suffix string) (r suffixed, ok bool, err error) {
	stem := len(body) - len(suffix)
	if stem <= 0 || !strings.EqualFold(body[stem:], suffix) {
		return r, false, nil
	}
	spelt, ok, err := parseTable(text, body[:stem])
	switch {
	case err != nil || !ok:
		return r, false, err
	case spelt.states != 0:
		return r, false, &UnsupportedError{text, suffix + " needs a two-state rule"}
	case spelt.hasB0() && !spelt.table.At(allAlive):
		return r, false, &UnsupportedError{text, suffix + " works with B0 only if a cell with all its neighbours survives"}
	}
	return suffixed{spelt.twoState}, true, nil
}

func (r suffixed) spell(suffix string) string {
	if r.base == life {
		return "Life" + suffix
	}
	return r.base.String() + suffix
}

func (r suffixed) Tiling() family.Tiling { return r.base.Tiling() }
func (suffixed) Range() int              { return 1 }
func (suffixed) Alternates() bool        { return false }

// Symmetric also asks that the neighbourhood is, because the added states act through it.
func (r suffixed) Symmetric(s family.Isometry) bool {
	anyNeighbour := twoState{table: logic.Tabulate(func(index int) bool { return r.base.neighbourhood.count(index) > 0 })}
	return r.base.Symmetric(s) && anyNeighbour.Symmetric(s)
}

// lives applies the two-state rule, given which states count as alive.
func (r suffixed) lives(around []uint8, alive func(state uint8) bool) bool {
	return r.base.lives(indexOf(around, alive), false)
}

func (r suffixed) sees(around []uint8, states stateSet) bool {
	return r.base.neighbourhood.sees(around, states)
}

// compile makes a transition from gates, which are given the two-state rule's verdict on plane 0.
func (r suffixed) compile(e logic.Encoding, seen int, gates func(c *logic.Circuit, lives logic.Signal) []logic.Signal) logic.Transition {
	program := logic.Compile(r.base.tableFor(false), gates)
	return logic.Transition{Encoding: e, Seen: seen, Programs: [2]*logic.Program{program, program}}
}

// A look is a state's name, and its colour as 0xRRGGBB.
type look struct {
	name  string
	color uint32
}

func (l look) on(state family.State) family.State {
	state.Name = l.name
	state.Color = 0xff000000 | l.color
	return state
}
