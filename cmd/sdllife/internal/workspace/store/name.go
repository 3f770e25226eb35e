package store

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/pkg/pattern"
)

// NameFor makes a file's name, without an extension, from a pattern's title. It is safe on any system.
func NameFor(title string) string {
	const longest = 40
	if entry, isEntry := pattern.Lookup(title); isEntry && entry.Title == title {
		return entry.Name
	}
	if _, isPattern := FormatOf(title); isPattern {
		title, _, _ = strings.Cut(title, ".")
	}
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	words := strings.FieldsFunc(title, isGap)
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), longest)]), "untitled")
}
