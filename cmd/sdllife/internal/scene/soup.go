package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/search"
)

func (s source) takesSymmetry() bool {
	_, isSoup := s.after(soupScheme)
	return isSoup || s.isRandom()
}

// Soup returns the scene of the soup that Catagolue has for an id.
func Soup(id string, symmetry search.Symmetry, options pattern.ReadOptions) (*Scene, error) {
	p, err := openSoup(id, symmetry, options)
	if err != nil {
		return nil, err
	}
	return New(p, soupScheme+id, ""), nil
}

func openSoup(id string, symmetry search.Symmetry, options pattern.ReadOptions) (*pattern.Pattern, error) {
	if id == "" {
		return nil, errors.New("it needs an id, as in soup:example_1")
	}
	cells, err := search.Soup(id, symmetry)
	if err != nil {
		return nil, err
	}
	p, err := patternOf(cells, options)
	if err == nil {
		p.Comments = []string{fmt.Sprintf("The soup %s, with the symmetry %s.", words.Line(id), symmetry)}
	}
	return p, err
}

// randomFill returns the edit that gives an area a soup with one of Catagolue's symmetries. A side loses a cell if its
// middle must be a cell and it is even, or the reverse.
func randomFill(width, height int64, symmetry search.Symmetry) edit.Randomize {
	const odd, even, either = 1, 0, -1
	group, middle := string(symmetry), byte(0)
	if last := len(group) - 1; strings.Contains(group, "_") && group[last] != 'x' {
		group, middle = strings.TrimSuffix(group[:last], "_"), group[last]
	}
	parities := map[byte][2]int64{0: {either, either}, '1': {odd, odd}, '2': {even, odd}, '4': {even, even}}[middle]
	if group == "D2_+" { // its only mirror lies across
		parities = [2]int64{either, parities[0]}
	}
	shrunk := func(side, parity int64) int64 {
		if parity == either || side%2 == parity {
			return side
		}
		return side - 1
	}
	fill := edit.Randomize{Area: grid.Centred(shrunk(width, parities[0]), shrunk(height, parities[1]))}
	name := map[string]string{"D2_+": "D2 -", "D2_x": `D2 \`, "D4_+": "D4 +", "D4_x": "D4 x"}[group]
	if i := slices.IndexFunc(edit.Symmetries, func(s edit.Symmetry) bool { return s.Name == cmp.Or(name, group) }); i >= 0 {
		fill.Symmetry = edit.Symmetries[i]
	}
	return fill
}
