package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sdllife/sdllife/pkg/pattern"
)

// The limits of the earlier drawings. Large ones have a limit of their own, so that they cannot fill the disk.
const (
	MostEarlier      = 2000
	MostLargeEarlier = 50
	largeFile        = 1_000_000 // bytes
)

// A Recovery is the folder that keeps what people have drawn, as ordinary RLE or macrocell files.
//
// The folder itself has unsaved work: the latest drawing of each pattern whose edits were never
// saved. Those files stay until the user deletes them. All other drawings are in its folder
// "earlier", from which the oldest are removed.
type Recovery string

// Earlier returns the folder of earlier drawings.
func (f Recovery) Earlier() Recovery { return Recovery(filepath.Join(string(f), "earlier")) }

// Holds reports whether a path is that of unsaved work or of an earlier drawing.
func (f Recovery) Holds(path string) bool {
	parent := Recovery(filepath.Dir(path))
	return parent == f || parent == f.Earlier()
}

const timeLayout = "2006-01-02-150405"

// newPath returns a free path in the folder, which it makes if need be. Names sort by the time given.
func (f Recovery) newPath(began time.Time, name, extension string) (string, error) {
	partOfSecond := int64(began.Nanosecond()) << 16 / int64(time.Second)
	file := fmt.Sprintf("%s-%04x-%s%s", began.Format(timeLayout), partOfSecond, NameFor(name), extension)
	return filepath.Join(string(f), file), os.MkdirAll(string(f), 0o700)
}

// Write writes a drawing as unsaved work. The file is named by the time at which the drawing was begun.
func (f Recovery) Write(p *pattern.Pattern, began time.Time, name string) (path string, err error) {
	// RLE opens anywhere, but only a quadtree is quick to write at any size.
	extension := ".rle"
	bounds, _ := p.Universe.Bounds()
	if p.Universe.Population().BitLen() > 24 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 60 {
		extension = ".mc"
	}
	path, err = f.newPath(began, name, extension)
	if err != nil {
		return "", err
	}
	_, err = WritePattern(path, p)
	return path, err
}

// CopyToEarlier keeps a copy of a pattern file that is about to be replaced, and returns the copy's path.
func (f Recovery) CopyToEarlier(path string) (string, error) {
	kept, err := f.Earlier().newPath(time.Now(), filepath.Base(path), WholeExtension(path))
	if err != nil {
		return "", err
	}
	defer f.prune()
	return kept, Copy(path, kept)
}

// Move puts a recovery file with the unsaved work or with the earlier drawings, and returns its path.
// If it cannot be moved, it stays where it is.
func (f Recovery) Move(path string, isUnsaved bool) string {
	to := f.Earlier()
	if isUnsaved {
		to = f
	}
	moved := filepath.Join(string(to), filepath.Base(path))
	if moved == path || os.MkdirAll(string(to), 0o700) != nil || os.Rename(path, moved) != nil {
		return path
	}
	f.prune()
	return moved
}

// prune removes the earlier drawings that are past the limits. It leaves files that the user has put there.
func (f Recovery) prune() {
	all, large := 0, 0
	for _, path := range f.Earlier().List() {
		info, err := os.Stat(path)
		if _, when := DescribeRecovered(path); when == "" || err != nil {
			continue
		}
		isLarge := info.Size() > largeFile
		if all == MostEarlier || isLarge && large == MostLargeEarlier {
			_ = os.Remove(path) // it is tried again the next time
			continue
		}
		all++
		if isLarge {
			large++
		}
	}
}

// DescribeRecovered returns the name of the pattern in a recovery file, and when it was drawn, as in "26 Dec 14:05".
func DescribeRecovered(path string) (name, when string) {
	file := strings.TrimSuffix(filepath.Base(path), WholeExtension(path))
	began, err := time.Parse(timeLayout, file[:min(len(file), len(timeLayout))])
	if err != nil { // the user has put it there
		return file, ""
	}
	name = file[min(len(file), len(timeLayout+"-0000-")):]
	return cmp.Or(name, "untitled"), began.Format("2 Jan 15:04")
}

// List returns the files in the folder itself, newest first.
func (f Recovery) List() (paths []string) {
	entries, _ := os.ReadDir(string(f)) // no folder means no files
	for _, entry := range slices.Backward(entries) {
		if _, isPattern := FormatOf(entry.Name()); isPattern {
			paths = append(paths, filepath.Join(string(f), entry.Name()))
		}
	}
	return paths
}

// News returns the newest unsaved work that has been written since the last call, if any.
func (f Recovery) News() (path string) {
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
