package gui

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/catalog"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// Handle takes one event. It waits its turn if the result of an earlier one has not come yet.
func (e *Explorer) Handle(event input.Event) {
	e.events = append(e.events, event)
	e.handleEvents()
}

// handleEvents reports whether any event could be handled.
func (e *Explorer) handleEvents() (handled bool) {
	for !e.mail.Holding(e.now) && len(e.events) > 0 && e.tab.Frame() != nil {
		event := e.events[0]
		e.events = slices.Delete(e.events, 0, 1)
		e.dispatch(event)
		handled = true
	}
	return handled
}

func (e *Explorer) dispatch(event input.Event) {
	if move, ok := event.(input.Move); ok {
		e.movePointer(move.To)
		return
	}
	e.dirty = true
	if e.isLeftOverRepeat(event) || e.dialog != nil && e.dialog.Handle(event) {
		return
	}
	switch event := event.(type) {
	case input.Key:
		e.pressKey(keyName(event.Name, event.Held), event.Repeat)
	case input.Text:
		for _, letter := range cmp.Or(event.Latin, event.Text) {
			e.pressKey(typedName(letter, event.Held), event.Repeat)
		}
	case input.Press:
		e.pressButton(event)
	case input.Release:
		e.releaseButton(event)
	case input.Wheel:
		e.tab.Viewport.Zoom(event.Notches, e.pointer, e.now)
	case input.Drop:
		e.closeDialog()
		e.open(catalog.File(event.Path, ""), e.replace)
	case input.Visibility:
		e.hidden = event.Hidden
	case input.Quit:
		e.quit()
	}
}

// isLeftOverRepeat reports a key that is still held from before a dialog opened or closed. If G
// is held it must not fill the prompt with g, and if Enter is held it must not answer the next one.
func (e *Explorer) isLeftOverRepeat(event input.Event) bool {
	var repeat bool
	switch event := event.(type) {
	case input.Key:
		repeat = event.Repeat
	case input.Text:
		repeat = event.Repeat
	default:
		return false
	}
	if !repeat {
		e.keyDialog = e.dialog
	}
	return e.keyDialog != e.dialog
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

// typedName goes by the Shift key, and not the letter's case, so that Caps Lock does no harm.
func typedName(letter rune, held input.Modifiers) string {
	switch {
	case held&input.Alt != 0 && (unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == ' '): // some layouts need Alt for punctuation
		return "Alt+" + typedName(letter, held&^input.Alt)
	case letter == ' ':
		return keyName(" ", held)
	case unicode.IsLetter(letter) && held&input.Shift != 0:
		return "Shift+" + string(unicode.ToUpper(letter))
	}
	return string(unicode.ToUpper(letter))
}

// pressKey carries out a key's command. Shift is ignored where it means nothing.
func (e *Explorer) pressKey(key string, repeat bool) {
	if runtime.GOOS == "darwin" && e.tab.Editor.Selection() != nil {
		key = strings.Replace(key, "Backspace", "Delete", 1) // as a Mac's keyboard calls it
	}
	c, known := commandsByKey()[key]
	if !known {
		c, known = commandsByKey()[strings.TrimPrefix(key, "Shift+")]
	}
	if known && (!repeat || c.repeats) {
		c.run(e)
	}
}
