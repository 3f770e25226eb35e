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
	SetFullscreen(bool) error
	Clipboard() string
	SetClipboard(string) error
}

// A Window is an open window. See package window for what the methods mean.
type Window interface {
	Surface
	Desktop
	Driver() string
	Renderer() string
	Close()
}

// Options describes a window to open.
type Options struct {
	Size       image.Point
	Fullscreen bool
	Renderer   string // auto, accelerated or software
	VSync      bool
}

// ErrNoDisplay reports that a window cannot be opened, because there is no screen.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Memory is a Window that nobody sees.
type Memory struct {
	Shown  *render.Canvas // the last frame presented
	Events []input.Event  // what Poll will return
	Title  string
	Full   bool
	Copied string
	next   *render.Canvas
}

// NewMemory returns an unseen window of a size.
func NewMemory(size image.Point) *Memory {
	return &Memory{Shown: render.NewCanvas(size.X, size.Y), next: render.NewCanvas(size.X, size.Y)}
}

// Present copies the frame, as a window system would.
func (m *Memory) Present() error {
	copy(m.Shown.Pix, m.next.Pix)
	return nil
}

// Poll takes the next of Events.
func (m *Memory) Poll() (event input.Event) {
	if len(m.Events) > 0 {
		event, m.Events = m.Events[0], m.Events[1:]
	}
	return event
}

func (m *Memory) Size() image.Point               { return m.next.Bounds().Max }
func (m *Memory) Scale() float64                  { return 1 }
func (m *Memory) Canvas() (*render.Canvas, error) { return m.next, nil }
func (m *Memory) SetTitle(title string)           { m.Title = title }
func (m *Memory) SetFullscreen(on bool) error     { m.Full = on; return nil }
func (m *Memory) Clipboard() string               { return m.Copied }
func (m *Memory) SetClipboard(text string) error  { m.Copied = text; return nil }
func (m *Memory) Driver() string                  { return "none" }
func (m *Memory) Renderer() string                { return "off-screen" }
func (m *Memory) Close()                          {}
