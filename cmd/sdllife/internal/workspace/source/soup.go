package source

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/soup"
)

func (s spec) takesSymmetry() bool {
	_, isSoup := s.after(soupScheme)
	return isSoup || s.isRandom()
}

// Soup returns the scene of the soup that Catagolue has for an id.
func Soup(id string, symmetry soup.Symmetry, options pattern.ReadOptions) (*Scene, error) {
	p, err := openSoup(id, symmetry, options)
	if err != nil {
		return nil, err
	}
	return New(p, soupScheme+id, ""), nil
}

func openSoup(id string, symmetry soup.Symmetry, options pattern.ReadOptions) (*pattern.Pattern, error) {
	if id == "" {
		return nil, errors.New("it needs an id, as in soup:example_1")
	}
	if err := symmetry.Check(); err != nil {
		return nil, err
	}
	cells := soup.NewMaker(symmetry).AppendCells(nil, []byte(id))
	p, err := patternOf(slices.Values(cells), options)
	if err == nil {
		p.Comments = []string{fmt.Sprintf("The soup %s, with the symmetry %s.", words.Line(id), symmetry)}
	}
	return p, err
}
