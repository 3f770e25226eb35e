package document

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
)

// A version tells which edits of the cells and of the text a file holds.
type version struct {
	revision timeline.Revision
	caption  *Caption
}

func (d *Document) latestVersion() version {
	_, latest := d.Revisions()
	return version{latest, d.caption}
}

// Unsaved reports whether there are edits that no saved file holds.
func (d *Document) Unsaved() bool { return d.latestVersion() != d.saved }

// IsUnused reports whether the document is a new, empty one that nobody has drawn in or saved.
func (d *Document) IsUnused() bool {
	return d.scene.IsNew && d.Now().Population().Sign() == 0 && !d.Unsaved() && !d.written.Exists()
}

// Save writes the present generation, in the format that the path asks for. The
// file holds only the edits that were made up to this generation, and it does not
// count as holding any if its format loses the rule. Save then returns a warning.
func (d *Document) Save(path string) (warning string, err error) {
	warning, err = store.WritePattern(path, &d.Scene().Pattern)
	if err != nil {
		return warning, err
	}
	d.written = store.StampOf(path)
	if warning == "" {
		present, _ := d.Revisions()
		d.saved = version{present, d.caption}
		d.scene.Title = filepath.Base(path)
	}
	return warning, nil
}

// Wrote reports whether a file is the one that the document last saved, and nothing has changed it since.
func (d *Document) Wrote(path string) bool { return d.written.Is(store.StampOf(path)) }

// CameFrom reports whether a file is the one that the document was opened from.
func (d *Document) CameFrom(path string) bool {
	return store.StampOf(d.scene.Path).Is(store.StampOf(path))
}

// OwnerOf returns the document that last saved a file, or else one that was opened from it, or else the first.
func OwnerOf(path string, documents []*Document) *Document {
	i := slices.IndexFunc(documents, func(d *Document) bool { return d.Wrote(path) })
	if i < 0 {
		i = slices.IndexFunc(documents, func(d *Document) bool { return d.CameFrom(path) })
	}
	return documents[max(i, 0)]
}

// ForgetSave makes the edits unsaved work again. It is for when another document has replaced their file.
func (d *Document) ForgetSave() { d.saved = d.drawings.original }

// KeepReplaced copies a file that a save is about to replace, unless the document wrote it. The copy goes
// to the earlier drawings, or else beside the file. It returns the copy's path, or "" if none is needed.
func (d *Document) KeepReplaced(path string) (kept string, err error) {
	if !store.StampOf(path).Exists() || d.Wrote(path) {
		return "", nil
	}
	kept, err = d.drawings.folder.CopyToEarlier(path)
	if err != nil {
		kept = store.SpareName(path + ".bak")
		err = store.Copy(path, kept)
	}
	if err != nil {
		return "", fmt.Errorf("%s is not replaced, because no copy of it can be kept: %w", path, err)
	}
	return kept, nil
}
