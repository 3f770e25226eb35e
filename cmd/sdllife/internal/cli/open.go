package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/explorer"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/picture"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/remembered"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/soup"
)

// open shows the scene in a window, and saves what the flags ask for when that closes.
func (c *call) open() error {
	sc, list, err := c.loadOrList()
	if err != nil {
		return err
	}
	out, err := c.prepareOutputs(sc)
	err = cmp.Or(err, checkFiles(c.Screenshot))
	if err != nil {
		return err
	}
	options := explorer.Options{Settings: c.Settings, Recovery: recovery.Folder(settings.StatePath("recovery"))}
	window := windowOptions(c.Settings)
	if !c.IsScripted() {
		options.Remembered = remembered.File(settings.StatePath("window.toml"))
		state := options.Remembered.Load()
		options.Welcome = c.Bar && !state.Welcomed
		c.recall(state, &window)
	}
	options.Window, err = c.OpenWindow(window)
	if err != nil {
		return err
	}
	defer options.Window.Close()

	if err := c.reserveWindow(options.Window.Size()); err != nil {
		return err
	}
	e := c.explore(sc, options)
	if list != nil {
		e.Browse(list...)
	}
	stopped := e.Run(c.ctx)
	return joinUnsaved(stopped, c.closeExplorer(e, out, stopped == nil))
}

// loadOrList is load, except that a person who opens an archive of several patterns, or the result
// of a search, gets an empty scene and the list to choose from.
func (c *call) loadOrList() (sc *scene.Scene, list []catalog.Group, err error) {
	sc, err = c.load(c.Settings)
	if err == nil || len(c.Patterns) != 1 || c.IsScripted() {
		return sc, nil, err
	}
	path := c.Patterns[0]
	switch archive, isArchive := errors.AsType[*pattern.ArchiveError](err); {
	case isArchive:
		list = []catalog.Group{catalog.Members(catalog.File(path, ""), archive)}
	case finds.IsResultFile(path):
		list, err = catalog.Finds(path, c.Settings)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
	default:
		return nil, nil, err
	}
	blank := *c.Settings
	blank.Patterns = []string{"empty"}
	blank.Symmetry = soup.C1
	sc, err = c.load(&blank)
	return sc, list, err
}

// recall gives the window the theme and the size that it was left with, unless the flags or the config have chosen others.
func (c *call) recall(state remembered.State, window *screen.Options) {
	for _, name := range []string{state.Theme, settings.WindowTheme} {
		if c.Theme.Name == "" && name != "" {
			c.Theme, _ = settings.LoadTheme(name) // one that has gone is passed over
		}
	}
	if !c.Gave("window") {
		window.Size = image.Point{}
		if min(state.Width, state.Height) >= 100 && max(state.Width, state.Height) <= 1<<16 {
			window.Size = image.Pt(state.Width, state.Height)
		}
		window.GrowWithScale = true
		window.SuitScreen = true
	}
}

// explore starts the explorer, with any news to tell.
func (c *call) explore(sc *scene.Scene, options explorer.Options) *explorer.Explorer {
	notes := sc.Warnings
	e := explorer.New(sc, options, time.Now())
	if path := options.Recovery.News(); path != "" {
		fmt.Fprintf(c.Stderr, "sdllife: unsaved work from last time is in %s\n", words.Safe(path))
		if !c.IsScripted() {
			notes = append(notes, "Unsaved work from last time is kept: Ctrl+O lists it")
		}
		e.MentionUnsavedWork()
	}
	if c.Bar && notes != nil { // without it, the window shows nothing but cells until a key asks
		e.Say(notes...)
	}
	return e
}

func windowOptions(s *settings.Settings) screen.Options {
	return screen.Options{Size: s.Window, Fullscreen: s.Fullscreen, Renderer: s.Renderer, VSync: s.VSync, Scale: s.Scale}
}

// reserveWindow sets memory aside for a window's pixels, its snapshots and a screenshot.
func (c *call) reserveWindow(size image.Point) error {
	_, err := c.reservePixels("window", size, 4*int64(size.X*size.Y)+picture.Options{Size: size}.Memory())
	return err
}

// closeExplorer writes the outputs. Any edits that they do not hold go to a recovery file.
func (c *call) closeExplorer(e *explorer.Explorer, out outputs, finished bool) error {
	var failed error
	if c.Screenshot != "" {
		failed = save.PNG(c.Screenshot, e.Picture())
	}
	documents, late := e.Close()
	document := documents[0]
	out.style = e.Style()
	failed = errors.Join(failed, late, c.guardOutputs(documents))
	failed = errors.Join(failed, out.write(document, finished))
	if c.JSON {
		failed = errors.Join(failed, c.report(document.Scene(), 0))
	}
	for _, d := range documents {
		path, err := d.KeepUnsaved()
		if path != "" {
			fmt.Fprintf(c.Stderr, "sdllife: your unsaved work is in %s\n", words.Safe(path))
		}
		failed = errors.Join(failed, err)
	}
	return failed
}

// guardOutputs keeps the tab in front, whose document is the first, from replacing other work.
// It leaves only those outputs in the list that are still to be written from that tab.
func (c *call) guardOutputs(documents []*session.Document) (failures error) {
	c.Outputs = slices.DeleteFunc(c.Outputs, func(path string) bool {
		if _, isPattern := save.FormatOf(path); !isPattern || !save.StampOf(path).Exists() {
			return false
		}
		owner := session.OwnerOf(path, documents)
		if owner.IsUnused() {
			c.warn(path + " is left as it was, because the tab in front is a new one with nothing in it")
			return true
		}
		err := c.keepReplaced(owner, path)
		if err == nil && owner == documents[0] {
			return false
		}
		if err == nil {
			_, err = c.savePatterns(owner, path)
		}
		failures = errors.Join(failures, err)
		return true
	})
	return failures
}

// keepReplaced keeps a copy of a file that a document is about to replace, and says where.
func (c *call) keepReplaced(d *session.Document, path string) error {
	if c.Frames > 0 { // a script that is run again and again must not crowd people's drawings out
		return nil
	}
	kept, err := d.KeepReplaced(path)
	if kept != "" && !d.CameFrom(path) {
		fmt.Fprintf(c.Stderr, "sdllife: what %s held before is kept in %s\n", words.Safe(path), words.Safe(kept))
	}
	return err
}
