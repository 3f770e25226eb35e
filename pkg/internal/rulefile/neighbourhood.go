package rulefile

import (
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A neighbourhood is one that a table may declare.
type neighbourhood struct {
	name string
	// ring lists the neighbours in the order of a transition's entries, by their places among nine cells.
	ring       []int
	symmetries []string
	tiling     family.Tiling
}

var neighbourhoods = []neighbourhood{
	{
		name: "Moore", ring: []int{1, 2, 5, 8, 7, 6, 3, 0},
		symmetries: []string{"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal", "permute"},
	},
	{
		name: "vonNeumann", ring: []int{1, 5, 7, 3},
		symmetries: []string{"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"},
	},
	{
		name: "hexagonal", ring: []int{1, 5, 8, 7, 3, 0}, tiling: family.Hexagonal,
		symmetries: []string{"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"},
	},
	{name: "oneDimensional", ring: []int{3, 5}, symmetries: []string{"none", "reflect", "permute"}},
}

// neighbourhoodCalled returns nil if there is none with the name.
func neighbourhoodCalled(name string) *neighbourhood {
	name = strings.ReplaceAll(name, " ", "")
	i := slices.IndexFunc(neighbourhoods, func(n neighbourhood) bool { return strings.EqualFold(n.name, name) })
	if i < 0 {
		return nil
	}
	return &neighbourhoods[i]
}

// arrangements returns decision.Table.Arrangements for one of the neighbourhood's symmetries.
func (n *neighbourhood) arrangements(symmetry string) [][]int {
	size := len(n.ring)
	digit, rotates := strings.CutPrefix(symmetry, "rotate")
	switch {
	case rotates:
		turns := int(digit[0] - '0')
		return decision.Rotations(size, size/turns, strings.HasSuffix(symmetry, "reflect"))
	case symmetry == "none", symmetry == "reflect_horizontal":
		return decision.Rotations(size, size, symmetry != "none")
	}
	return nil // any order will do; with two neighbours, that is also what reflect means
}
