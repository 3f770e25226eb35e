package explorer

import (
	"errors"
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
	"github.com/sdllife/sdllife/pkg/render"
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
	browser := e.browse(items)

	folders := append([]string{settings.UserPath("patterns")}, e.options.Settings.Folders...)
	e.mail.Go(func() func() {
		files := catalog.Files(folders)
		return func() { browser.Add(files) }
	})
}

func (e *Explorer) browse(items []catalog.Item) *panel.Browser {
	browser := panel.NewBrowser(panelHost{e}, items, panel.BrowserActions{Preview: e.preview, Open: e.open, Place: e.place})
	e.show(browser)
	return browser
}

func (e *Explorer) preview(item catalog.Item, size image.Point, done func(catalog.Preview)) {
	style := render.Style{Theme: e.theme.Theme, HideIcons: !e.icons}
	e.mail.Go(func() func() {
		preview := item.Preview(size, style, e.options.Settings.ReadOptions())
		return func() { done(preview) }
	})
}

// place puts an item under the pointer, to be pasted into the open pattern.
func (e *Explorer) place(item catalog.Item) {
	e.tab.Editor.Paste(func(rules.Rule) (*pattern.Pattern, error) {
		return item.Read(session.PasteOptions(e.options.Settings.ReadOptions()))
	})
}

// open reads an item in the background, and then shows it in place of the open pattern.
// An archive of several patterns is listed instead, and a rule file is offered for installing.
func (e *Explorer) open(item catalog.Item) {
	if settings.IsRuleFile(item.Path) {
		e.offerRuleFile(item.Path)
		return
	}
	release := e.mail.Hold()
	e.mail.Go(func() func() {
		p, err := item.Read(e.options.Settings.ReadOptions())
		return func() {
			release()
			var archive *pattern.ArchiveError
			switch {
			case errors.As(err, &archive):
				e.browse(catalog.Members(item, archive))
			case errors.Is(err, pattern.ErrRuleFile):
				e.offerRuleFile(item.Path)
			case err != nil:
				e.Complain(fmt.Errorf("%s: %w", item.Name, err))
			default:
				e.replace(scene.New(p, item.Name, item.Path))
			}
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
