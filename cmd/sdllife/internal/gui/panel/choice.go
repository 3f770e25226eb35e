package panel

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Choice is one row of a picker, a menu or a prompt's suggestions.
type Choice struct {
	Name, Detail string
	Aliases      string                                   // other words by which it is found
	Key          string                                   // that chooses it too; it is shown, and not searched
	Icon         ui.Icon                                  // at its right, or 0
	Picture      func(p *ui.Painter, box image.Rectangle) // at its left, or nil
	Parted       bool                                     // from the row above, by a line
	Dimmed       bool                                     // because it does not apply now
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
// It prefers a whole name to its words, a name or an alias to a detail, and the starts of words to their middles.
func (c Choice) rank(query string) int {
	name, detail := strings.ToLower(c.Name), strings.ToLower(c.Detail)
	all := name + " " + c.Aliases + " " + detail
	hasWords := func(text, before string) bool {
		isMissing := func(word string) bool { return !strings.Contains(" "+text, before+word) }
		return !slices.ContainsFunc(strings.Fields(query), isMissing)
	}
	return slices.Index([]bool{
		query != "" && (name == query || detail == query),
		hasWords(name+" "+c.Aliases, " "),
		hasWords(all, " "),
		hasWords(all, ""),
	}, true)
}

func (c Choice) draw(host Host, row image.Rectangle, isHighlighted bool) {
	p := host.Painter()
	if line := ui.Narrowed(row, p.Px(ui.Snug)); c.Parted {
		p.Fill(ui.Cut(&line, p.Hairline()), p.Border)
	}
	ink := p.Ink
	switch {
	case isHighlighted:
		ink = p.Lively
		p.Round(row, ui.SmallRadius, p.Chosen)
	case isHovered(host, row):
		p.Round(row, ui.SmallRadius, p.Raised)
	}
	if c.Dimmed {
		ink = p.Dim
	}
	row = ui.Narrowed(row, p.Px(ui.Snug))
	if c.Picture != nil {
		if box := ui.CutLeft(&row, row.Dy()).Inset(p.Px(3)); box.In(p.Clip()) {
			c.Picture(p, box)
		}
		ui.CutLeft(&row, p.Px(ui.Snug))
	}
	name, detail := words.Line(c.Name), cmp.Or(words.Line(c.Detail), KeyText(c.Key))
	if detail != "" {
		spare := max(row.Dx()/3, row.Dx()-p.Body.Width(name)-p.Px(ui.Gutter))
		p.Right(p.Small, ui.CutRight(&row, min(p.Small.Width(detail), spare)), detail, p.Dim)
		ui.CutRight(&row, p.Px(ui.Snug))
	}
	if c.Icon != 0 {
		p.Icon(ui.CutRight(&row, p.Px(16)), c.Icon, 16, ink)
	}
	p.Text(row, name, ink)
}
