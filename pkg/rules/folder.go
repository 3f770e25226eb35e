package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/pkg/internal/rulefile"
)

// A Folder is a place that may have rule files.
type Folder struct {
	Name  string // its path, for errors
	Files fs.FS  // if it is nil, the folder is empty

	texts []*rulefile.File // in place of Files, for the folder that stands for Finder.Inside
}

// isName reports whether a rule could have a file by this name. It must not lead out of a folder
// on any system, nor have a character that means something in the header of RLE.
func isName(name string) bool {
	const longest = 240
	isForbidden := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(` /\:#$!=,;`, r) }
	return filepath.IsLocal(name) && name[0] != '.' && len(name) <= longest && !strings.ContainsFunc(name, isForbidden)
}

// firstOrWarn returns the first file that has a name in exactly that letter case, or nil. It searches some last
// folders after the user's. It is for files of looks, so one that cannot be read gets only a warning.
func (s *search) firstOrWarn(name string, last []Folder) *rulefile.File {
	for _, folder := range slices.Concat([]Folder{s.inside}, s.Beside, s.Folders, last) {
		file, err := folder.find(name, false)
		if err != nil {
			s.Warn(err.Error())
		}
		if file != nil || err != nil {
			return file
		}
	}
	return nil
}

// find returns the file for a name, or nil. With anyCase, the file's name may differ in letter case,
// as it always may on some systems.
func (f Folder) find(name string, anyCase bool) (*rulefile.File, error) {
	if !isName(name) {
		return nil, nil
	}
	for _, file := range f.texts {
		if strings.EqualFold(file.Name, name) {
			return file, nil
		}
	}
	if file, err := f.open(name); file != nil || err != nil || !anyCase {
		return file, err
	}
	for _, own := range f.Rules() {
		if strings.EqualFold(own, name) {
			return f.open(own)
		}
	}
	return nil, nil
}

// Rules lists the names of the rules that have files in the folder. It does not read the files.
func (f Folder) Rules() (names []string) {
	if f.Files == nil {
		return nil
	}
	entries, _ := fs.ReadDir(f.Files, ".") // a folder that cannot be read has none
	for _, entry := range entries {
		for _, format := range rulefile.Formats {
			if name, ok := strings.CutSuffix(entry.Name(), format.Extension); ok && isName(name) && !entry.IsDir() {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// open reads the file for a name, in the first format that the folder has, or returns nil. The file's own name
// replaces that of its @RULE line. A .table or a .tree takes its colours from the .colors file of the same name.
func (f Folder) open(name string) (*rulefile.File, error) {
	for _, format := range rulefile.Formats {
		file, err := f.read(name+format.Extension, format.Start)
		if err != nil {
			return nil, err
		}
		if file == nil {
			continue
		}
		file.Name = name
		if format.Start != rulefile.Rule {
			if colors, _ := f.read(name+".colors", rulefile.Colors); colors != nil {
				file.BorrowLooks(colors)
			}
		}
		return file, nil
	}
	return nil, nil
}

// read returns the first rule in a file, or nil if there is no such file.
func (f Folder) read(fileName string, start rulefile.Heading) (*rulefile.File, error) {
	if f.Files == nil {
		return nil, nil
	}
	// A pipe or a device could keep a reader waiting for ever.
	if info, err := fs.Stat(f.Files, fileName); err != nil || !info.Mode().IsRegular() {
		return nil, nil // a file that cannot be examined counts as missing
	}
	origin := filepath.Join(f.Name, fileName)
	var text string
	file, err := f.Files.Open(fileName)
	if err == nil {
		defer file.Close()
		text, err = rulefile.ReadText(file)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", origin, err)
	}
	return rulefile.Split(origin, text, start)[0], nil
}
