package explorer

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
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
