package gui

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// Bindings give keys to commands, in place of the table's. Each key, as the table spells it, has a command's id.
type Bindings map[string]string

// unbound stands for the id of a key that is to do nothing.
const unbound = "none"

// namedKeys are those that type no character that can be seen.
var namedKeys = strings.Fields("Space Enter Esc Backspace Delete Tab Left Right Up Down Home End PageUp PageDown " +
	"F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12")

// Add binds a key as people write it, such as "v" or "ctrl+shift+k".
func (b Bindings) Add(key, id string) error {
	var ids []string
	for c := range newTable().all() {
		ids = append(ids, c.id)
	}
	if id != unbound && !slices.Contains(ids, id) {
		return fmt.Errorf("%q is no command's id%s", id, words.Suggest(id, ids))
	}
	name, err := parseKey(key)
	if err == nil {
		b[name] = id
	}
	return err
}

// parseKey spells a key as the table does.
func parseKey(text string) (string, error) {
	modifiers := map[string]input.Modifiers{
		"ctrl": input.Ctrl, "control": input.Ctrl, "cmd": input.Ctrl,
		"shift": input.Shift, "alt": input.Alt, "option": input.Alt,
	}
	var held input.Modifiers
	name := strings.ToLower(regexp.MustCompile(`\s*\+\s*`).ReplaceAllString(text, "+"))
	for {
		first, rest, _ := strings.Cut(name, "+")
		if modifiers[first] == 0 {
			break
		}
		held |= modifiers[first]
		name = rest
	}
	letter, size := utf8.DecodeRuneInString(name)
	named := slices.IndexFunc(namedKeys, func(known string) bool { return strings.EqualFold(known, name) })
	switch {
	case held&input.Ctrl != 0 && held&input.Alt != 0:
		return "", fmt.Errorf("%q cannot be bound, because some keyboards type letters with Ctrl and Alt", text)
	case named >= 0:
		return keyName(namedKeys[named], held), nil
	case size == 0 || size < len(name):
		return "", fmt.Errorf("%q is not a key such as v, ctrl+shift+k or f5%s", text, words.Suggest(name, namedKeys))
	case held&input.Ctrl != 0:
		return keyName(name, held), nil
	case held != 0 && !unicode.IsLetter(letter) && letter != ' ' && (held != input.Alt || !unicode.IsDigit(letter)):
		return "", fmt.Errorf("for %q, write just the character that it types", text)
	}
	return typedName(letter, held), nil
}

// rebound returns the table with some keys taken from their commands, and given to others.
func (t table) rebound(bindings Bindings) table {
	for c := range t.all() {
		c.keys = slices.DeleteFunc(c.keys, func(key string) bool { return bindings[key] != "" })
	}
	for _, key := range slices.Sorted(maps.Keys(bindings)) {
		if c := t.withID(bindings[key]); c != nil {
			c.keys = slices.Insert(c.keys, 0, key) // so that it is the one that is shown
		}
	}
	return t
}

// keyName spells a key as the table of commands does.
func keyName(name string, held input.Modifiers) string {
	switch {
	case name == " ":
		name = "Space"
	case len(name) == 1:
		name = strings.ToUpper(name)
	}
	if held&input.Shift != 0 && !unicode.IsDigit(rune(name[0])) { // some keyboards need Shift for digits
		name = "Shift+" + name
	}
	switch {
	case held&input.Alt != 0:
		return "Alt+" + name
	case held&input.Ctrl != 0:
		return "Ctrl+" + name
	}
	return name
}

// typedName spells a typed letter as a key. It goes by Shift and not by case, so that Caps Lock does no harm.
func typedName(letter rune, held input.Modifiers) string {
	isPunctuation := !unicode.IsLetter(letter) && !unicode.IsDigit(letter) && letter != ' '
	switch {
	case held&input.Alt != 0 && !isPunctuation: // some layouts need Alt for punctuation
		return "Alt+" + typedName(letter, held&^input.Alt)
	case letter == ' ':
		return keyName(" ", held)
	case unicode.IsLetter(letter) && held&input.Shift != 0:
		return "Shift+" + string(unicode.ToUpper(letter))
	}
	return string(unicode.ToUpper(letter))
}
