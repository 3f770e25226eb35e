package gui

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A panelHost is the little that panels can reach of the explorer.
type panelHost struct{ e *Explorer }

func (h panelHost) Painter() *ui.Painter      { return h.e.painter }
func (h panelHost) Stage() image.Rectangle    { return h.e.stage() }
func (h panelHost) Offer(target panel.Target) { h.e.targets = append(h.e.targets, target) }
func (h panelHost) Clipboard() string         { return h.e.options.Window.Clipboard() }

// Pointer is off the window while cells are being dragged, so that nothing lights up under it.
func (h panelHost) Pointer() image.Point {
	if h.e.tab.Mouse.Dragging() {
		return image.Pt(-1, -1)
	}
	return h.e.pointer
}

func (h panelHost) Close(dialog panel.Dialog) {
	if h.e.dialog == dialog {
		h.e.closeDialog()
	}
}

// show opens a dialog in place of any other.
func (e *Explorer) show(dialog panel.Dialog) {
	e.closeDialog()
	e.dialog = dialog
	switch dialog.(type) {
	case *panel.Prompt, *panel.Browser, *panel.Picker, *panel.CaptionEditor:
		e.options.Window.SetTyping(true)
	}
	e.Say()
}

func (e *Explorer) closeDialog() {
	if e.onClose != nil {
		e.onClose()
	}
	e.dialog = nil
	e.onClose = nil
	e.grab = nil
	e.options.Window.SetTyping(false)
}

func (e *Explorer) toggleHelp() {
	if _, open := e.dialog.(*panel.Help); open {
		e.closeDialog()
		return
	}
	e.show(panel.NewHelp(panelHost{e}, Help()))
}
