package explorer

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/catalog"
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
	mouse := e.tab.Mouse
	if press, ok := event.(input.Press); ok {
		mouse.Move(press.At)
	}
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
		mouse.Release(event.Button, event.At)
	case input.Wheel:
		e.tab.Viewport.Zoom(event.Notches, mouse.Pointer(), e.now)
	case input.Drop:
		e.closeDialog()
		e.open(catalog.File(event.Path, ""))
	case input.Visibility:
		e.hidden = event.Hidden
	case input.Quit:
		e.quit = true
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

// movePointer asks for a new frame only if something on the screen reacts to the pointer.
func (e *Explorer) movePointer(to image.Point) {
	mouse := e.tab.Mouse
	if mouse.Dragging() || e.tab.Editor.Floating() || e.dialog != nil || e.inBar(mouse.Pointer()) || e.inBar(to) {
		e.dirty = true
	}
	mouse.Move(to)
}

func (e *Explorer) inBar(point image.Point) bool { return e.bar != nil && point.In(e.bar.Bounds()) }

func (e *Explorer) pressButton(press input.Press) {
	isClick := press.Button == input.Left && !e.tab.Mouse.Dragging()
	switch {
	case isClick && e.inBar(press.At):
		e.bar.Press(press.At)
	case isClick && e.dialog != nil:
		if !press.At.In(e.dialog.Bounds()) {
			e.closeDialog()
		}
	default:
		e.tab.Mouse.Press(press.Button, press.Held)
	}
}

// keyName spells a key as the table of commands does.
func keyName(name string, held input.Modifiers) string {
	switch {
	case held&input.Alt != 0:
		return "Alt+" + name
	case held&input.Ctrl == 0:
		return name
	case held&input.Shift != 0 && !unicode.IsDigit(rune(name[0])): // some keyboards need Shift for digits
		return "Ctrl+Shift+" + strings.ToUpper(name)
	}
	return "Ctrl+" + strings.ToUpper(name)
}

// typedName goes by the Shift key, and not the letter's case, so that Caps Lock does no harm.
func typedName(letter rune, held input.Modifiers) string {
	switch {
	case held&input.Alt != 0 && (unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == ' '): // some layouts need Alt for punctuation
		return "Alt+" + typedName(letter, held&^input.Alt)
	case letter == ' ':
		return "Space"
	case unicode.IsLetter(letter) && held&input.Shift != 0:
		return "Shift+" + string(unicode.ToUpper(letter))
	}
	return string(unicode.ToUpper(letter))
}

// pressKey carries out a key's command. Shift is ignored where it means nothing.
func (e *Explorer) pressKey(key string, repeat bool) {
	if key == "Backspace" && runtime.GOOS == "darwin" && e.tab.Editor.Selection() != nil {
		key = "Delete" // as a Mac's keyboard calls it
	}
	all := commands()
	for _, name := range []string{key, strings.TrimPrefix(key, "Shift+")} {
		if i := slices.IndexFunc(all, func(c command) bool { return slices.Contains(c.keys, name) }); i >= 0 {
			if !repeat || all[i].repeats {
				all[i].run(e)
			}
			return
		}
	}
}
