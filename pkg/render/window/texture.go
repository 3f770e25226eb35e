package window

/*
// Asks the current OpenGL context for GL_RENDERER, without linking to OpenGL.
static const char *gl_renderer(void *get_string) {
	return ((const char *(*)(unsigned int))get_string)(0x1F01);
}
*/
import "C"

import (
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render"
)

// A texture sends the canvas to the GPU, in one upload a frame.
type texture struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	canvas   *render.Canvas
}

// mayHaveGPU spares a machine with no GPU the time that starting OpenGL takes.
func mayHaveGPU() bool {
	return runtime.GOOS != "linux" || slices.ContainsFunc([]string{"/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg"}, func(pattern string) bool {
		devices, _ := filepath.Glob(pattern)
		return len(devices) > 0
	})
}

func newTexture(window *sdl.Window, vsync bool) (*texture, error) {
	flags := uint32(sdl.RENDERER_ACCELERATED)
	if vsync {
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
	return slices.ContainsFunc([]string{"llvmpipe", "softpipe", "software", "swrast", "gdi generic"}, func(name string) bool {
		return strings.Contains(device, name)
	})
}

func (t *texture) prepare(c *render.Canvas) (err error) {
	if size := t.size(); t.canvas == nil || t.canvas.Bounds().Max != size {
		if t.texture != nil {
			_ = t.texture.Destroy() // it fails only for a texture that is already gone
		}
		t.canvas = nil
		t.texture, err = t.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
		if err != nil {
			return err
		}
		t.canvas = render.NewCanvas(size.X, size.Y)
	}
	*c = *t.canvas
	return nil
}

func (t *texture) present() error {
	if err := t.texture.Update(nil, unsafe.Pointer(&t.canvas.Pix[0]), 4*t.canvas.Stride); err != nil {
		return err
	}
	if err := t.renderer.Copy(t.texture, nil, nil); err != nil {
		return err
	}
	t.renderer.Present()
	return nil
}

func (t *texture) reset() { t.canvas = nil }

func (t *texture) size() image.Point {
	width, height, _ := t.renderer.GetOutputSize()
	return image.Pt(max(int(width), 1), max(int(height), 1))
}

func (t *texture) name() string {
	info, _ := t.renderer.GetInfo()
	return info.Name
}

func (t *texture) close() { _ = t.renderer.Destroy() }
