package window

import (
	"cmp"
	"image"
	"math"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

// The three systems differ in how they tell of a dense display. On macOS and Wayland, SDL measures
// windows in logical pixels, and the canvas has more. On Windows and X11 it measures them in
// physical ones, and the scale is a setting of the user's.

// Scale returns the physical pixels across a logical one.
func (w *Window) Scale() float64 { return w.density() * cmp.Or(w.chosenScale, w.systemScale()) }

// density returns the canvas pixels across one of SDL's window coordinates.
func (w *Window) density() float64 {
	width, _ := w.window.GetSize()
	return float64(w.Size().X) / float64(max(width, 1))
}

// systemScale returns the user's setting for the window's display or, before there is a window, for the first.
func (w *Window) systemScale() float64 {
	if runtime.GOOS != "windows" {
		return cmp.Or(w.x11Scale, 1)
	}
	display := 0
	if w.window != nil {
		display, _ = w.window.GetDisplayIndex()
	}
	_, dpi, _, err := sdl.GetDisplayDPI(max(display, 0))
	if err != nil {
		return 1
	}
	return max(float64(dpi)/96, 1)
}

// firstSize returns the size to open the window at, in SDL's coordinates.
func (w *Window) firstSize(options Options) (width, height int32) {
	factor := 1.0
	switch {
	case options.GrowWithScale:
		factor = cmp.Or(options.Scale, w.systemScale())
	case runtime.GOOS == "windows":
		factor = w.systemScale()
	}
	width = int32(max(float64(options.Size.X)*factor, 1))
	height = int32(max(float64(options.Size.Y)*factor, 1))
	if !options.SuitScreen {
		return width, height
	}
	leastWidth, leastHeight := int32(600*factor), int32(400*factor)
	screen, err := sdl.GetDisplayUsableBounds(0)
	if err != nil {
		return max(width, leastWidth), max(height, leastHeight)
	}
	if options.Size == (image.Point{}) {
		height = max(screen.H*3/4, leastHeight)
		width = max(min(height*3/2, screen.W*9/10), leastWidth)
	}
	return min(width, screen.W), min(height, screen.H)
}

// Resize gives the canvas a size in physical pixels, or as near to that as the screen has room for.
func (w *Window) Resize(size image.Point) {
	width := int32(math.Ceil(float64(size.X) / w.density()))
	height := int32(math.Ceil(float64(size.Y) / w.density()))
	display, _ := w.window.GetDisplayIndex()
	if screen, err := sdl.GetDisplayUsableBounds(max(display, 0)); err == nil {
		width, height = min(width, screen.W), min(height, screen.H)
	}
	w.window.SetSize(width, height)
	w.window.SetPosition(sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED)
}

// followDisplayScale keeps the window's logical size when it has moved to a display with another scale.
func (w *Window) followDisplayScale() {
	before := w.lastScale
	w.lastScale = w.systemScale()
	if w.lastScale == before || w.window.GetFlags()&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MAXIMIZED) != 0 {
		return
	}
	x, y := w.window.GetPosition()
	width, height := w.window.GetSize()
	newWidth, newHeight := int32(float64(width)*w.lastScale/before), int32(float64(height)*w.lastScale/before)
	w.window.SetSize(newWidth, newHeight)
	// The window's middle decides which display it is on, and so must not move.
	w.window.SetPosition(x+(width-newWidth)/2, y+(height-newHeight)/2)
}
