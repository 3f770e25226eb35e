package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func isOnDisk(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// IsFile reports whether a path is that of a file, or leads into an archive.
func IsFile(path string) bool {
	file, _ := SplitArchive(path)
	return isOnDisk(file)
}

// SplitArchive cuts a path such as a.zip/b/c.rle after the archive. Any other path is all file.
func SplitArchive(path string) (file, member string) {
	const extension = ".zip"
	for end := len(extension); end < len(path); end++ {
		endsArchive := os.IsPathSeparator(path[end]) && strings.EqualFold(path[end-len(extension):end], extension)
		if endsArchive && isOnDisk(path[:end]) {
			return path[:end], path[end+1:]
		}
	}
	return path, ""
}

// Protect keeps outputs of other kinds from replacing a file that a pattern is read from.
func Protect(file string) {
	kind := store.Other
	if _, isWritable := store.FormatOf(file); isWritable {
		kind = store.PatternFile
	}
	store.StampOf(file).Protect(kind)
}

// FileOf returns the file on disk that a SOURCE reads, or "" if it reads none.
func FileOf(text string) string {
	src, _ := parseSpec(text) // a bad place is reported when it is loaded
	if !src.isFile {
		return ""
	}
	file, _ := SplitArchive(src.name)
	return file
}

// ReadsInput reports whether a SOURCE is standard input.
func ReadsInput(text string) bool {
	src, _ := parseSpec(text)
	return src.name == "-" && !src.isFile
}

// ReadFile reads a pattern file, whose rule may be beside it. Its errors do not repeat the path.
func ReadFile(path string, options pattern.ReadOptions) (p *pattern.Pattern, err error) {
	path, options.Member = SplitArchive(path)
	var finder rules.Finder
	if options.Rules != nil {
		finder = *options.Rules
	}
	finder.Beside = []rules.Folder{RuleFolder(filepath.Dir(path))}
	options.Rules = &finder

	Protect(path)
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		p, err = pattern.Read(file, options)
	}
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) {
		err = failure.Err
	}
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		err = errors.New("it is a directory; --each takes the patterns under one")
	}
	return p, err
}
