// Package ash runs a pattern until it has settled, and names what is left, which people call its ash.
// It is for rules with two states and a range of 1, on the unbounded plane.
//
// A Field steps the pattern on the vector kernels (field.go), and samples its population. When the samples
// repeat, the pattern may have settled (settle.go). Until then, ships that are far from it are not
// stepped at all (flyers.go). The field is then watched for some generations, and every cell that lives in that
// time is noted. Those cells fall into clusters that are too far apart for any cell to see two of
// them (clusters.go), so each cluster has done just what it would do alone.
//
// The pattern has settled for good if each cluster, alone, repeats within the time that was watched
// (species.go), and no spaceship can ever come near a cluster with another velocity. That is a
// proof: the population only says when to try it.
//
// A cluster may be several objects, such as two blocks side by side. It is split as Catagolue
// splits it (pseudo.go). What is learnt of a cluster is kept, so a common one costs one lookup.
package ash

import (
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Rule is a rule that is ready to be run. Several goroutines may share it.
type Rule struct {
	family.Rule
	transition logic.Transition
	tables     [2]logic.Table // for even and odd generations
	symmetries []grid.Turn
}

// Suits reports whether this package can run a rule.
func Suits(rule family.Rule) bool {
	return rule.States() == 2 && rule.Range() == 1 && rule.Tiling() != family.Triangular
}

// NewRule prepares a rule that suits the package.
func NewRule(public rules.Rule) *Rule {
	rule := family.Of(public)
	r := &Rule{Rule: rule, transition: rule.Compile(), symmetries: grid.Symmetries(public)}
	var around [9]uint8
	for parity := range r.tables {
		r.tables[parity] = logic.Tabulate(func(index int) bool {
			for position := range around {
				around[position] = uint8(min(index&logic.Bit(position), 1))
			}
			return rule.Next(around[:], parity == 1) != 0
		})
	}
	if r.transition.Programs[0] == nil { // it is written for another engine
		r.transition = logic.CompileTwoStates(r.tables[0], r.tables[1])
	}
	return r
}

// stride returns the fewest generations after which the same cells mean the same again.
func (r *Rule) stride() int64 {
	if r.Alternates() {
		return 2
	}
	return 1
}
