package catalog

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// The names of the groups of recovery files.
const (
	UnsavedWork     = "Unsaved work"
	EarlierDrawings = "Earlier drawings"
)

// Recovered lists some recovery files under a heading, newest first. It returns no group if there are none.
func Recovered(heading string, folder store.Recovery) (groups []Group) {
	for _, path := range folder.List() {
		name, when := store.DescribeRecovered(path)
		groups = added(groups, heading, Item{Name: name, Detail: when, Path: path, IsRecovered: true})
	}
	return groups
}

// Files lists the pattern files and search results in the working folder,
// under the user's patterns folder and some others, and in an installed Golly's collection.
// Whatever cannot be read is left out.
func Files(folders []string) []Group {
	w := walker{seen: map[string]bool{}}
	w.walk(".", false, func(string) string { return "This folder" })
	if own := store.UserPath("patterns"); own != "" {
		w.walk(own, true, func(string) string { return "Your patterns" })
	}
	for _, folder := range folders {
		folder, _ = filepath.Abs(store.ExpandHome(folder))
		w.walk(folder, true, func(string) string { return filepath.Base(folder) })
	}
	for _, folder := range store.GollyFolders("Patterns") {
		w.walk(folder, true, func(file string) string {
			topic, _, _ := strings.Cut(path.Dir(file), "/")
			return strings.TrimSuffix("Golly: "+topic, ": .")
		})
	}
	return w.groups
}

// A walker collects pattern files, each once.
type walker struct {
	groups []Group
	seen   map[string]bool
	visits int
}

// walk adds the files in a folder. GroupOf is given each one's path within that.
func (w *walker) walk(folder string, descend bool, groupOf func(file string) string) {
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
			w.add(groupOf(name), folder, name)
		case name != "." && (!descend || strings.HasPrefix(d.Name(), ".")):
			return fs.SkipDir
		}
		return nil
	})
}

func (w *walker) add(group, folder, name string) {
	file := filepath.Join(folder, name)
	if w.seen[file] || !pattern.HasTextExtension(file) && store.Extension(file) != ".zip" && !finds.IsResultFile(file) {
		return
	}
	w.seen[file] = true
	parent := path.Base(path.Dir(name))
	if parent == "." || strings.HasSuffix(group, " "+parent) {
		parent = ""
	}
	w.groups = added(w.groups, group, File(file, parent))
}
