package pattern

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/sdllife/sdllife/pkg/internal/printable"
)

// This file lists the files in a zip archive, each under a name of its own.

// roomToList returns the most memory that the list of an archive's files takes. It finds the entries of
// the directory by their signature, because the number that an archive claims may be wrong.
func roomToList(archive []byte) (room int64) {
	const (
		signature    = "PK\x01\x02"
		nameLengthAt = 28
		entryBytes   = 450 // for a zip.File, and its places in a map and in sorted lists
		nameCopies   = 4   // as it is, and in UTF-8, where a byte may become three
	)
	for {
		at := bytes.Index(archive, []byte(signature))
		if at < 0 || at+nameLengthAt+2 > len(archive) {
			return room
		}
		room += entryBytes + nameCopies*int64(binary.LittleEndian.Uint16(archive[at+nameLengthAt:]))
		archive = archive[at+len(signature):]
	}
}

// membersOf returns an archive's files by their paths, without those that a Mac adds and other hidden ones.
// The second file called a.rle is renamed a~2.rle. It also returns the paths that several files had.
func membersOf(archive *zip.Reader) (members map[string]*zip.File, repeated []string) {
	members = make(map[string]*zip.File, len(archive.File))
	var namesakes []*zip.File
	for _, file := range archive.File {
		isRegular := file.Mode().IsRegular()
		file.Name = memberName(file.Name)
		isHidden := strings.Contains("/"+file.Name, "/.") || strings.Contains("/"+file.Name, "/__MACOSX/")
		switch {
		case isHidden, !isRegular, file.Name == "":
		case members[file.Name] != nil:
			namesakes = append(namesakes, file)
		default:
			members[file.Name] = file
		}
	}
	copies := map[string]int{}
	for _, file := range namesakes {
		name := file.Name
		if copies[name] == 0 {
			repeated = append(repeated, name)
		}
		for members[file.Name] != nil {
			copies[name]++
			file.Name = numbered(name, copies[name]+1)
		}
		members[file.Name] = file
	}
	return members, repeated
}

// numbered puts a number before a path's extensions.
func numbered(name string, number int) string {
	folder, base := path.Split(name)
	stem, _, _ := strings.Cut(base, ".")
	return fmt.Sprintf("%s%s~%d%s", folder, stem, number, base[len(stem):])
}

// memberName cleans a path, so that it is safe to show and stays within the archive.
// The zip format has names in UTF-8 or in code page 437.
func memberName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return path.Clean("/" + printable.Line(strings.ReplaceAll(name, `\`, "/")))[1:]
}
