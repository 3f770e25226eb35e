// Package recovery keeps edited work that has not been saved.
//
// Recovery files are ordinary RLE or macrocell files. One is removed only when
// the work in it has been saved elsewhere.
package recovery

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// A Folder is where recovery files go.
type Folder string

// A Slot is the place for one piece of work: a path, less its extension.
type Slot string

// NewSlot returns a slot that no other window uses. Names sort by time.
func (f Folder) NewSlot(now time.Time) Slot {
	return Slot(filepath.Join(string(f), fmt.Sprintf("%s-%04x", now.Format("2006-01-02-150405"), rand.N(1<<16))))
}

// Keep writes a pattern to the slot, and returns the file's path.
func (s Slot) Keep(p *pattern.Pattern) (path string, err error) {
	if err := os.MkdirAll(filepath.Dir(string(s)), 0o700); err != nil {
		return "", err
	}
	// RLE opens anywhere, but only a quadtree is quick to write at any size.
	path = string(s) + ".rle"
	other := string(s) + ".mc"
	if bounds, _ := p.Universe.Bounds(); p.Universe.Population().BitLen() > 24 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 60 {
		path, other = other, path
	}
	_, err = save.Pattern(path, p)
	if err == nil {
		_ = os.Remove(other) // there usually is none
	}
	return path, err
}

// Discard removes the slot's file, if it has one.
func (s Slot) Discard() {
	_ = os.Remove(string(s) + ".rle")
	_ = os.Remove(string(s) + ".mc")
}

// List returns the recovery files, newest first.
func (f Folder) List() (paths []string) {
	entries, _ := os.ReadDir(string(f)) // no folder means no files
	for _, entry := range slices.Backward(entries) {
		if _, isPattern := save.FormatOf(entry.Name()); isPattern {
			paths = append(paths, filepath.Join(string(f), entry.Name()))
		}
	}
	return paths
}

// News returns the newest file that has been written since the last call, if any.
func (f Folder) News() (path string) {
	marker := filepath.Join(string(f), ".mentioned")
	var since time.Time
	if info, err := os.Stat(marker); err == nil {
		since = info.ModTime()
	}
	for _, file := range f.List() {
		if info, err := os.Stat(file); err == nil && info.ModTime().After(since) {
			path = file
			since = info.ModTime()
		}
	}
	if path != "" && os.WriteFile(marker, nil, 0o600) == nil {
		_ = os.Chtimes(marker, since, since) // at worst it is mentioned again
	}
	return path
}
