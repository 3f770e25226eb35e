package app

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/explorer"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/picture"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// open shows the scene in a window, and saves what the flags ask for when that closes.
func (c *call) open() error {
	sc, err := c.load(c.Settings)
	if err != nil {
		return err
	}
	out, err := c.prepareOutputs(sc)
	err = cmp.Or(err, checkFiles(c.Screenshot))
	if err != nil {
		return err
	}
	options := windowOptions(c.Settings)
	options.GrowWithScale = !c.Sized && c.Frames == 0 && c.Screenshot == "" // a script gets the size that it expects
	w, err := c.OpenWindow(options)
	if err != nil {
		return err
	}
	defer w.Close()

	if err := c.reserveWindow(w.Size()); err != nil {
		return err
	}

	folder := recovery.Folder(settings.StatePath("recovery"))
	notes := sc.Warnings
	if path := folder.News(); path != "" {
		fmt.Fprintf(c.Stderr, "sdllife: unsaved work from last time is in %s\n", words.Safe(path))
		notes = append(notes, "Unsaved work from last time is kept: Ctrl+O lists it")
	}
	e := explorer.New(sc, explorer.Options{Settings: c.Settings, Window: w, Recovery: folder}, time.Now())
	if c.Bar { // without it, the window shows nothing but cells until a key asks
		e.Say(notes...)
	}
	stopped := e.Run(c.ctx)
	return cmp.Or(c.closeExplorer(e, out, stopped == nil), stopped)
}

func windowOptions(s *settings.Settings) screen.Options {
	return screen.Options{Size: s.Window, Fullscreen: s.Fullscreen, Renderer: s.Renderer, VSync: s.VSync, Scale: s.Scale}
}

// reserveWindow sets memory aside for a window's pixels, its snapshots and a screenshot.
func (c *call) reserveWindow(size image.Point) error {
	return c.reservePixels("window", size, 4*int64(size.X*size.Y)+picture.Options{Size: size}.Memory())
}

// closeExplorer writes the outputs. Any edits that they do not hold go to a recovery file.
func (c *call) closeExplorer(e *explorer.Explorer, out outputs, finished bool) error {
	var failed error
	if c.Screenshot != "" {
		failed = save.PNG(c.Screenshot, e.Picture())
	}
	document := e.Close()
	out.style = e.Style()
	failed = cmp.Or(failed, out.write(document, finished))
	if c.JSON {
		failed = cmp.Or(failed, c.report(document.Scene(), 0))
	}
	path, err := document.KeepUnsaved()
	if path != "" {
		fmt.Fprintf(c.Stderr, "sdllife: your unsaved work is in %s\n", words.Safe(path))
	}
	return errors.Join(failed, err)
}
