package rules

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/rulefile"
)

// restyled is a rule whose states have the colours, names and icons of a file that has no transition of its own.
type restyled struct {
	family.Rule
	*style
}

type style struct {
	states []family.State
	source string // the file's text, if it is to be saved with patterns
}

var styles interner[style]

func (r restyled) State(number uint8) family.State { return stateAmong(r.states, number) }

// restyle gives a rule the looks of a file.
func restyle(rule family.Rule, file *rulefile.File, travels bool, warn rulefile.Warn) family.Rule {
	s := &style{states: make([]family.State, rule.States())}
	for number := range s.states {
		s.states[number] = rule.State(uint8(number))
	}
	dress(s.states, file, warn)
	text := file.Text(rulefile.NameFor(rule.String()))
	if travels {
		s.source = text
	}
	return restyled{rule, styles.intern(text+s.source, s)}
}

// dress gives states the looks of a file. If that has colours, they are not left on a theme's background.
func dress(states []family.State, file *rulefile.File, warn rulefile.Warn) {
	before := slices.Clone(states)
	file.Dress(states, warn)
	sameColor := func(a, b family.State) bool { return a.Color == b.Color }
	if states[0].Color == 0 && !slices.EqualFunc(states, before, sameColor) {
		states[0].Color = 0xff000000 | ownBackground
	}
}
