// Package recovery keeps edited work that has not been saved.
//
// Recovery files are ordinary RLE or macrocell files. One is removed only when
// the work in it has been saved elsewhere, or the user asks for that.
package recovery

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// A Folder is where recovery files go.
type Folder string

// A Slot is the place for one piece of work: the start of a path.
type Slot string

const timeLayout = "2006-01-02-150405"

// NewSlot returns a slot that no other window uses. Names sort by time.
func (f Folder) NewSlot(now time.Time) Slot {
	return Slot(filepath.Join(string(f), fmt.Sprintf("%s-%04x", now.Format(timeLayout), rand.N(1<<16))))
}

// Keep writes a pattern to the slot, in a file that has a name after its time, and returns the file's path.
// The caller removes the slot's last file if its path is another.
func (s Slot) Keep(p *pattern.Pattern, name string) (path string, err error) {
	if err := os.MkdirAll(filepath.Dir(string(s)), 0o700); err != nil {
		return "", err
	}
	// RLE opens anywhere, but only a quadtree is quick to write at any size.
	extension := ".rle"
	if bounds, _ := p.Universe.Bounds(); p.Universe.Population().BitLen() > 24 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 60 {
		extension = ".mc"
	}
	path = string(s) + "-" + save.NameFor(name) + extension
	_, err = save.Pattern(path, p)
	return path, err
}

// Describe returns the name of the pattern in a recovery file, and when work on it began, as in "26 Dec 14:05".
func Describe(path string) (name, when string) {
	file := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	began, err := time.Parse(timeLayout, file[:min(len(file), len(timeLayout))])
	if err != nil { // the user has put it there
		return file, ""
	}
	name = file[min(len(file), len(timeLayout+"-0000-")):]
	return cmp.Or(name, "untitled"), began.Format("2 Jan 15:04")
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
