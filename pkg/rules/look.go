package rules

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/rulefile"
)

// A look is a state's name, and its colour as 0xRRGGBB.
type look struct {
	name  string
	color uint32
}

// on returns a state with the look's name and colour.
func (l look) on(state family.State) family.State {
	state.Name = l.name
	state.Color = opaque | l.color
	return state
}

const opaque = 0xff000000

// ownBackground is the colour of state 0 under a rule that has its own colours, unless the rule gives another.
// It is Golly's, because people choose a rule's colours to stand out from that.
const ownBackground = 0x303030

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

// restyle gives a rule the looks of a file. If keepSource is set, the file is saved with patterns.
func restyle(rule family.Rule, file *rulefile.File, keepSource bool, warn rulefile.Warn) family.Rule {
	s := &style{states: make([]family.State, rule.States())}
	for number := range s.states {
		s.states[number] = rule.State(uint8(number))
	}
	applyLooks(s.states, file, warn)
	text := file.Text(rulefile.NameFor(rule.String()))
	if keepSource {
		s.source = text
	}
	return restyled{rule, styles.intern(text+s.source, s)}
}

// applyLooks gives states the looks of a file. If the file has colours, but none for state 0, that state gets
// ownBackground, since the theme's background might hide the others.
func applyLooks(states []family.State, file *rulefile.File, warn rulefile.Warn) {
	before := slices.Clone(states)
	file.ApplyLooks(states, warn)
	sameColor := func(a, b family.State) bool { return a.Color == b.Color }
	if states[0].Color == 0 && !slices.EqualFunc(states, before, sameColor) {
		states[0].Color = opaque | ownBackground
	}
}
