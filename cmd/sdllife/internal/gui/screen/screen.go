// Package screen is what the program needs of a window. Only main knows of SDL,
// so everything else builds and is tested without cgo.
package screen

import (
	"errors"
	"image"

	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Surface shows frames and reports events.
type Surface interface {
	Size() image.Point
	Scale() float64
	Canvas() (*render.Canvas, error)
	Present() error
	Poll() input.Event
}

// A Desktop is what surrounds a window.
type Desktop interface {
	SetTitle(string)
	SetTyping(bool)
	Resize(image.Point)
	SetFullscreen(bool) error
	Clipboard() string
	SetClipboard(string) error
}

// A Window is an open window. See package window for what the methods mean.
type Window interface {
	Surface
	Desktop
	FillRect(image.Rectangle, render.Color) error
	RefreshRate() int
	Driver() string
	Renderer() string
	Close()
}

// Options describes a window to open.
type Options struct {
	Size          image.Point
	Fullscreen    bool
	Renderer      string // auto, accelerated or software
	VSync         bool
	Scale         float64
	GrowWithScale bool
	SuitScreen    bool
}

// ErrNoDisplay reports that a window cannot be opened, because there is no screen.
var ErrNoDisplay = errors.New("there is no display to open a window on")
