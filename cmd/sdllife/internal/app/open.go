package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/explorer"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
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
	w, err := c.openWindow(c.Settings)
	if err != nil {
		return err
	}
	defer w.Close()

	folder := recovery.Folder(settings.StatePath("recovery"))
	e := explorer.New(sc, c.Settings, w, folder, time.Now())
	if path := folder.News(); path != "" {
		fmt.Fprintf(c.Stderr, "sdllife: unsaved work from last time is in %s\n", words.Safe(path))
		sc.Warnings = append(sc.Warnings, "Unsaved work from last time is kept: Ctrl+O lists it")
	}
	if c.Bar { // without it, the window shows nothing but cells until a key asks
		e.Say(sc.Warnings...)
	}
	stopped := e.Run(c.ctx, w)

	var failed error
	if c.Screenshot != "" {
		failed = save.PNG(c.Screenshot, e.Picture())
	}
	recovered, err := e.Close(func(last *scene.Scene) bool {
		err := out.write(last, stopped == nil)
		if c.JSON {
			err = cmp.Or(err, c.report(last, 0))
		}
		failed = cmp.Or(failed, err)
		return err == nil && slices.ContainsFunc(c.Outputs, func(path string) bool {
			format, isPattern := save.FormatOf(path)
			return isPattern && format.Keeps(last.Universe.Rule())
		})
	})
	if recovered != "" {
		fmt.Fprintf(c.Stderr, "sdllife: your unsaved work is in %s\n", words.Safe(recovered))
	}
	return cmp.Or(errors.Join(failed, err), stopped)
}
