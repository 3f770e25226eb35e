// Package family is what the rest of the module may know of a rule.
//
// A family is a way of writing rules together with their meaning, such as
// Generations. Package rules has a file for each. Engines, file formats, analysis
// and drawing ask the questions of the Rule interface, and so need no change when
// a family is added.
package family

import "github.com/sdllife/sdllife/pkg/internal/logic"

// A Rule is one rule of some family, without its board. Implementations are
// immutable, and two are equal under == if and only if they print the same.
type Rule interface {
	// String spells the rule as Golly does.
	String() string
	// Family names the family.
	Family() Name

	// States returns the number of states, from 2 to 256.
	States() int
	// State describes one of them.
	State(number uint8) State

	// Range returns how far a cell sees in each direction: 1 for the eight cells around it.
	Range() int
	// Next is the plain transition. It takes the square of cells within range, in
	// reading order, and returns the next state of the one in the middle.
	Next(around []uint8, oddGeneration bool) uint8
	// Alternates reports whether Next depends on the parity of the generation.
	Alternates() bool
	// Symmetric reports whether every pattern has the same fate when it is turned that way.
	Symmetric(Symmetry) bool
	// WithoutMarks returns a rule that has no Mark states, and in which live cells have
	// the same fate. WithoutWalls returns one that has no Wall either, which is right for
	// a pattern that has none. A rule that lacks such states returns itself.
	WithoutMarks() Rule
	WithoutWalls() Rule

	// Compile returns how the engines are to store the states and compute the transition.
	Compile() logic.Transition
}

// A Name is the name of a family.
type Name string

// Generations is named here because Golly wants its macrocell files in a form of their own.
const Generations Name = "Generations"
