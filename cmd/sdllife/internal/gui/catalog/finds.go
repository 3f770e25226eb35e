package catalog

import (
	"errors"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
)

// A found is an object that a search has found or, if it has no code, just a soup.
type found struct {
	findings finds.Findings
	find     finds.Find
}

// Finds lists what is in the result file of a search: the objects from the rarest, a soup that leaves each,
// and other soups of note.
func Finds(path string, reader source.Reader) (groups []Group, err error) {
	const objectSpeed, soupSpeed = 10, 120
	findings, err := finds.Read(path, reader.Rules())
	if err != nil {
		return nil, err
	}
	addSoup := func(group, name, detail, id string) {
		item := Item{Name: name, Detail: detail, Speed: soupSpeed, found: &found{findings, finds.Find{ID: id}}}
		groups = added(groups, group, item)
	}
	for _, find := range slices.Backward(findings.List()) {
		count := words.Count(big.NewInt(find.Count))
		item := Item{Name: find.Title(), Detail: count, Speed: objectSpeed, found: &found{findings, find}}
		groups = added(groups, "Finds", item)
		addSoup("Their soups", find.Title(), find.ID, find.ID)
	}
	for _, soup := range findings.LongestLived {
		addSoup("Longest-lived", soup.ID, words.Count(big.NewInt(soup.Generations)), soup.ID)
	}
	for _, id := range findings.Unsettled {
		addSoup("Unsettled", id, "", id)
	}
	if groups == nil {
		return nil, errors.New("that search has found nothing yet")
	}
	return groups, nil
}
