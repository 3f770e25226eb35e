package dialog

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
)

// Save saves a tab where it was last saved. It asks for a name only the first time.
func Save(o *panel.Overlay, t *tab.Tab, recovery store.Recovery) {
	if t.SavedPath == "" {
		SaveAs(o, t, recovery)
		return
	}
	replace := func() { write(o, t, t.SavedPath, document.KeepCopy, nil) }
	write(o, t, t.SavedPath, document.Refuse, func() {
		question := panel.Question{
			Title:  filepath.Base(t.SavedPath) + " has changed since you saved it",
			Hint:   "If you replace it, a copy is kept with the earlier drawings.",
			Verb:   "Replace",
			Others: []panel.Button{{Label: "Save as", Press: func() { SaveAs(o, t, recovery) }}},
		}
		o.Show(panel.NewConfirmation(o, question, replace))
	})
}

// write saves a tab, and says how that went. IfRefused is called instead if something else has written the file.
func write(o *panel.Overlay, t *tab.Tab, path string, ifExists document.IfExists, ifRefused func()) {
	tab.Try(t, workspace.Save, document.Saving{Path: path, IfExists: ifExists}, func(saved document.Saved, err error) {
		switch {
		case errors.Is(err, document.ErrChanged):
			ifRefused()
		case err != nil:
			o.Fail(err)
		default:
			o.Say(strings.TrimSpace("Saved " + path + "\n" + saved.Warning))
		}
	})
}

// SaveAs asks where to save a tab.
func SaveAs(o *panel.Overlay, t *tab.Tab, recovery store.Recovery) {
	folder, _ := os.Getwd()
	question := panel.Question{Title: "Save as", Hint: "As .rle, .mc, .cells or .lif, from " + folder, Verb: "Save"}
	o.Show(panel.NewPrompt(o, question, suggestedPath(t, recovery), func(path string) error {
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
		if path == t.SavedPath {
			Save(o, t, recovery)
			return nil
		}
		return ifWritable(o, store.PatternFile, path, func() { write(o, t, path, document.KeepCopy, nil) })
	}))
}

func suggestedPath(t *tab.Tab, recovery store.Recovery) string {
	_, isWritable := store.FormatOf(t.Path)
	switch {
	case t.SavedPath != "":
		return t.SavedPath
	case isWritable && !recovery.Holds(t.Path):
		return t.Path
	case t.Frame().Population.BitLen() > 26:
		return store.NameFor(t.Name()) + ".mc"
	}
	return store.NameFor(t.Name()) + ".rle"
}

// ifWritable goes on to write a file, once the user has agreed to replace any that is there.
func ifWritable(o *panel.Overlay, kind store.Kind, path string, write func()) error {
	if err := kind.CheckWritable(path); err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		write()
		return nil
	}
	question := panel.Question{Hint: "A file of that name is there already", Verb: "Replace"}
	question.Title = "Replace " + filepath.Base(path) + "?"
	o.Show(panel.NewConfirmation(o, question, write))
	return nil
}
