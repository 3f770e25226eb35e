package rulefile

import (
	"path"
	"slices"
	"strings"
)

// A Format is a kind of rule file.
type Format struct {
	Extension string
	Start     Heading // the section that its text starts in
}

// Formats lists the kinds of rule file, with the preferred one first.
var Formats = []Format{{".rule", Rule}, {".table", Table}, {".tree", Tree}, {".colors", Colors}}

// FormatOf returns the format that a file's extension stands for. For any other extension, it returns the
// preferred format and false.
func FormatOf(fileName string) (Format, bool) {
	i := slices.IndexFunc(Formats, func(f Format) bool { return strings.EqualFold(f.Extension, path.Ext(fileName)) })
	return Formats[max(i, 0)], i >= 0
}

// NameFor returns the name, without an extension, of the file for a rule with some spelling.
func NameFor(spelling string) string { return strings.ReplaceAll(spelling, "/", "_") }
