package explorer

import (
	"fmt"
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func (e *Explorer) toggleBrowser() {
	if _, open := e.dialog.(*panel.Browser); open {
		e.closeDialog()
		return
	}
	var items []catalog.Item
	for _, path := range e.options.Recovery.List() {
		items = append(items, catalog.File(path, "unsaved work"))
	}
	// The latest few recovery files come before the library, because they are the most likely to be wanted.
	const recent = 3
	items = slices.Insert(items, min(len(items), recent), catalog.Library()...)
	browser := panel.NewBrowser(panelHost{e}, items, panel.BrowserActions{Preview: e.preview, Open: e.open, Place: e.place})
	e.show(browser)

	folders := append([]string{settings.UserPath("patterns")}, e.options.Settings.Folders...)
	e.mail.Go(func() func() {
		files := catalog.Files(folders)
		return func() { browser.Add(files) }
	})
}

func (e *Explorer) preview(item catalog.Item, size image.Point, done func(catalog.Preview)) {
	theme := e.theme.Theme
	e.mail.Go(func() func() {
		preview := item.Preview(size, theme, e.options.Settings.Grid.Budget)
		return func() { done(preview) }
	})
}

// place puts an item under the pointer, to be pasted into the open pattern.
func (e *Explorer) place(item catalog.Item) {
	e.tab.Editor.Paste(func(rules.Rule) (*pattern.Pattern, error) {
		return item.Read(session.PasteOptions(e.options.Settings.Grid))
	})
}

// open reads an item in the background, and then shows it in place of the open pattern.
func (e *Explorer) open(item catalog.Item) {
	release := e.mail.Hold()
	e.mail.Go(func() func() {
		p, err := item.Read(pattern.ReadOptions{Grid: e.options.Settings.Grid})
		return func() {
			release()
			if err != nil {
				e.Complain(fmt.Errorf("%s: %w", item.Name, err))
				return
			}
			e.replace(scene.New(p, item.Name, item.Path))
		}
	})
}

// openEmpty starts a new pattern, with the rule and the board of the open one.
func (e *Explorer) openEmpty() {
	u, err := grid.New(e.tab.Frame().Rule, e.options.Settings.Grid)
	if err != nil {
		e.Complain(err)
		return
	}
	sc := scene.New(&pattern.Pattern{Universe: u}, "untitled", "")
	if sc.Board.IsZero() {
		sc.Board = e.tab.Scene.Board
	}
	e.replace(sc)
}

// replace opens another scene, once any unsaved work in this one is safe.
func (e *Explorer) replace(sc *scene.Scene) {
	old := e.tab
	old.PrepareToClose(func(kept bool) {
		if e.tab != old { // another scene was opened meanwhile
			e.replace(sc)
			return
		}
		notes := sc.Warnings
		if kept {
			notes = append(notes, "Your unsaved work is kept: Ctrl+O lists it")
		}
		e.closeDialog()
		old.Close()
		e.openTab(sc, old.Playback.Speed())
		e.tab.Mouse.Move(old.Mouse.Pointer())
		e.Say(notes...)
	})
}
