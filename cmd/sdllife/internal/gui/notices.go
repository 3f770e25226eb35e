package gui

import (
	"fmt"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// notices lists what the window has to say for as long as it holds. The first is the lowest.
func (e *Explorer) notices() (notices []panel.Notice) {
	cancel := panel.Action{Label: "Cancel", Press: func() { e.tab.Escape() }}
	switch {
	case e.tab.Editor.Pasting():
		notices = append(notices, e.pasteNotice(cancel))
	case e.tab.Mouse.Tool() != tab.Pen:
		notices = append(notices, panel.Notice{Text: toolHints[e.tab.Mouse.Tool()], Actions: []panel.Action{cancel}})
	case e.welcome && e.dialog == nil:
		notices = append(notices, e.welcomeNotice())
	}
	if e.showsResetNotice() {
		notices = append(notices, e.resetNotice())
	}
	for _, x := range e.exports {
		notices = append(notices, x.notice())
	}
	if e.quitting == afterExports {
		notices = append(notices, e.quittingNotice())
	}
	return notices
}

func (e *Explorer) showsResetNotice() bool {
	return e.tab.Frame().ResetDroppedEdits && !e.resetDismissed
}

func (e *Explorer) resetNotice() panel.Notice {
	return panel.Notice{
		Text: "Reset has dropped the edits that you made during the run.",
		Actions: []panel.Action{
			{Label: "Undo", Press: e.tab.Editor.Undo},
			{Label: "OK", Press: func() { e.resetDismissed = true }},
		},
	}
}

var toolHints = map[tab.Tool]string{
	tab.Select: "Drag over the cells to select.",
	tab.Ruler:  "Drag from one end of the line to the other.",
	tab.Flood:  "Click a cell to fill from. The fill stops at the edge of the selection, or of the view.",
}

func (e *Explorer) welcomeNotice() panel.Notice {
	seePatterns := func() {
		e.dismissWelcome()
		e.toggleBrowser()
	}
	law := "In Life, a cell survives with 2 or 3 neighbours, and is born with 3."
	if e.tab.Rule().On(rules.Board{}) != rules.Life() {
		law = "In each generation, a rule gives every cell a state from those around it."
	}
	return panel.Notice{
		Text:    law + "\nDrag to draw, scroll to zoom, and right-click for everything else.",
		Actions: []panel.Action{{Label: "See patterns", Press: seePatterns}, {Label: "Got it", Press: e.dismissWelcome}},
	}
}

func (e *Explorer) dismissWelcome() {
	e.welcome = false
	e.options.Remembered.Change(func(state *store.WindowState) { state.Welcomed = true })
}

func (e *Explorer) pasteNotice(cancel panel.Action) panel.Notice {
	paste := e.tab.PasteStatus()
	editor := e.tab.Editor
	notice := panel.Notice{
		Wide: true,
		Text: fmt.Sprintf("Click to place %s, with the top left at %s.", words.Cells(paste.Population), words.Point(paste.Corner.X, paste.Corner.Y)),
		Actions: []panel.Action{
			{Label: "Rotate (>)", Press: func() { e.turn(grid.Rotate90) }},
			{Label: "Flip (X)", Press: func() { e.turn(grid.FlipX) }},
			{Label: fmt.Sprintf("Phase %d (Space)", paste.Phase), Press: editor.NextPhase},
			{Label: fmt.Sprintf("Mode: %v (M)", paste.Mode), Press: e.nextPasteMode},
		},
	}
	if paste.NewRule != nil {
		notice.Text += fmt.Sprintf(" The rule will become %v.", paste.NewRule)
	}
	if own := paste.OwnRule; own != nil {
		notice.Text += fmt.Sprintf(" It was made for %v.", own)
		notice.Actions = append(notice.Actions, panel.Action{Label: "Use its rule", Press: func() { e.setRule(*own) }})
	}
	notice.Actions = append(notice.Actions, cancel)
	return notice
}
