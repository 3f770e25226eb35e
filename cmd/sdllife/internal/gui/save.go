package gui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
)

// save asks for a name only the first time.
func (e *Explorer) save() {
	if e.tab.SavedPath() == "" {
		e.askPath()
		return
	}
	e.saveAgain(e.tab)
}

// saveAgain saves a tab where it was last saved. It asks first if something else has written that file since.
func (e *Explorer) saveAgain(t *tab.Tab) {
	path := t.SavedPath()
	e.saveTab(t, path, func() {
		e.bringToFront(t)
		question := panel.Question{
			Title: filepath.Base(path) + " has changed since you saved it",
			Hint:  "If you replace it, a copy is kept with the earlier drawings.",
			Verb:  "Replace",
		}
		question.Others = []panel.Action{{Label: "Save as", Press: e.askPath}}
		e.show(panel.NewConfirmation(panelHost{e}, question, func() { e.saveTab(t, path, nil) }))
	})
}

func (e *Explorer) saveTab(t *tab.Tab, path string, onConflict func()) {
	onSaved := func() {
		for _, other := range e.tabs {
			if other != t {
				other.ForgetSave(path)
			}
		}
	}
	t.Save(path, onSaved, onConflict)
}

func (e *Explorer) askPath() {
	folder, _ := os.Getwd()
	question := panel.Question{Title: "Save as", Hint: "As .rle, .mc, .cells or .lif, from " + folder, Verb: "Save"}
	e.show(panel.NewPrompt(panelHost{e}, question, e.suggestedPath(), e.saveAs))
}

func (e *Explorer) suggestedPath() string {
	sc := &e.tab.Scene
	_, writable := store.FormatOf(sc.Path)
	name := store.NameFor(e.tab.Name())
	switch {
	case e.tab.SavedPath() != "":
		return e.tab.SavedPath()
	case writable && !e.options.Recovery.Holds(sc.Path):
		return sc.Path
	case e.tab.Frame().Population.BitLen() > 26:
		return name + ".mc"
	}
	return name + ".rle"
}

func (e *Explorer) saveAs(path string) error {
	if path == "" {
		return errors.New("type a name for the file")
	}
	path = store.ExpandHome(path)
	if filepath.Ext(path) == "" {
		path += ".rle"
	}
	if _, ok := store.FormatOf(path); !ok {
		return errors.New("the name must end in .rle, .mc, .cells or .lif")
	}
	t := e.tab
	if path == t.SavedPath() {
		e.saveAgain(t)
		return nil
	}
	return e.ifWritable(store.PatternFile, path, func() { e.saveTab(t, path, nil) })
}

// ifWritable goes on to write a file, once the user has agreed to replace any that is there.
func (e *Explorer) ifWritable(kind store.Kind, path string, write func()) error {
	if err := kind.CheckWritable(path); err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		write()
		return nil
	}
	question := panel.Question{Title: "Replace " + filepath.Base(path) + "?", Hint: "A file of that name is there already", Verb: "Replace"}
	e.show(panel.NewConfirmation(panelHost{e}, question, write))
	return nil
}

func (e *Explorer) screenshot() {
	e.Say()
	canvas := e.Picture()
	stamp := strings.ReplaceAll(e.now.Format("2006-01-02-150405.000"), ".", "-")
	path := "sdllife-" + stamp + ".png"
	e.mail.Go(func() func() {
		if err := store.WritePNG(path, canvas); err != nil {
			return func() { e.Complain(err) }
		}
		return func() { e.Say("Saved " + path) }
	})
}
