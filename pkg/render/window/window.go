// Package window shows a canvas in an SDL2 window, and reports what the user
// does there. It is the only package that uses SDL, and keeps to the API of SDL 2.0.12.
//
// Everything here must be called from the program's main goroutine, which
// importing the package ties to the main thread. One window can be open at a time.
package window

import (
	"errors"
	"fmt"
	"image"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render"
)

func init() { runtime.LockOSThread() }

// A Renderer is a way of getting pixels to the screen.
type Renderer uint8

// The renderers.
const (
	Auto        Renderer = iota // Accelerated if there is a real GPU, else Software
	Accelerated                 // a texture on the GPU
	Software                    // the window's own memory
)

// Options describes a window to open.
type Options struct {
	Title      string
	Size       image.Point // in logical pixels, except on X11
	Fullscreen bool
	Renderer   Renderer
	// VSync makes Present wait for the display. Without a GPU it waits by the clock.
	VSync bool
	Icon  *image.NRGBA // may be nil
	// Scale, if it is not 0, replaces the user's setting for the size of text. GrowWithScale
	// multiplies Size by whichever is in use, on X11 too.
	Scale         float64
	GrowWithScale bool
	// SuitScreen keeps the window small enough for the screen. If Size is zero, the window takes most of the screen.
	SuitScreen bool
}

// A Window is a resizable window with a canvas.
type Window struct {
	window    *sdl.Window
	presenter presenter
	canvas    render.Canvas
	keyboard  keyboard
	lastNotch uint32 // when the wheel last turned, by SDL's clock

	chosenScale, x11Scale, lastScale float64

	refresh     time.Duration // if not 0, Present keeps to this pace
	nextRefresh time.Time
}

// A presenter implements one kind of Renderer.
type presenter interface {
	// prepare points a canvas at memory of the window's present size.
	prepare(*render.Canvas) error
	fillRect(image.Rectangle, render.Color) error
	present() error
	size() image.Point
	name() string
	close()
}

// Open opens a window.
func Open(options Options) (*Window, error) {
	x11Scale, err := startVideo()
	if err != nil {
		return nil, err
	}
	w := &Window{chosenScale: options.Scale, x11Scale: x11Scale}
	w.keyboard.mac = runtime.GOOS == "darwin"
	if err := w.start(options); err != nil {
		w.Close()
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	w.show(options)
	return w, nil
}

func (w *Window) start(options Options) error {
	if options.Renderer == Accelerated || options.Renderer == Auto && mayHaveGPU() {
		if err := w.create(options); err != nil {
			return err
		}
		texture, err := newTexture(w.window, options)
		switch {
		case err == nil && (options.Renderer == Accelerated || !texture.emulated()):
			w.presenter = texture
			return nil
		case err == nil:
			texture.close()
		case options.Renderer == Accelerated:
			return fmt.Errorf("there is no accelerated renderer: %w", err)
		}
		_ = w.window.Destroy() // it has been set up for a GPU, so start again
	}

	if driver := w.Driver(); driver != "x11" && driver != "windows" { // only those have a framebuffer
		sdl.SetHint(imitateFramebuffer, "1")
	}
	if err := w.create(options); err != nil {
		return err
	}
	w.presenter = &surface{window: w.window}
	if options.VSync {
		w.refresh = time.Second / time.Duration(w.RefreshRate())
	}
	return nil
}

func (w *Window) create(options Options) (err error) {
	flags := uint32(sdl.WINDOW_HIDDEN | sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	w.window = nil
	width, height := w.firstSize(options)
	const centred = sdl.WINDOWPOS_CENTERED
	w.window, err = sdl.CreateWindow(options.Title, centred, centred, width, height, flags)
	w.lastScale = w.systemScale()
	return err
}

func (w *Window) show(options Options) {
	if icon := options.Icon; icon != nil {
		width, height := int32(icon.Rect.Dx()), int32(icon.Rect.Dy())
		if s, err := sdl.CreateRGBSurfaceWithFormat(0, width, height, 32, uint32(sdl.PIXELFORMAT_RGBA32)); err == nil {
			copy(s.Pixels(), icon.Pix)
			w.window.SetIcon(s)
			s.Free()
		}
	}
	w.window.Show()
	if options.Fullscreen {
		_ = w.SetFullscreen(true) // a window will do if the screen refuses
	}
}

// Close closes the window. Its canvas must not be used again.
func (w *Window) Close() {
	if w.presenter != nil {
		w.presenter.close()
	}
	sdl.Quit()
}

// Size returns the size of the canvas, in physical pixels.
func (w *Window) Size() image.Point { return w.presenter.size() }

// RefreshRate returns the frames a second that the window's display shows, or 60 if that is not known.
func (w *Window) RefreshRate() int {
	display, _ := w.window.GetDisplayIndex()
	mode, err := sdl.GetCurrentDisplayMode(max(display, 0))
	if err != nil || mode.RefreshRate <= 0 {
		return 60
	}
	return int(mode.RefreshRate)
}

// Canvas returns the pixels for the next frame. They are valid until the next call of Present or Poll.
// With no GPU they still hold the last frame, unless the size has changed.
// With one they are undefined: use the canvas's methods, and not its Pix.
func (w *Window) Canvas() (*render.Canvas, error) { return &w.canvas, w.presenter.prepare(&w.canvas) }

// FillRect has SDL paint an opaque rectangle, as a simple program does for each of its cells. It is far slower than
// the canvas. Call Canvas first, and then draw the whole frame either on that or with FillRect.
func (w *Window) FillRect(r image.Rectangle, color render.Color) error {
	return w.presenter.fillRect(r, color)
}

func sdlRect(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}

// Present shows the frame.
func (w *Window) Present() error {
	if w.refresh > 0 {
		time.Sleep(time.Until(w.nextRefresh))
		w.nextRefresh = w.nextRefresh.Add(w.refresh)
		if time.Until(w.nextRefresh) < 0 {
			w.nextRefresh = time.Now().Add(w.refresh)
		}
	}
	return w.presenter.present()
}

// Driver names SDL's video driver.
func (w *Window) Driver() string { return videoDriver() }

// Renderer names the renderer in use: software, or SDL's name for an accelerated one.
func (w *Window) Renderer() string { return w.presenter.name() }

// SetTitle changes the title.
func (w *Window) SetTitle(title string) { w.window.SetTitle(title) }

// SetFullscreen makes the window fill the screen, or restores it.
func (w *Window) SetFullscreen(on bool) error {
	if on {
		return w.window.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP)
	}
	return w.window.SetFullscreen(0)
}

// Clipboard returns the text on the system's clipboard. On X11, text of several
// megabytes may come back empty.
func (w *Window) Clipboard() string {
	text, _ := sdl.GetClipboardText() // an empty clipboard is reported as an error too
	return text
}

// SetClipboard puts text on the system's clipboard. On X11 it refuses text of about 16 MiB or more.
func (w *Window) SetClipboard(text string) error {
	const longestOnX11 = 16<<20 - 1024 // Xlib would end the process
	if len(text) > longestOnX11 && w.Driver() == "x11" {
		return errors.New("the text is too long for X11's clipboard")
	}
	return sdl.SetClipboardText(text)
}
