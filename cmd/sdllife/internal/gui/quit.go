package gui

import (
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
)

// quitting says when the window is to close.
type quitting uint8

const (
	notQuitting quitting = iota
	afterExports
	atOnce
)

// quit closes the window when its exports are written. If it is already waiting for them, it gives them up.
func (e *Explorer) quit() {
	if e.quitting != notQuitting || len(e.exports) == 0 {
		e.quitting = atOnce
		return
	}
	e.quitting = afterExports
	e.closeDialog()
	e.tab.Playback.Pause()
}

// hasQuit reports whether the frame loop is to end.
func (e *Explorer) hasQuit() bool {
	return e.quitting == atOnce || e.quitting == afterExports && len(e.exports) == 0
}

func (e *Explorer) quittingNotice() panel.Notice {
	return panel.Notice{
		Text: panel.KeyText("The window will close when the export is written. Ctrl+Q again gives it up."),
		Actions: []panel.Action{
			{Label: "Stay open", Press: func() { e.quitting = notQuitting }},
			{Label: "Give up", Press: e.quit},
		},
	}
}

// Close gives up any exports, finishes all else that is under way, and hands back the documents. The first is that
// of the tab in front. The error has what went wrong too late to be read in the window.
func (e *Explorer) Close() ([]*document.Document, error) {
	e.quitting = atOnce
	e.events = nil
	e.closeDialog()
	e.rememberSize()
	for _, t := range e.tabs {
		t.Playback.Pause()
	}
	e.stopExports()
	e.settle((*tab.Tab).WaitForJobs)
	documents := []*document.Document{e.tab.Close()}
	for _, t := range e.tabs {
		if t != e.tab {
			documents = append(documents, t.Close())
		}
	}
	return documents, e.failures
}
