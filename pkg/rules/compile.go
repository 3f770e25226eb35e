package rules

import (
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// Compile turns the rule into word-parallel logic for the engines of package
// grid. It is of no use outside this module, which alone can make its argument.
func (r Rule) Compile(t *logic.Transition) {
	*t = logic.Transition{Seen: 1, Life: r.States() == 2 && r.table == lifeTable}
	addStates := r.generationsGates
	if r.family == history {
		t.Seen, t.Codes, addStates = 2, historyCodes, historyGates
	} else {
		t.Codes = r.generationsCodes()
	}
	t.Planes = bits.Len16(slices.Max(t.Codes))
	t.States = make([]uint8, 1<<t.Planes)
	for state, code := range t.Codes {
		t.States[code] = uint8(state)
	}
	if t.Life {
		return
	}

	program := func(table logic.Table) *logic.Program {
		var c logic.Circuit
		lives, front := c.Function(table)
		p := c.Assemble(front, addStates(&c, lives))
		if r.States() == 2 {
			p.Coefficients, p.Totalistic = table.Polynomial()
		}
		return p
	}
	even := logic.Tabulate(func(index int) bool { return r.lives(index, false) })
	odd := logic.Tabulate(func(index int) bool { return r.lives(index, true) })
	t.Programs[0] = program(even)
	t.Programs[1] = t.Programs[0]
	if odd != even {
		t.Programs[1] = program(odd)
	}
}

// generationsCodes keeps life in plane 0 and a dying cell's age above it. A
// two-state rule is the case with no ages.
func (r Rule) generationsCodes() []uint16 {
	codes := []uint16{0, 1}
	for age := range uint16(r.dying) {
		codes = append(codes, (age+1)<<1)
	}
	return codes
}

func (r Rule) generationsGates(c *logic.Circuit, lives logic.Signal) []logic.Signal {
	age := make([]logic.Signal, bits.Len8(r.dying))
	oldest := logic.One
	for i := range age {
		age[i] = logic.Own(1 + i)
		if r.dying>>i&1 != 0 {
			oldest = c.And(oldest, age[i])
		}
	}
	dying := c.Any(age...)
	next := []logic.Signal{c.AndNot(lives, dying)}
	carry := c.Or(dying, c.AndNot(logic.Own(0), lives))
	for _, bit := range age {
		next = append(next, c.AndNot(c.Xor(bit, carry), oldest))
		carry = c.And(bit, carry)
	}
	return next
}

// historyCodes has the planes alive, wall, trace and marked. The trace tells
// a visited cell from an untouched one, and a start cell from a marked one.
var historyCodes = []uint16{
	1:                 0b0001,
	historyVisited:    0b0100,
	historyMarked:     0b1001,
	historyMarkedDead: 0b1000,
	historyStart:      0b1101,
	historyWall:       0b0010,
}

func historyGates(c *logic.Circuit, lives logic.Signal) []logic.Signal {
	alive, wall, trace, marked := logic.Own(0), logic.Own(1), logic.Own(2), logic.Own(3)
	walls := logic.Neighbourhood(1)
	lives = c.AndNot(lives, c.Mux(alive, c.Any(walls[:]...), wall))
	trace = c.Mux(marked, c.And(trace, lives), c.AndNot(c.Or(trace, alive), lives))
	return []logic.Signal{lives, wall, trace, marked}
}
