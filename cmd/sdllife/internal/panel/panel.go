// Package panel is what the window shows over the cells: dialogs, the bar, the
// population graph and messages.
//
// A panel knows nothing of tabs or documents. It is given the facts that it shows, and
// functions to call when the user has chosen something.
package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Host is all that a panel can reach of its window.
type Host interface {
	// Painter is for measuring at any time, and for drawing within Draw.
	Painter() *ui.Painter
	// Stage returns the part of the window that the bar leaves free.
	Stage() image.Rectangle
	Pointer() image.Point
	Clipboard() string
	// Close closes a dialog, if it is still the one that is open.
	Close(Dialog)
}

// A Dialog is a panel that gets the input first. Only one is open at a time.
type Dialog interface {
	Bounds() image.Rectangle
	// Handle reports whether it used the event.
	Handle(input.Event) bool
	Draw()
}

// scrolling returns the lines by which an event moves down a list.
func scrolling(event input.Event, page int) int {
	switch event := event.(type) {
	case input.Wheel:
		return -3 * event.Notches
	case input.Key:
		return map[string]int{"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page}[event.Name]
	}
	return 0
}
