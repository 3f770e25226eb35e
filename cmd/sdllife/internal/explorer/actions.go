package explorer

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// These are the commands that take more than one call of the tab, and open no dialog.

func (e *Explorer) faster() {
	e.tab.Playback.Faster()
	e.saySpeed()
}

func (e *Explorer) slower() {
	e.tab.Playback.Slower()
	e.saySpeed()
}

func (e *Explorer) saySpeed() {
	if e.bar == nil {
		e.Say("Speed: " + words.Speed(e.tab.Playback.Speed()))
	}
}

func (e *Explorer) zoom(notches int) { e.tab.Viewport.Zoom(notches, ui.Middle(e.stage()), e.now) }

func (e *Explorer) toggleFollowing() {
	following := e.tab.Viewport.ToggleFollowing(e.tab.Frame())
	if following {
		e.Say("Following the pattern")
	} else {
		e.Say("No longer following")
	}
}

// escape takes away one thing at a time: a dialog, then whatever the tab has, and then the graph.
func (e *Explorer) escape() {
	e.Say()
	if e.dialog != nil {
		e.closeDialog()
		return
	}
	used := e.tab.Escape()
	if !used {
		e.graphShown = false
	}
}

func (e *Explorer) turn(turn grid.Turn) {
	if !e.tab.Mouse.Dragging() {
		e.tab.Editor.Turn(turn)
	}
}

func (e *Explorer) undo() {
	if !e.tab.Mouse.Dragging() {
		e.tab.Editor.Undo()
	}
}

func (e *Explorer) redo() {
	if !e.tab.Mouse.Dragging() {
		e.tab.Editor.Redo()
	}
}

func (e *Explorer) fillAtRandom() {
	e.tab.Editor.Randomize(e.tab.Viewport.Cells(), e.options.Settings.Density, rand.Uint64())
}

func (e *Explorer) setClipboard(text string) (kept bool) {
	if err := e.options.Window.SetClipboard(text); err != nil {
		e.Complain(fmt.Errorf("cannot copy: %w", err))
		return false
	}
	e.Say("Copied")
	return true
}

func (e *Explorer) paste() {
	text := e.options.Window.Clipboard()
	if strings.TrimSpace(text) == "" {
		e.Complain(errors.New("the clipboard has no text, or too much to hand over; a large pattern can be dropped here as a file"))
		return
	}
	if isRuleText(text) {
		e.offerRule(func(finder rules.Finder) (rules.Rule, error) { return finder.Read("", strings.NewReader(text)) })
		return
	}
	e.tab.Editor.Paste(func(rule rules.Rule) (*pattern.Pattern, error) {
		return session.ReadPaste(text, rule, e.options.Settings.ReadOptions())
	})
}
