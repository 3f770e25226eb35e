package gui

import (
	"errors"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
)

// toggleGhost shows another tab's cells over this one's, and asks which if there is a choice.
func (e *Explorer) toggleGhost() {
	var choices []panel.Choice
	for _, t := range e.tabs {
		if t != e.tab {
			choices = append(choices, panel.Choice{Name: t.Name(), Choose: func() { e.showGhost(t) }})
		}
	}
	switch {
	case e.ghost != nil:
		e.ghost = nil
	case len(choices) == 0:
		e.Complain(errors.New(panel.KeyText("a ghost shows another tab's cells over these: Ctrl+T opens one")))
	case len(choices) == 1:
		choices[0].Choose()
	default:
		e.show(panel.NewPicker(panelHost{e}, "The tab to show as a ghost", choices, 0))
	}
}

func (e *Explorer) showGhost(ghost *tab.Tab) {
	if slices.Contains(e.tabs, ghost) {
		e.ghost = ghost
		e.Say("The cells of " + ghost.Name() + " are shown in pink, at their own coordinates")
	}
}
