// Package dialog is the window's conversations. Each asks the user something through a panel,
// and turns the answer into operations on a tab's document.
package dialog

import (
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
)

type none = workspace.None

// suggestions makes some from pairs of an answer and what it means.
func suggestions(pairs ...string) (choices []panel.Choice) {
	for pair := range slices.Chunk(pairs, 2) {
		choices = append(choices, panel.Choice{Name: pair[0], Detail: pair[1]})
	}
	return choices
}

// ask shows a prompt whose answer is parsed, and then used.
func ask[T any](o *panel.Overlay, q panel.Question, usual string, parse func(string) (T, error), use func(T)) {
	o.Show(panel.NewPrompt(o, q, usual, func(text string) error {
		value, err := parse(text)
		if err == nil {
			use(value)
		}
		return err
	}))
}
