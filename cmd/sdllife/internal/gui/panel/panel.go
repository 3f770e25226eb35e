// Package panel is what the window shows over the cells: the top bar, the rail, the transport,
// Info, dialogs and messages. They are built of a few widgets: buttons, sliders, lists and frames.
//
// A panel knows nothing of tabs or documents. It is given the facts that it shows, and
// functions to call when the user has chosen something.
package panel

import (
	"image"
	"runtime"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Host is all that a panel can reach of its window.
type Host interface {
	// Painter is for measuring at any time, and for drawing within Draw.
	Painter() *ui.Painter
	Layout() Layout
	Pointer() image.Point
	Clipboard() string
	// Offer is called within Draw, for each thing that can be clicked.
	Offer(Target)
	// Close closes a dialog, if it is still the one that is open.
	Close(Dialog)
}

// A Dialog is a panel that gets the input first. Only one is open at a time.
type Dialog interface {
	Bounds() image.Rectangle
	// Handle takes a key, and reports whether it used it.
	Handle(input.Event) bool
	Draw()
}

// isForWindow reports the events that a dialog leaves to the window, although it takes all typing.
func isForWindow(event input.Event) bool {
	switch event := event.(type) {
	case input.Key:
		return slices.Contains([]string{"Esc", "q", "F11", "F12"}, event.Name)
	case input.Text:
		return false
	}
	return true
}

// KeyText spells keys as this system's keyboards label them.
func KeyText(keys string) string {
	if runtime.GOOS == "darwin" {
		return strings.NewReplacer("Ctrl+Tab", "Ctrl+Tab", "Ctrl", "Cmd", "Alt", "Option").Replace(keys)
	}
	return keys
}
