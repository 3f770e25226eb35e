package gui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func (e *Explorer) setClipboard(text string) (kept bool) {
	if err := e.options.Window.SetClipboard(text); err != nil {
		e.Complain(fmt.Errorf("cannot copy: %w", err))
		return false
	}
	e.Say("Copied")
	return true
}

// clipboard returns the text that is on it, or says that there is none.
func (e *Explorer) clipboard() (text string, ok bool) {
	text = e.options.Window.Clipboard()
	if strings.TrimSpace(text) == "" {
		e.Complain(errors.New("the clipboard has no text, or too much to hand over; a large pattern can be dropped here as a file"))
		return "", false
	}
	return text, true
}

// refuseText shows why some text is no pattern. If it is a rule file, that is offered for installing instead.
func (e *Explorer) refuseText(text string, err error) {
	if errors.Is(err, pattern.ErrRuleFile) {
		e.offerRule(func(finder rules.Finder) (rules.Rule, error) { return finder.Read("", strings.NewReader(text)) })
	} else {
		e.Complain(err)
	}
}

func (e *Explorer) paste() {
	if text, ok := e.clipboard(); ok {
		e.tab.Editor.Paste(func(rule rules.Rule) (*document.Clipping, error) {
			return document.ReadClipping(text, rule, e.options.Settings.ReadOptions())
		}, func(err error) { e.refuseText(text, err) })
	}
}

func (e *Explorer) placePaste() {
	if e.tab.Editor.Pasting() {
		e.tab.Mouse.PlacePaste()
	} else {
		e.Say("There is no paste to place")
	}
}

func (e *Explorer) nextPasteMode() {
	mode := e.tab.Editor.NextPasteMode()
	e.Say(fmt.Sprintf("Paste by %v: %s", mode, mode.Effect()))
}

func (e *Explorer) openClipboard() {
	text, ok := e.clipboard()
	if !ok {
		return
	}
	rule := e.tab.Rule()
	readThen(e, func() (*source.Scene, error) {
		sc, _, err := document.ReadText(text, rule, e.options.Settings.ReadOptions())
		return sc, err
	}, func(sc *source.Scene, err error) {
		if err != nil {
			e.refuseText(text, fmt.Errorf("cannot open the clipboard: %w", err))
			return
		}
		e.replace(opening{Scene: sc})
	})
}
