package panel

import (
	"image"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Choice is one row of a Picker.
type Choice struct {
	Name, Detail string
	Picture      func(p *ui.Painter, box image.Rectangle) // or nil
	Choose       func()
}

// A Picker is a list of choices that typing narrows down.
type Picker struct {
	host    Host
	hint    string
	filter  ui.Field
	choices []Choice
	matches []Choice
	list    list
}

// NewPicker returns a picker in which one choice is highlighted.
func NewPicker(host Host, hint string, choices []Choice, highlighted int) *Picker {
	k := &Picker{host: host, hint: hint, choices: choices, matches: choices}
	k.rows().highlight(highlighted)
	return k
}

// Bounds returns where the panel is.
func (k *Picker) Bounds() image.Rectangle {
	const around = 58 // the rows
	return k.host.Painter().Centred(k.host.Stage(), 380, around+rowHeight*min(max(len(k.choices), 2), 16))
}

func (k *Picker) layout() (filter, rows image.Rectangle) {
	p := k.host.Painter()
	rows = k.Bounds().Inset(p.Px(12))
	filter = ui.Cut(&rows, p.Px(26))
	ui.Cut(&rows, p.Px(8))
	return filter, rows
}

// rows returns the list, fitted to the window as it is now.
func (k *Picker) rows() *list {
	_, box := k.layout()
	return k.list.fitted(k.host, box, len(k.matches))
}

// search puts first the choices whose name or detail is just what was typed, and then those whose name starts with it.
func (k *Picker) search() {
	typed := strings.ToLower(strings.TrimSpace(k.filter.String()))
	var found [3][]Choice
	for _, c := range k.choices {
		name, detail := strings.ToLower(c.Name), strings.ToLower(c.Detail)
		isMissing := func(word string) bool { return !strings.Contains(name+" "+detail, word) }
		switch {
		case typed != "" && (name == typed || detail == typed):
			found[0] = append(found[0], c)
		case strings.HasPrefix(name, typed):
			found[1] = append(found[1], c)
		case !slices.ContainsFunc(strings.Fields(typed), isMissing):
			found[2] = append(found[2], c)
		}
	}
	k.matches = slices.Concat(found[:]...)
	k.rows().highlight(0)
}

// Handle takes all typing, but leaves Esc and Ctrl+Q to the window.
func (k *Picker) Handle(event input.Event) bool {
	if k.filter.Handle(event, k.host.Clipboard) {
		k.search()
		return true
	}
	rows := k.rows()
	if rows.handle(event) {
		return true
	}
	switch event := event.(type) {
	case input.Key:
		if event.Name == "Enter" && len(k.matches) > 0 {
			k.choose(rows.highlighted)
		}
		return event.Name != "Esc" && event.Name != "q"
	case input.Press:
		if row, ok := rows.rowAt(event.At); ok {
			k.choose(row)
		}
		return event.At.In(k.Bounds())
	}
	return false
}

func (k *Picker) choose(row int) {
	k.host.Close(k)
	k.matches[row].Choose()
}

// Draw draws the search field and the list.
func (k *Picker) Draw() {
	p := k.host.Painter()
	filter, box := k.layout()
	p.Panel(k.Bounds())
	k.filter.Draw(p, filter, k.hint)
	if len(k.matches) == 0 {
		p.Paragraph(&box, "Nothing matches", p.Dim)
	}
	k.rows().draw(k.host, func(i int, row image.Rectangle) {
		c := k.matches[i]
		if c.Picture != nil {
			c.Picture(p, ui.CutLeft(&row, row.Dy()).Inset(p.Px(2)))
			ui.CutLeft(&row, p.Px(6))
		}
		drawLabels(p, row, c.Name, c.Detail)
	})
}
