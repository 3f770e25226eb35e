package dialog

import (
	"errors"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// Announce returns what tells the user of the result of opening or closing a document.
func Announce(o *panel.Overlay) func(workspace.Outcome) {
	return func(opened workspace.Outcome) {
		lines := opened.Warnings
		if warnings := o.Message.Text(); warnings != "" { // about the new pattern's script
			lines = append(slices.Clip(lines), warnings)
		}
		if opened.KeptUnsaved {
			lines = append(slices.Clip(lines), panel.KeyText("Your unsaved work is kept: Ctrl+O lists it"))
		}
		o.Say(lines...)
	}
}

// Paste makes the clipboard's pattern float over a tab.
func Paste(o *panel.Overlay, t *tab.Tab) {
	fromClipboard(o, t, workspace.Paste, none{}, func(warnings []string) { o.Say(warnings...) })
}

// OpenClipboard opens the clipboard's pattern in place of a tab.
func OpenClipboard(o *panel.Overlay, t *tab.Tab) {
	fromClipboard(o, t, workspace.OpenClipboard, workspace.Instead, Announce(o))
}

// fromClipboard calls an operation that reads the clipboard. If that holds a rule file, it is offered for installing.
func fromClipboard[A, R any](o *panel.Overlay, t *tab.Tab, op workspace.Operation[A, R], args A, then func(R)) {
	tab.Try(t, op, args, func(result R, err error) {
		switch {
		case errors.Is(err, pattern.ErrRuleFile):
			offerRule(o, t, "")
		case err != nil:
			o.Complain(err)
		default:
			then(result)
		}
	})
}
