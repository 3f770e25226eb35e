package panel

import (
	"image"
	"time"

	"github.com/sdllife/sdllife/pkg/render/input"
)

// Handle offers a key to the dialog, and reports whether it has been used.
func (o *Overlay) Handle(event input.Event) bool {
	return o.isLeftOverRepeat(event) || o.Dialog != nil && o.Dialog.Handle(event)
}

// Scroll gives the wheel to what is under the pointer, or else to the dialog's last list.
// It reports whether the pointer is on a panel. The Targets must be up to date.
func (o *Overlay) Scroll(notches int) (taken bool) {
	const rowsInANotch = 3
	target, found := o.Targets.topmost(func(t Target) bool {
		return t.Scroll != nil && o.pointer.In(t.Box) && (o.Dialog == nil || t.Box.In(o.Dialog.Bounds()))
	})
	if !found && o.Dialog != nil {
		target, found = o.Targets.topmost(func(t Target) bool { return t.Scroll != nil && t.Box.In(o.Dialog.Bounds()) })
	}
	if found {
		target.Scroll(listHeight(o.painter, -rowsInANotch*notches))
	}
	_, isOverPanel := o.Targets.At(o.pointer)
	return isOverPanel || o.Dialog != nil
}

// isLeftOverRepeat reports a key that is still held from before a dialog opened or closed. If G
// is held it must not fill the prompt with g, and if Enter is held it must not answer the next one.
func (o *Overlay) isLeftOverRepeat(event input.Event) bool {
	isKey, repeats := KeyRepeat(event)
	if isKey && !repeats {
		o.keyDialog = o.Dialog
	}
	return isKey && o.keyDialog != o.Dialog
}

// KeyRepeat reports whether an event comes from a key, and whether it comes only because that is being held.
func KeyRepeat(event input.Event) (isKey, repeats bool) {
	switch event := event.(type) {
	case input.Key:
		return true, event.Repeat
	case input.Text:
		return true, event.Repeat
	}
	return false, false
}

// At returns where the pointer is.
func (o *Overlay) At() image.Point { return o.pointer }

// Move moves the pointer, and reports whether a panel has taken it.
func (o *Overlay) Move(to image.Point) (taken bool) {
	o.pointer = to
	menu, inMenu := o.Dialog.(*Menu)
	switch {
	case o.grab != nil:
		o.grab(to)
	case inMenu:
		menu.Hover(to)
	default:
		_, isOverPanel := o.Targets.At(to)
		return isOverPanel
	}
	return true
}

// Press takes a press of a button that was made at some time, and reports whether the panels have used it.
// The Targets must be up to date.
func (o *Overlay) Press(press input.Press, when time.Time) (used bool) {
	o.pointer = press.At
	target, isOverPanel := o.Targets.At(press.At)
	if o.isStrayClick(press, when, target) {
		return true
	}
	hadDialog := o.Dialog != nil
	if hadDialog && !press.At.In(o.Dialog.Bounds()) {
		o.pressOutsideDialog(press, target)
	}
	if press.Button != input.Left {
		return isOverPanel
	}
	if target.Press != nil {
		target.Press()
	}
	if target.Drag != nil {
		o.grab = target.Drag
		o.grab(o.pointer)
	}
	return isOverPanel || hadDialog
}

// Release lets go of any target that is being dragged.
func (o *Overlay) Release() { o.grab = nil }

// A click is the latest press of the left button.
type click struct {
	at     image.Point
	time   time.Time
	dialog Dialog // that was open then, or nil
}

// DoubleClickTime is the longest time between the two halves of a double click.
const DoubleClickTime = 500 * time.Millisecond

// isStrayClick reports the second half of a double click, if the first has closed a dialog or asked for a confirmation.
// It would otherwise draw on the pattern that has just opened, or confirm what has not been read.
func (o *Overlay) isStrayClick(press input.Press, when time.Time, target Target) bool {
	if press.Button != input.Left {
		return false
	}
	last := o.lastClick
	o.lastClick = click{press.At, when, o.Dialog}
	isNear := press.At.In(image.Rectangle{Min: last.at, Max: last.at}.Inset(-o.painter.Px(4)))
	isDouble := isNear && when.Sub(last.time) < DoubleClickTime
	return isDouble && (target.Confirms || last.dialog != nil && last.dialog != o.Dialog)
}

// pressOutsideDialog closes a menu at any press, and most other dialogs at a click.
func (o *Overlay) pressOutsideDialog(press input.Press, target Target) {
	switch o.Dialog.(type) {
	case *CaptionEditor: // which would lose what has been typed
	case *Menu:
		if target.Name != "Menu" { // that button closes it by itself
			o.Close(o.Dialog)
		}
	default:
		if press.Button == input.Left {
			o.Close(o.Dialog)
		}
	}
}
