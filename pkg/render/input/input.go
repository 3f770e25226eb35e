// Package input describes what a user does to a window, in plain values, so that
// a program can be driven and tested without one.
package input

import "image"

// An Event is one of the types in this package. Later releases may add more.
type Event interface{ event() }

// Modifiers is a set of held keys.
type Modifiers uint8

// The modifiers. On macOS, Cmd counts as Ctrl and Option as Alt.
const (
	Shift Modifiers = 1 << iota
	Ctrl
	Alt
)

// Key is the press of a key that types nothing, or of any key with Ctrl.
type Key struct {
	// Name is the key's lower-case character, or one of Enter, Esc, Backspace,
	// Delete, Tab, Left, Right, Up, Down, Home, End, PageUp, PageDown and F1 to F12.
	Name string
	Held Modifiers
	// Repeat says that the key is being held down, and was not pressed again.
	Repeat bool
}

// Text is what a key typed, in the user's keyboard layout.
type Text struct {
	Text string
	Held Modifiers
	// Repeat says that the key is being held down, and was not pressed again.
	Repeat bool
	// Latin is set if Text is a letter of another script. It is what the same key types on a US keyboard.
	Latin string
}

// A Button is a mouse button.
type Button uint8

// The buttons.
const (
	Left Button = iota + 1
	Middle
	Right
)

// Press is a mouse button going down. Like all positions, At is in canvas pixels.
type Press struct {
	Button Button
	At     image.Point
	Held   Modifiers
}

// Release is a mouse button coming up.
type Release struct {
	Button Button
	At     image.Point
}

// Move is the pointer moving.
type Move struct{ To image.Point }

// Wheel is the wheel turning, by notches away from the user.
type Wheel struct{ Notches int }

// Drop is a file being dropped on the window.
type Drop struct{ Path string }

// Visibility says that the window has been hidden, or must be drawn again.
type Visibility struct{ Hidden bool }

// Quit is a request to close the window.
type Quit struct{}

func (Key) event()        {}
func (Text) event()       {}
func (Press) event()      {}
func (Release) event()    {}
func (Move) event()       {}
func (Wheel) event()      {}
func (Drop) event()       {}
func (Visibility) event() {}
func (Quit) event()       {}
