package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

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
	return k.host.Painter().Centred(k.host.Stage(), 380, around+listHeight(min(max(len(k.choices), 2), 16)))
}

// rows returns the list, fitted to the window as it is now.
func (k *Picker) rows() *list {
	p := k.host.Painter()
	box := k.Bounds().Inset(p.Px(12))
	ui.Cut(&box, p.Px(26)+p.Px(8)) // the search field, and a gap
	return k.list.fitted(k.host, box, len(k.matches))
}

// Handle takes all typing.
func (k *Picker) Handle(event input.Event) bool {
	if k.filter.Handle(event, k.host.Clipboard) {
		k.matches = matching(k.choices, k.filter.String())
		k.rows().highlight(0)
		return true
	}
	if key, _ := event.(input.Key); key.Name == "Enter" && len(k.matches) > 0 {
		k.choose(k.list.highlighted)
	}
	return k.rows().handle(event) || !isForWindow(event)
}

func (k *Picker) choose(row int) {
	k.host.Close(k)
	k.matches[row].Choose()
}

// Draw draws the search field and the list.
func (k *Picker) Draw() {
	p := k.host.Painter()
	room := k.Bounds().Inset(p.Px(12))
	drawPanel(k.host, k.Bounds())
	k.filter.Draw(p, ui.Cut(&room, p.Px(26)), k.hint, true)
	if len(k.matches) == 0 {
		p.Paragraph(&k.rows().box, "Nothing matches", p.Dim)
	}
	k.rows().draw(k.host, k.choose, func(i int, row image.Rectangle) string { return k.matches[i].draw(p, row) })
}
