package gui

import (
	"errors"
	"fmt"
	"image"
	"os"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func (e *Explorer) toggleBrowser() {
	if _, open := e.dialog.(*panel.Browser); open {
		e.closeDialog()
		return
	}
	if e.browser == nil {
		e.browser = e.newBrowser()
	}
	e.browser.Reopen()
	e.show(e.browser)
	e.listPatterns()
	if e.hasUnsavedNews {
		e.browser.ShowGroup(catalog.UnsavedWork)
	}
	e.hasUnsavedNews = false
	e.mail.Go(func() func() {
		files := catalog.Files(e.options.Settings.Folders)
		return func() {
			e.files = files
			e.listPatterns()
		}
	})
}

// listPatterns fills the browser. The files are those that were last found.
func (e *Explorer) listPatterns() {
	featured := []catalog.Group{catalog.Featured(e.options.Settings.Density)}
	unsaved := catalog.Recovered(catalog.UnsavedWork, e.options.Recovery)
	earlier := catalog.Recovered(catalog.EarlierDrawings, e.options.Recovery.Earlier())
	e.browser.SetGroups(slices.Concat(e.contents, featured, unsaved, earlier, catalog.Library(), e.files))
}

// MentionUnsavedWork makes the browser open on the recovery files, the next time.
func (e *Explorer) MentionUnsavedWork() { e.hasUnsavedNews = true }

func (e *Explorer) newBrowser() *panel.Browser {
	return panel.NewBrowser(panelHost{e}, panel.BrowserActions{
		Preview:   e.preview,
		Play:      e.playPreview,
		Open:      func(item catalog.Item) { e.open(item, e.replace) },
		OpenInTab: func(item catalog.Item) { e.open(item, e.addTab) },
		Place:     e.pasteItem,
		Delete:    e.deleteRecovered,
	})
}

// Browse lists the patterns that one file holds, such as an archive. They stay at the top of the browser until another's are listed.
func (e *Explorer) Browse(groups ...catalog.Group) {
	e.contents = groups
	e.closeDialog()
	e.toggleBrowser()
	e.browser.ShowGroup(groups[0].Name)
}

// browseFinds lists what is in the result file of a search.
func (e *Explorer) browseFinds(file catalog.Item) {
	readThen(e, func() ([]catalog.Group, error) { return catalog.Finds(file.Path, e.options.Settings.Reader) }, func(groups []catalog.Group, err error) {
		if err != nil {
			e.Complain(fmt.Errorf("%s: %w", file.Name, err))
			return
		}
		e.Browse(groups...)
	})
}

func (e *Explorer) preview(item catalog.Item, size image.Point, done func(catalog.Preview)) {
	style := e.Style()
	style.Gap = 0
	style.GridLines = false
	e.mail.Go(func() func() {
		preview := item.Preview(e.options.Settings.Reader, size, style)
		return func() { done(preview) }
	})
}

func (e *Explorer) playPreview(last catalog.Preview, done func(catalog.Preview)) {
	e.mail.Go(func() func() {
		preview := last.Next()
		return func() { done(preview) }
	})
}

func (e *Explorer) deleteRecovered(item catalog.Item) {
	if err := os.Remove(item.Path); err != nil {
		e.Complain(err)
	}
	e.listPatterns()
}

// pasteItem puts an item under the pointer, to be pasted into the open pattern.
func (e *Explorer) pasteItem(item catalog.Item) {
	s := e.options.Settings
	e.tab.Editor.Paste(func(rules.Rule) (*document.Clipping, error) {
		sc, err := item.Open(s.ReadOptions())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", item.Name, err)
		}
		return document.NewClipping(sc)
	}, e.Complain)
}

// open reads an item, and then shows it. An archive of several patterns is listed
// instead, as is a search's result, and a rule file is offered for installing.
func (e *Explorer) open(item catalog.Item, show func(opening)) {
	if source.IsRuleFile(item.Path) {
		e.offerRuleFile(item.Path)
		return
	}
	if finds.IsResultFile(item.Path) {
		e.browseFinds(item)
		return
	}
	s := e.options.Settings
	readThen(e, func() (*source.Scene, error) { return item.Open(s.ReadOptions()) }, func(sc *source.Scene, err error) {
		var archive *pattern.ArchiveError
		switch {
		case errors.As(err, &archive):
			e.Browse(catalog.Members(item, archive))
		case errors.Is(err, pattern.ErrRuleFile):
			e.offerRuleFile(item.Path)
		case err != nil:
			e.Complain(fmt.Errorf("%s: %w", item.Name, err))
		default:
			show(opening{sc, item.Speed})
		}
	})
}

// readThen reads something in the background, while input waits a moment, and hands the result to the window's goroutine.
func readThen[T any](e *Explorer, read func() (T, error), then func(T, error)) {
	release := e.mail.Hold()
	e.mail.Go(func() func() {
		result, err := read()
		return func() {
			release()
			then(result, err)
		}
	})
}
