package screen

import (
	"image"

	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// memory is a Window that nobody sees.
type memory struct {
	next, shown *render.Canvas
	clipboard   string
}

// InMemory returns an unseen window of a size. It has no events, and a clipboard of its own.
func InMemory(size image.Point) Window {
	return &memory{next: render.NewCanvas(size.X, size.Y), shown: render.NewCanvas(size.X, size.Y)}
}

// Present copies the frame, as a window system would.
func (m *memory) Present() error {
	copy(m.shown.Pix, m.next.Pix)
	return nil
}

func (m *memory) Resize(size image.Point) {
	m.next = render.NewCanvas(size.X, size.Y)
	m.shown = render.NewCanvas(size.X, size.Y)
}

func (m *memory) FillRect(r image.Rectangle, color render.Color) error {
	m.next.Fill(r, color)
	return nil
}

func (m *memory) SetClipboard(text string) error {
	m.clipboard = text
	return nil
}

func (m *memory) Size() image.Point               { return m.next.Bounds().Max }
func (m *memory) Scale() float64                  { return 1 }
func (m *memory) Canvas() (*render.Canvas, error) { return m.next, nil }
func (m *memory) Poll() input.Event               { return nil }
func (m *memory) SetTitle(string)                 {}
func (m *memory) SetTyping(bool)                  {}
func (m *memory) SetFullscreen(bool) error        { return nil }
func (m *memory) Clipboard() string               { return m.clipboard }
func (m *memory) RefreshRate() int                { return 60 }
func (m *memory) Driver() string                  { return "none" }
func (m *memory) Renderer() string                { return "off-screen" }
func (m *memory) Close()                          {}
