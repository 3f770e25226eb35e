package rules

import (
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// suffixed is what History, Super and Investigator have in common: each adds states to a two-state
// rule, and is spelt as that rule with a suffix.
type suffixed struct{ base twoState }

// parseSuffixed claims a two-state rule that is followed by a suffix. Extend makes it a rule of the suffix's family.
func parseSuffixed(text, body, suffix string, extend func(suffixed) family.Rule) (family.Rule, error) {
	stem := len(body) - len(suffix)
	if stem <= 0 || !strings.EqualFold(body[stem:], suffix) {
		return nil, nil
	}
	spelt, ok, err := parseTable(text, body[:stem])
	switch {
	case err != nil || !ok:
		return nil, err
	case spelt.states != 0:
		return nil, &UnsupportedError{text, suffix + " needs a two-state rule"}
	case spelt.hasB0() && !spelt.table.At(allAlive):
		return nil, &UnsupportedError{text, suffix + " works with B0 only if a cell with all its neighbours survives"}
	}
	return extend(suffixed{spelt.twoState}), nil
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

// Symmetric needs the neighbourhood to be symmetric too, because the added states act through it.
func (r suffixed) Symmetric(s family.Isometry) bool {
	hasNeighbour := func(index int) bool { return r.base.neighbourhood.count(index) > 0 }
	anyNeighbour := twoState{table: logic.Tabulate(hasNeighbour)}
	return r.base.Symmetric(s) && anyNeighbour.Symmetric(s)
}

// lives applies the two-state rule, given which states count as alive.
func (r suffixed) lives(around []uint8, alive func(state uint8) bool) bool {
	return r.base.lives(indexOf(around, alive), false)
}

func (r suffixed) sees(around []uint8, states stateSet) bool {
	return r.base.neighbourhood.sees(around, states)
}

// compile makes a transition in which a cell sees the first few planes of its neighbours. The two-state rule is
// applied to plane 0, and gates makes the next planes from its result.
func (r suffixed) compile(
	e logic.Encoding, seen int, gates func(c *logic.Circuit, lives logic.Signal) []logic.Signal,
) logic.Transition {
	return steadyTransition(e, seen, logic.Compile(r.base.tableFor(false), gates))
}
