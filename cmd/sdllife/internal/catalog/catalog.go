// Package catalog lists the patterns that can be opened, and searches them.
package catalog

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// An Item is a pattern that can be opened: a library entry, or else a file.
type Item struct {
	Name, Kind string
	Path       string // "" for a library entry
	entry      *pattern.Entry
}

// File returns the item for a file.
func File(path, kind string) Item { return Item{Name: filepath.Base(path), Kind: kind, Path: path} }

// Members lists the patterns of an archive, or of a folder in one.
func Members(archive Item, err *pattern.ArchiveError) (items []Item) {
	file, _ := scene.SplitArchive(archive.Path)
	for _, member := range err.Members {
		items = append(items, File(file+"/"+member, path.Base(path.Dir(filepath.Base(file)+"/"+member))))
	}
	return items
}

// Library lists the built-in patterns.
func Library() (items []Item) {
	for _, entry := range pattern.Library() {
		items = append(items, Item{Name: entry.Name, Kind: entry.Kind, entry: &entry})
	}
	return items
}

// Files lists the pattern files in the working folder, and anywhere under some others.
// Whatever cannot be read is left out.
func Files(folders []string) []Item {
	w := walker{seen: map[string]bool{}}
	w.walk(".", false)
	for _, folder := range folders {
		w.walk(settings.ExpandHome(folder), true)
	}
	return w.items
}

// A walker collects pattern files, each once.
type walker struct {
	items  []Item
	seen   map[string]bool
	visits int
}

func (w *walker) walk(folder string, descend bool) {
	const mostVisits = 100_000
	folder, _ = filepath.Abs(folder)
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, d fs.DirEntry, err error) error {
		w.visits++
		switch {
		case w.visits > mostVisits:
			return fs.SkipAll
		case err != nil:
			return fs.SkipDir
		case !d.IsDir():
			w.add(filepath.Join(folder, name))
		case name != "." && (!descend || strings.HasPrefix(d.Name(), ".")):
			return fs.SkipDir
		}
		return nil
	})
}

func (w *walker) add(path string) {
	if (pattern.HasTextExtension(path) || save.Extension(path) == ".zip") && !w.seen[path] {
		w.seen[path] = true
		w.items = append(w.items, File(path, filepath.Base(filepath.Dir(path))))
	}
}

// Read reads the item's pattern.
func (it Item) Read(options pattern.ReadOptions) (*pattern.Pattern, error) {
	if it.entry != nil {
		return it.entry.Open(options)
	}
	return scene.ReadFile(it.Path, options)
}
