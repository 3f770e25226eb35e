package explorer

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// An item is something that the browser can open: a library entry, or else a file.
type item struct {
	name, kind string
	entry      *pattern.Entry
	path       string
}

func fileItem(path, kind string) item { return item{name: filepath.Base(path), kind: kind, path: path} }

func libraryItems() (items []item) {
	for _, entry := range pattern.Library() {
		items = append(items, item{name: entry.Name, kind: entry.Kind, entry: &entry})
	}
	return items
}

// fileItems lists the pattern files in the working folder, and anywhere under the others.
func fileItems(folders []string) (items []item) {
	const mostVisits = 100_000
	visits, seen := 0, map[string]bool{}
	for i, folder := range append([]string{"."}, folders...) {
		folder, _ = filepath.Abs(expandHome(folder))
		// Whatever cannot be read is simply not listed.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, d fs.DirEntry, err error) error {
			path := filepath.Join(folder, name)
			switch _, isPattern := save.FormatOf(name); {
			case visits > mostVisits:
				return fs.SkipAll
			case err != nil, d.IsDir() && name != "." && (i == 0 || strings.HasPrefix(d.Name(), ".")):
				return fs.SkipDir
			case isPattern && !d.IsDir() && !seen[path]:
				items, seen[path] = append(items, fileItem(path, filepath.Base(filepath.Dir(path)))), true
			}
			visits++
			return nil
		})
	}
	return items
}

// rank is 0 for an item that a query names, higher for a looser match, and negative for none.
func (it item) rank(query string) int {
	fold := strings.NewReplacer("-", "", " ", "", "_", "")
	switch name, typed := fold.Replace(strings.ToLower(it.name)), fold.Replace(strings.ToLower(query)); {
	case typed == "" || name == typed:
		return 0
	case strings.HasPrefix(name, typed):
		return 1
	case strings.Contains(name, typed):
		return 2
	case it.entry != nil && it.entry.Matches(query):
		return 3
	}
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(strings.ToLower(it.kind+"/"+it.name), word) {
			return -1
		}
	}
	return 3
}

func (it item) read(options pattern.ReadOptions) (*pattern.Pattern, error) {
	if it.entry != nil {
		return it.entry.Open(options)
	}
	return scene.ReadFile(it.path, options)
}

// credit returns who found a pattern, and when.
func (it item) credit(p *pattern.Pattern) string {
	if it.entry == nil || it.entry.Year == 0 {
		return p.Author
	}
	return strings.TrimPrefix(fmt.Sprintf("%s, %d", p.Author, it.entry.Year), ", ")
}
