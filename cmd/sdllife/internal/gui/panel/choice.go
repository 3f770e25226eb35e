package panel

import (
	"image"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Choice is one row of a picker, a menu or a prompt's suggestions.
type Choice struct {
	Name, Detail string
	Aliases      string                                   // other words by which it is found
	Picture      func(p *ui.Painter, box image.Rectangle) // or nil
	Choose       func()                                   // nil in a prompt, where the name is the answer
}

// matching returns the choices that have every word of a query, with the likeliest first.
func matching(choices []Choice, query string) []Choice {
	query = strings.ToLower(strings.TrimSpace(query))
	matches := slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool { return c.rank(query) < 0 })
	slices.SortStableFunc(matches, func(a, b Choice) int { return a.rank(query) - b.rank(query) })
	return matches
}

// rank says how well a choice matches a query in lower case: 0 is best, and -1 is not at all.
// It prefers a whole name to its start, a name to its other words, and the starts of words to their middles.
func (c Choice) rank(query string) int {
	name, detail := strings.ToLower(c.Name), strings.ToLower(c.Detail)
	all := name + " " + c.Aliases + " " + detail
	hasWords := func(text, before string) bool {
		isMissing := func(word string) bool { return !strings.Contains(" "+text, before+word) }
		return !slices.ContainsFunc(strings.Fields(query), isMissing)
	}
	return slices.Index([]bool{
		query != "" && (name == query || detail == query),
		strings.HasPrefix(name, query),
		hasWords(name, " "),
		hasWords(all, " "),
		hasWords(all, ""),
	}, true)
}

func (c Choice) draw(p *ui.Painter, row image.Rectangle) (name string) {
	if c.Picture != nil {
		c.Picture(p, ui.CutLeft(&row, row.Dy()).Inset(p.Px(2)))
		ui.CutLeft(&row, p.Px(6))
	}
	drawLabels(p, row, c.Name, c.Detail)
	return c.Name
}
