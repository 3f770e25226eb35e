package window

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render"
)

// A texture sends the canvas to the GPU. If the cells are left to an enlarger, it sends only what is painted over them.
type texture struct {
	enlarger
	patch  sdl.Rect
	filled bool // this frame is made of rectangles, and not of the canvas

	renderer *sdl.Renderer
	texture  *sdl.Texture
	canvas   *render.Canvas
}

func newTexture(window *sdl.Window, options Options) (*texture, error) {
	flags := uint32(sdl.RENDERER_ACCELERATED)
	if options.VSync {
		flags |= sdl.RENDERER_PRESENTVSYNC
	}
	renderer, err := sdl.CreateRenderer(window, -1, flags)
	return &texture{renderer: renderer}, err
}

// emulated reports whether OpenGL runs on the CPU, which is several times slower than not using it.
func (t *texture) emulated() bool {
	if !strings.HasPrefix(t.name(), "opengl") {
		return t.name() == "software"
	}
	return isEmulator(currentDevice())
}

func (t *texture) prepare(c *render.Canvas) error {
	if size := t.size(); t.canvas == nil || t.canvas.Bounds().Max != size {
		if err := t.resize(size); err != nil {
			return err
		}
	}
	*c = *t.canvas
	t.frame.Active = false
	if t.cells != nil && t.wide != nil {
		c.Frame = &t.frame
	}
	return nil
}

func (t *texture) resize(size image.Point) (err error) {
	for _, old := range []*sdl.Texture{t.texture, t.cells, t.wide} {
		if old != nil {
			_ = old.Destroy() // it fails only for a texture that is already gone
		}
	}
	create := func(access int) (*sdl.Texture, error) {
		return t.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, access, int32(size.X), int32(size.Y))
	}
	t.canvas = nil
	t.texture, err = create(sdl.TEXTUREACCESS_STREAMING)
	// If the GPU cannot make these two, the CPU enlarges the cells.
	t.cells, _ = create(sdl.TEXTUREACCESS_STREAMING)
	t.wide, _ = create(sdl.TEXTUREACCESS_TARGET)
	if err == nil {
		t.canvas = render.NewCanvas(size.X, size.Y)
	}
	return err
}

func (t *texture) fillRect(r image.Rectangle, color render.Color) error {
	t.filled = true
	err := t.renderer.SetDrawColor(uint8(color>>16), uint8(color>>8), uint8(color), 255)
	return cmp.Or(err, t.renderer.FillRect(t.rectOf(r)))
}

func (t *texture) present() error {
	if t.filled {
		t.filled = false
		t.renderer.Present()
		return nil
	}
	patches := slices.Values([]image.Rectangle{t.canvas.Bounds()})
	if t.frame.Active {
		if err := t.enlarge(t.renderer); err != nil {
			return err
		}
		patches = t.frame.Patches()
	}
	var err error
	for r := range patches { // all are sent before any is drawn, or each would wait for the last
		pixels := unsafe.Pointer(&t.canvas.Pix[r.Min.Y*t.canvas.Stride+r.Min.X])
		err = cmp.Or(err, t.texture.Update(t.rectOf(r), pixels, 4*t.canvas.Stride))
	}
	for r := range patches {
		err = cmp.Or(err, t.renderer.Copy(t.texture, t.rectOf(r), t.rectOf(r)))
	}
	t.renderer.Present()
	return err
}

func (t *texture) rectOf(r image.Rectangle) *sdl.Rect {
	t.patch = sdlRect(r)
	return &t.patch
}

func (t *texture) size() image.Point {
	width, height, _ := t.renderer.GetOutputSize()
	return image.Pt(max(int(width), 1), max(int(height), 1))
}

func (t *texture) name() string {
	info, _ := t.renderer.GetInfo()
	return info.Name
}

func (t *texture) close() { _ = t.renderer.Destroy() }
