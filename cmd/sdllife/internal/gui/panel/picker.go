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

func (k *Picker) frame() frame {
	const mostRows = 14
	rows := min(max(len(k.choices), 2), mostRows)
	return frameFor(k.host, 480, withoutFoot, func(int) int { return listHeight(k.host.Painter(), rows) })
}

// Bounds returns where the panel is.
func (k *Picker) Bounds() image.Rectangle { return k.frame().whole }

// rows returns the list, fitted to the window as it is now.
func (k *Picker) rows() *list { return k.list.fitted(k.host, k.frame().body, len(k.matches)) }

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
	p, f := k.host.Painter(), k.frame()
	f.drawPanel(k.host)
	k.filter.Draw(p, f.head, ui.Search, k.hint, true)
	if len(k.matches) == 0 {
		p.Paragraph(&f.body, "Nothing matches", p.Dim)
	}
	k.rows().drawChoices(k.host, k.matches, k.choose)
}
