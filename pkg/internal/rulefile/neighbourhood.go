package rulefile

import (
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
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
		name: "Moore",
		ring: []int{logic.N, logic.NE, logic.E, logic.SE, logic.S, logic.SW, logic.W, logic.NW},
		symmetries: []string{
			"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal", "permute",
		},
	},
	{
		name:       "vonNeumann",
		ring:       []int{logic.N, logic.E, logic.S, logic.W},
		symmetries: []string{"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"},
	},
	{
		name:       "hexagonal",
		ring:       []int{logic.N, logic.E, logic.SE, logic.S, logic.W, logic.NW},
		tiling:     family.Hexagonal,
		symmetries: []string{"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"},
	},
	{
		name:       "oneDimensional",
		ring:       []int{logic.W, logic.E},
		symmetries: []string{"none", "reflect", "permute"},
	},
}

// neighbourhoodCalled returns the neighbourhood that has a name, or nil.
func neighbourhoodCalled(name string) *neighbourhood {
	name = strings.ReplaceAll(name, " ", "")
	for i, n := range neighbourhoods {
		if strings.EqualFold(n.name, name) {
			return &neighbourhoods[i]
		}
	}
	return nil
}

// arrangements returns the orders in which a symmetry lets a transition match the neighbours.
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
