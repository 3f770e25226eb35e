package rules

import (
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// suffixed is what History, Super and Investigator have in common: each adds states to a two-state
// rule, and is spelt as that rule with a suffix.
type suffixed struct {
	twoState
	suffix string
}

// suffixes gives the family that each suffix stands for.
var suffixes = map[string]func(suffixed) family.Rule{
	"History":      func(r suffixed) family.Rule { return history{r} },
	"Super":        func(r suffixed) family.Rule { return super{r} },
	"Investigator": func(r suffixed) family.Rule { return investigator{r} },
}

// cutSuffix takes one of the suffixes off the end of what is to be read, and returns it or "".
func (s *scanner) cutSuffix() string {
	for suffix := range suffixes {
		if stem := s.end - len(suffix); stem > 0 && strings.EqualFold(s.text[stem:s.end], suffix) {
			s.end = stem
			return suffix
		}
	}
	return ""
}

// extend returns the rule that a table makes with a suffix. States is the number that came with the table, or 0.
func (s *scanner) extend(base twoState, states int, suffix string) family.Rule {
	if states != 0 {
		s.refuse(suffix + " needs a two-state rule")
	} else if base.hasB0() && !base.table.At(allAlive) {
		s.refuse(suffix + " works with B0 only if a cell with all its neighbours survives")
	}
	return suffixes[suffix](suffixed{base, suffix})
}

func (r suffixed) String() string {
	if r.twoState == life {
		return "Life" + r.suffix
	}
	return r.twoState.String() + r.suffix
}

func (r suffixed) Family() family.Name       { return family.Name(r.suffix) }
func (r suffixed) WithoutMarks() family.Rule { return walled{suffixed{r.twoState, "walled"}} }

// Symmetric needs the neighbourhood to be symmetric too, because the added states act through it.
func (r suffixed) Symmetric(s family.Isometry) bool {
	mask := r.neighbourhood.mask()
	return r.twoState.Symmetric(s) && permute(mask, s.Destinations()) == mask
}

// lives applies the two-state rule, given which states count as alive.
func (r suffixed) lives(around []uint8, alive func(state uint8) bool) bool {
	return r.twoState.lives(indexOf(around, alive), false)
}

// sees reports whether any neighbour of the middle one of nine cells is in one of some states.
func (r suffixed) sees(around []uint8, states stateSet) bool {
	return indexOf(around, states.has)&r.neighbourhood.mask() != 0
}

// An addedGates makes a cell's next code, given whether it would be alive under the two-state rule.
type addedGates func(g stateGates, lives logic.Signal) logic.Code

// compile makes a transition in which a cell sees the first few planes of its neighbours. Plane 0 has the live cells.
func (r suffixed) compile(e logic.Encoding, seen int, gates addedGates) logic.Transition {
	program := logic.Compile(r.tableFor(false), func(c *logic.Circuit, lives logic.Signal) []logic.Signal {
		return gates(stateGates{c, &e, r.neighbourhood}, lives)
	})
	return steadyTransition(e, seen, program)
}
