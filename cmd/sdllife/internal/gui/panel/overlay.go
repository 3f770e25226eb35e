package panel

import (
	"errors"
	"image"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// An Overlay is the Host of a window's panels.
// It keeps the open dialog, the message and the things that can be clicked.
type Overlay struct {
	Dialog  Dialog // or nil
	Message Message
	Targets Targets // as they were last drawn
	Now     time.Time
	// OnError, if it is not nil, is called for each error that is shown.
	OnError func(error)
	// Unwritten holds the errors of Fail, until the window sets it to nil.
	Unwritten error

	desktop screen.Desktop
	painter *ui.Painter
	layout  Layout

	onClose   func() // of the dialog, or nil
	keyDialog Dialog // the one that was open when the latest key went down

	pointer     image.Point
	hidePointer bool
	lastClick   click
	grab        func(image.Point) // takes the pointer while a target is dragged, or is nil
}

// NewOverlay returns an overlay with nothing on it.
func NewOverlay(desktop screen.Desktop, pointer image.Point) *Overlay {
	desktop.SetTyping(false)
	return &Overlay{desktop: desktop, pointer: pointer}
}

// SetLayout gives the overlay its painter and its layout.
func (o *Overlay) SetLayout(painter *ui.Painter, layout Layout) {
	o.painter = painter
	o.layout = layout
}

// Painter implements Host.
func (o *Overlay) Painter() *ui.Painter { return o.painter }

// Layout implements Host.
func (o *Overlay) Layout() Layout { return o.layout }

// Stage returns the part of the window that nothing covers.
func (o *Overlay) Stage() image.Rectangle { return o.layout.Stage }

// Offer implements Host. Only the part of the target that is drawn takes the mouse.
func (o *Overlay) Offer(target Target) {
	target.Box = target.Box.Intersect(o.painter.Clip())
	o.Targets = append(o.Targets, target)
}

// Clipboard implements Host.
func (o *Overlay) Clipboard() string { return o.desktop.Clipboard() }

// Pointer implements Host.
func (o *Overlay) Pointer() image.Point {
	if o.hidePointer {
		return image.Pt(-1, -1)
	}
	return o.pointer
}

// Say shows some lines for a while. With none, it takes the last message away.
func (o *Overlay) Say(lines ...string) { o.Message = NewMessage(strings.Join(lines, "\n"), o.Now) }

// Complain shows an error. One that is only a hint is shown as any message is.
func (o *Overlay) Complain(err error) {
	if _, isHint := errors.AsType[words.Hint](err); isHint {
		o.Say(words.Sentence(err))
		return
	}
	o.Message = NewError(err, o.Now)
	if o.OnError != nil {
		o.OnError(err)
	}
}

// Fail shows why a file could not be written, and keeps the error in case the window closes before it is read.
func (o *Overlay) Fail(err error) {
	o.Unwritten = errors.Join(o.Unwritten, err)
	o.Complain(err)
}

// Show opens a dialog in place of any other.
func (o *Overlay) Show(dialog Dialog) {
	o.Dismiss()
	o.Dialog = dialog
	switch dialog.(type) {
	case *Prompt, *Browser, *Picker, *CaptionEditor, *BoardDialog:
		o.desktop.SetTyping(true)
	}
}

// OnClose has a function called when the open dialog closes.
func (o *Overlay) OnClose(call func()) { o.onClose = call }

// Close implements Host.
func (o *Overlay) Close(dialog Dialog) {
	if o.Dialog != dialog {
		return
	}
	if o.onClose != nil {
		o.onClose()
	}
	o.Dialog = nil
	o.onClose = nil
	o.grab = nil
	o.desktop.SetTyping(false)
}

// CloseIf closes the open dialog if it is of some type, and reports whether it was.
func CloseIf[D Dialog](o *Overlay) bool {
	_, isOpen := o.Dialog.(D)
	if isOpen {
		o.Close(o.Dialog)
	}
	return isOpen
}

// Dismiss takes away any dialog and any message.
func (o *Overlay) Dismiss() {
	o.Close(o.Dialog)
	o.Say()
}

// BeginDrawing forgets the targets of the last frame.
// Under a dialog, and while cells are being dragged, no panel lights up under the pointer.
func (o *Overlay) BeginDrawing(isDragging bool) {
	o.Targets = o.Targets[:0]
	o.hidePointer = isDragging || o.Dialog != nil
}

// FinishDrawing draws what lies over all other panels: the dialog or a tip, and the message.
func (o *Overlay) FinishDrawing() {
	if o.Dialog != nil {
		o.hidePointer = false
		o.Dialog.Draw()
	} else if target, ok := o.Targets.At(o.Pointer()); ok && o.grab == nil {
		drawTip(o, target)
	}
	o.Message.Draw(o)
}
