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
	Picture      func(p *ui.Painter, box image.Rectangle) // or nil
	Choose       func()                                   // nil in a prompt, where the name is the answer
}

// matching returns the choices that have every word of a query. First come those whose name or detail
// is just the query, then those whose name starts with it, and then those whose name has all the words.
func matching(choices []Choice, query string) []Choice {
	query = strings.ToLower(strings.TrimSpace(query))
	hasAll := func(text string) bool {
		isMissing := func(word string) bool { return !strings.Contains(text, word) }
		return !slices.ContainsFunc(strings.Fields(query), isMissing)
	}
	var found [4][]Choice
	for _, c := range choices {
		name, detail := strings.ToLower(c.Name), strings.ToLower(c.Detail)
		switch {
		case query != "" && (name == query || detail == query):
			found[0] = append(found[0], c)
		case strings.HasPrefix(name, query):
			found[1] = append(found[1], c)
		case hasAll(name):
			found[2] = append(found[2], c)
		case hasAll(name + " " + detail):
			found[3] = append(found[3], c)
		}
	}
	return slices.Concat(found[:]...)
}

func (c Choice) draw(p *ui.Painter, row image.Rectangle) (name string) {
	if c.Picture != nil {
		c.Picture(p, ui.CutLeft(&row, row.Dy()).Inset(p.Px(2)))
		ui.CutLeft(&row, p.Px(6))
	}
	drawLabels(p, row, c.Name, c.Detail)
	return c.Name
}
