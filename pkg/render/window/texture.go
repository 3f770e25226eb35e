package window

/*
// Asks the current OpenGL context for GL_RENDERER, without linking to OpenGL.
static const char *gl_renderer(void *get_string) {
	return ((const char *(*)(unsigned int))get_string)(0x1F01);
}
*/
import "C"

import (
	"cmp"
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render"
)

// A texture sends the canvas to the GPU. If the cells are left to an enlarger, it sends only what is painted over them.
type texture struct {
	enlarger
	patch sdl.Rect

	renderer *sdl.Renderer
	texture  *sdl.Texture
	canvas   *render.Canvas
}

// mayHaveGPU reports false if there is certainly no GPU. That spares the time that starting OpenGL takes.
func mayHaveGPU() bool {
	patterns := []string{"/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg"}
	return runtime.GOOS != "linux" || slices.ContainsFunc(patterns, func(pattern string) bool {
		devices, _ := filepath.Glob(pattern)
		return len(devices) > 0
	})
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
	getString := sdl.GLGetProcAddress("glGetString")
	if getString == nil {
		return false
	}
	device := strings.ToLower(C.GoString(C.gl_renderer(getString)))
	emulators := []string{"llvmpipe", "softpipe", "software", "swrast", "gdi generic"}
	return slices.ContainsFunc(emulators, func(name string) bool { return strings.Contains(device, name) })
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

func (t *texture) present() error {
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
	t.patch = sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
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
