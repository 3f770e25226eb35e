package gui

import (
	"image"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// The pointer belongs to the panels while it is over one, and to the tab otherwise. So a paste stays
// where it was while the pointer visits a menu or a button.

// movePointer asks for a new frame only if something on the screen reacts to the pointer.
func (e *Explorer) movePointer(to image.Point) {
	mouse := e.tab.Mouse
	e.pointer = to
	_, isOverPanel := e.targets.At(to)
	if mouse.Dragging() || e.tab.Editor.Floating() || len(e.targets) > 0 {
		e.dirty = true
	}
	menu, inMenu := e.dialog.(*panel.Menu)
	switch {
	case e.grab != nil:
		e.grab(to)
	case inMenu:
		menu.Hover(to)
	case mouse.Dragging() || !isOverPanel:
		mouse.Move(to)
	}
}

func (e *Explorer) pressButton(press input.Press) {
	e.pointer = press.At
	mouse := e.tab.Mouse
	if mouse.Dragging() {
		return
	}
	target, isOverPanel := e.currentTargets().At(press.At)
	if e.isStrayClick(press, target) {
		return
	}
	hadDialog := e.dialog != nil
	if hadDialog && !press.At.In(e.dialog.Bounds()) {
		e.pressOutsideDialog(press, target, isOverPanel)
	}
	switch {
	case isOverPanel && press.Button == input.Left:
		e.pressTarget(target)
	case isOverPanel, hadDialog && press.Button == input.Left:
	default:
		mouse.Move(press.At)
		mouse.Press(press.Button, press.Held)
	}
}

// A click is the latest press of the left button.
type click struct {
	at     image.Point
	time   time.Time
	dialog panel.Dialog // that was open then, or nil
}

// isStrayClick reports the second half of a double click, if the first has closed a dialog or asked for a confirmation.
// It would otherwise draw on the pattern that has just opened, or confirm what has not been read.
func (e *Explorer) isStrayClick(press input.Press, target panel.Target) bool {
	const longest = 500 * time.Millisecond
	if press.Button != input.Left {
		return false
	}
	last := e.lastClick
	e.lastClick = click{press.At, e.now, e.dialog}
	isNear := press.At.In(image.Rectangle{Min: last.at, Max: last.at}.Inset(-e.painter.Px(4)))
	return isNear && e.now.Sub(last.time) < longest && (target.Confirms || last.dialog != nil && last.dialog != e.dialog)
}

// pressOutsideDialog closes a menu at any press, and most other dialogs at a click on the cells.
func (e *Explorer) pressOutsideDialog(press input.Press, target panel.Target, isOverPanel bool) {
	switch e.dialog.(type) {
	case *panel.CaptionEditor: // which would lose what has been typed
	case *panel.Menu:
		if target.Name != "Menu" { // that button closes it by itself
			e.closeDialog()
		}
	default:
		if press.Button == input.Left && !isOverPanel {
			e.closeDialog()
		}
	}
}

func (e *Explorer) pressTarget(target panel.Target) {
	if target.Press != nil {
		target.Press()
	}
	if target.Drag != nil {
		e.grab = target.Drag
		e.grab(e.pointer)
	}
}

func (e *Explorer) releaseButton(release input.Release) {
	e.grab = nil
	isRightClick := e.tab.Mouse.Release(release.Button, release.At)
	if isRightClick && e.dialog == nil {
		e.showMenu(release.At)
	}
}
