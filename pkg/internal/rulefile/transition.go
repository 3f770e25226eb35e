package rulefile

import (
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A Transition is what a table or a tree says. One of Table and Diagram is set.
type Transition struct {
	States  int
	Tiling  family.Tiling
	Next    func(around []uint8) uint8 // the next state of the middle one of nine cells
	Table   *decision.Table
	Diagram *decision.Diagram
}

// Transition reads the first table or tree. The file must have one.
func (f *File) Transition(warn Warn) (*Transition, error) {
	const mostTypos = 10 // each may change the rule, so more than the first is named
	s := f.first(Table, Tree)
	r := &reader{line: s.start(), warn: firstFew(1, warn), warnOfTypo: firstFew(mostTypos, warn)}
	read := readTable
	if s.heading == Tree {
		read = readTree
	}
	t := read(s, r)
	if r.err != nil {
		return nil, r.err
	}
	if born := t.Next(make([]uint8, 9)); born != 0 {
		const format = "empty space must stay empty, but a cell in state 0 with only 0 around it goes to state %d"
		return nil, s.start().fault(format, born)
	}
	f.warnOfLostLines(s, firstFew(1, warn))
	return t, nil
}

// warnOfLostLines looks for transitions that come after the section in use, and that nothing will read.
func (f *File) warnOfLostLines(used *section, warn func(error)) {
	for _, s := range f.sections[slices.Index(f.sections, used)+1:] {
		if s.heading == used.heading {
			warn(s.start().fault("as in Golly, this second %s is ignored", s.heading))
		}
		for l := range s.lines() {
			const lost = "this looks like a transition, but %.30s has ended the table, so it is ignored"
			text := l.withoutComment().text
			if !slices.Contains(headings, s.heading) && strings.Count(text, ",") >= 3 && !strings.Contains(text, " ") {
				warn(l.fault(lost, s.heading))
			}
		}
	}
}
