package rules

import (
	"strconv"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// wolfram is the family of elementary one-dimensional rules. Time runs down the plane: a cell is
// born of the three above it, and never dies, so each generation adds a row below the last.
type wolfram struct {
	twoState
	number uint8 // bit n says whether a cell is born when the three above spell n in binary
}

// parseWolfram claims W and a number.
func parseWolfram(s *scanner) family.Rule {
	if !s.accept("w") || !s.atDigit() {
		return nil
	}
	number := s.number("Wolfram's number", 0, 255)
	s.finish("Wolfram's rules look like W30")
	if number%2 == 1 {
		s.refuse("Wolfram's odd rules would fill the whole plane at once; only the even ones can be run")
	}
	table := logic.Tabulate(func(index int) bool { return index&centre != 0 || number>>(index>>6)&1 != 0 })
	return wolfram{twoState{table: table}, uint8(number)}
}

func (r wolfram) String() string            { return "W" + strconv.Itoa(int(r.number)) }
func (wolfram) Family() family.Name         { return "Wolfram" }
func (r wolfram) WithoutMarks() family.Rule { return r }
func (r wolfram) WithoutWalls() family.Rule { return r }
