package window

import (
	"fmt"
	"image"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render/input"
)

// Poll returns the next event, or nil if none is waiting.
func (w *Window) Poll() input.Event {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		if plain := w.translate(event); plain != nil {
			return plain
		}
	}
	return nil
}

func (w *Window) translate(event sdl.Event) input.Event {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		return input.Quit{}
	case *sdl.KeyboardEvent:
		return w.key(e)
	case *sdl.TextInputEvent:
		if w.held&input.Ctrl == 0 {
			return input.Text{Text: e.GetText(), Held: w.held}
		}
	case *sdl.MouseMotionEvent:
		return input.Move{To: w.pixel(e.X, e.Y)}
	case *sdl.MouseButtonEvent:
		// A drag goes on when the pointer leaves the window, where the system allows.
		_ = sdl.CaptureMouse(e.State == sdl.PRESSED)
		if e.State == sdl.PRESSED {
			return input.Press{Button: input.Button(e.Button), At: w.pixel(e.X, e.Y), Held: w.held}
		}
		return input.Release{Button: input.Button(e.Button), At: w.pixel(e.X, e.Y)}
	case *sdl.MouseWheelEvent:
		return input.Wheel{Notches: int(e.Y)}
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			return input.Drop{Path: e.File}
		}
	case *sdl.WindowEvent:
		switch e.Event {
		case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
			return input.Visibility{Hidden: true}
		case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_MAXIMIZED, sdl.WINDOWEVENT_SIZE_CHANGED:
			return input.Visibility{}
		}
	}
	return nil
}

func (w *Window) pixel(x, y int32) image.Point {
	density := w.density()
	return image.Pt(int(float64(x)*density), int(float64(y)*density))
}

var keyNames = map[sdl.Keycode]string{
	sdl.K_RETURN: "Enter", sdl.K_KP_ENTER: "Enter", sdl.K_ESCAPE: "Esc", sdl.K_TAB: "Tab",
	sdl.K_BACKSPACE: "Backspace", sdl.K_DELETE: "Delete",
	sdl.K_LEFT: "Left", sdl.K_RIGHT: "Right", sdl.K_UP: "Up", sdl.K_DOWN: "Down",
	sdl.K_HOME: "Home", sdl.K_END: "End", sdl.K_PAGEUP: "PageUp", sdl.K_PAGEDOWN: "PageDown",
}

// key keeps track of the modifiers itself. SDL's own record is of the latest
// event, which may be further down the queue.
func (w *Window) key(e *sdl.KeyboardEvent) input.Event {
	has := func(keys int) bool { return int(e.Keysym.Mod)&keys != 0 }
	w.held = 0
	if has(sdl.KMOD_SHIFT) {
		w.held |= input.Shift
	}
	// Windows reports AltGr, which types characters, as Ctrl and Alt.
	if has(sdl.KMOD_CTRL) && !has(sdl.KMOD_ALT) || runtime.GOOS == "darwin" && has(sdl.KMOD_GUI) {
		w.held |= input.Ctrl
	}

	code := e.Keysym.Sym
	place := e.Keysym.Scancode
	name := keyNames[code]
	switch {
	case code >= sdl.K_F1 && code <= sdl.K_F12:
		name = fmt.Sprint("F", code-sdl.K_F1+1)
	case name != "" || w.held&input.Ctrl == 0:
	case place >= sdl.SCANCODE_1 && place <= sdl.SCANCODE_9: // some layouts need Shift for digits
		name = fmt.Sprint(place - sdl.SCANCODE_1 + 1)
	case code >= ' ' && code <= '~':
		name = string(rune(code))
	case place >= sdl.SCANCODE_A && place <= sdl.SCANCODE_Z: // a layout without Latin letters
		name = string(rune('a' + place - sdl.SCANCODE_A))
	}
	if name == "" || e.State != sdl.PRESSED {
		return nil
	}
	return input.Key{Name: name, Held: w.held}
}
