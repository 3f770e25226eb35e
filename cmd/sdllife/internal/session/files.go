package session

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// A recoveryFile is where unsaved work is kept.
type recoveryFile struct {
	slot    recovery.Slot
	path    string // "" if there is no file
	version version
}

// discard removes the file, if there is one.
func (r *recoveryFile) discard() {
	if r.path != "" {
		_ = os.Remove(r.path) // at worst the work is kept twice
	}
	r.path = ""
}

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

// Save writes the present generation, in the format that the path asks for. The
// file holds only the edits that were made up to this generation, and it does not
// count as holding any if its format loses the rule. Save then returns a warning.
func (d *Document) Save(path string) (warning string, err error) {
	warning, err = save.Pattern(path, &d.Scene().Pattern)
	if err != nil || warning != "" {
		return warning, err
	}
	present, _ := d.Revisions()
	d.saved = version{present, d.caption}
	d.scene.Title = filepath.Base(path)
	if !d.Unsaved() {
		d.recovery.discard()
	}
	return "", nil
}

// KeepUnsaved makes sure that any unsaved work is in a recovery file, and returns
// its path. The file has the pattern as the last edit left it, because the cells
// that were drawn may have died since.
func (d *Document) KeepUnsaved() (path string, err error) {
	if !d.Unsaved() {
		return "", nil
	}
	latest := d.latestVersion()
	if _, err := os.Stat(d.recovery.path); err == nil && d.recovery.version == latest { // the user may have deleted it
		return d.recovery.path, nil
	}
	var p pattern.Pattern
	d.caption.at(latest.revision).putOn(&p)
	p.Universe, err = d.LastEdit()
	if err == nil {
		path, err = d.recovery.slot.Keep(&p, cmp.Or(p.Name, d.scene.Title))
	}
	if err != nil {
		return "", fmt.Errorf("unsaved work cannot be kept for recovery: %w", err)
	}
	if path != d.recovery.path {
		d.recovery.discard()
	}
	d.recovery.path = path
	d.recovery.version = latest
	return path, nil
}
