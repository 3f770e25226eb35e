package document

import (
	"errors"
	"fmt"
	"path/filepath"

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

// Saving says where a document is to be saved. The path's extension chooses the format.
type Saving struct {
	Path     string
	IfExists IfExists
}

// IfExists says what a save does about a file that is there already, and that the document did not write.
type IfExists uint8

// The choices.
const (
	KeepCopy  IfExists = iota // it is copied to the earlier drawings, or else beside itself
	Refuse                    // the save fails with ErrChanged
	Overwrite                 // it is replaced
)

// ErrChanged reports a save that was refused, because something else has written the file.
var ErrChanged = errors.New("the file has changed since it was saved")

// Saved is the result of a save.
type Saved struct {
	Warning string // if the format loses the rule or the board
	Copy    string // the path of any copy of the file that was replaced
}

// Save writes the present generation. The file holds only the edits that were made up to this generation.
// If its format loses the rule, the edits still count as unsaved.
func (d *Document) Save(s Saving) (saved Saved, err error) {
	switch {
	case s.IfExists == Overwrite || !store.StampOf(s.Path).Exists() || d.Wrote(s.Path):
	case s.IfExists == Refuse:
		return saved, ErrChanged
	default:
		saved.Copy, err = d.keepCopy(s.Path)
		if err != nil {
			return saved, err
		}
	}
	saved.Warning, err = store.WritePattern(s.Path, &d.Scene().Pattern)
	if err != nil {
		return saved, err
	}
	d.written = store.StampOf(s.Path)
	d.savedPath = s.Path
	d.scene.Title = filepath.Base(s.Path)
	if saved.Warning == "" {
		present, _ := d.Revisions()
		d.saved = version{present, d.caption}
	}
	return saved, nil
}

// Wrote reports whether a file is the one that the document last saved, and nothing has changed it since.
func (d *Document) Wrote(path string) bool { return d.written.Is(store.StampOf(path)) }

// CameFrom reports whether a file is the one that the document was opened from.
func (d *Document) CameFrom(path string) bool {
	return store.StampOf(d.scene.Path).Is(store.StampOf(path))
}

// ForgetSave is called when another document has been saved to a path.
// If that has replaced this document's file, its edits are unsaved work again.
func (d *Document) ForgetSave(path string) {
	if store.StampOf(d.savedPath).Is(store.StampOf(path)) {
		d.saved = d.drawings.original
	}
}

// keepCopy copies a file that a save is about to replace, and returns the copy's path.
func (d *Document) keepCopy(path string) (kept string, err error) {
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
