package session

import (
	"fmt"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
)

// A recoveryFile is where unsaved work is kept.
type recoveryFile struct {
	slot     recovery.Slot
	path     string // "" if there is no file
	revision timeline.Revision
}

// Unsaved reports whether there are edits that no saved file holds.
func (d *Document) Unsaved() bool {
	_, latest := d.Revisions()
	return latest != d.saved
}

// Save writes the present generation, in the format that the path asks for. The
// file holds only the edits that were made up to this generation, and it does not
// count as holding any if its format loses the rule. Save then returns a warning.
func (d *Document) Save(path string) (warning string, err error) {
	warning, err = save.Pattern(path, &d.Scene().Pattern)
	if err != nil || warning != "" {
		return warning, err
	}
	d.saved, _ = d.Revisions()
	if !d.Unsaved() && d.recovery.path != "" {
		d.recovery.slot.Discard()
		d.recovery.path = ""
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
	_, latest := d.Revisions()
	if d.recovery.path != "" && d.recovery.revision == latest {
		return d.recovery.path, nil
	}
	p := d.scene.Pattern
	p.Universe, err = d.LastEdit()
	if err == nil {
		path, err = d.recovery.slot.Keep(&p)
	}
	if err != nil {
		return "", fmt.Errorf("unsaved work cannot be kept for recovery: %w", err)
	}
	d.recovery.path = path
	d.recovery.revision = latest
	return path, nil
}
