// Package catalog lists the patterns that can be opened, and searches them.
package catalog

import (
	"path"
	"path/filepath"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// An Item is a pattern that can be opened: a library entry, a file, something that a search has found,
// or else a random soup.
type Item struct {
	Name, Detail string
	Path         string  // of a file
	Speed        float64 // at which it is best watched, if it is to run when it is opened
	IsRecovered  bool    // it is a recovery file
	density      float64 // of a random soup
	entry        *pattern.Entry
	found        *found
}

// A Group is some items under a heading.
type Group struct {
	Name  string
	Items []Item
}

// File returns the item for a file.
func File(path, detail string) Item {
	return Item{Name: filepath.Base(path), Detail: detail, Path: path}
}

// Members lists the patterns of an archive, or of a folder in one.
func Members(archive Item, err *pattern.ArchiveError) Group {
	file, _ := source.SplitArchive(archive.Path)
	group := Group{Name: archive.Name}
	for _, member := range err.Members {
		group.Items = append(group.Items, File(file+"/"+member, path.Base(path.Dir(filepath.Base(file)+"/"+member))))
	}
	return group
}

// Open reads the item, just as its file has it.
func (it Item) Open(options pattern.ReadOptions) (*source.Scene, error) {
	switch {
	case it.entry != nil:
		return source.FromEntry(*it.entry, options)
	case it.found != nil:
		return it.found.findings.Open(it.found.find, options)
	case it.Path == "":
		return source.Random(it.density, options)
	}
	p, err := source.ReadFile(it.Path, options)
	if err != nil {
		return nil, err
	}
	return source.New(p, it.Name, it.Path), nil
}
