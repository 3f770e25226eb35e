package window

import (
	"cmp"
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
	w.keyboard.closingTab = false
	return nil
}

func (w *Window) translate(event sdl.Event) input.Event {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		return w.keyboard.quit()
	case *sdl.KeyboardEvent:
		stillDown := sdl.GetKeyboardState()[e.Keysym.Scancode] != 0
		return w.keyboard.key(e, stillDown)
	case *sdl.TextInputEvent:
		return w.keyboard.text(e.GetText())
	case *sdl.TextEditingEvent:
		if e.GetText() != "" && w.keyboard.bypassInputMethod() {
			sdl.StopTextInput()
		}
	case *sdl.RenderEvent: // Direct3D has lost its textures, as it does behind the lock screen
		if t, ok := w.presenter.(*texture); ok {
			t.canvas = nil // so that prepare makes them afresh
		}
		return input.Visibility{}
	case *sdl.MouseMotionEvent:
		return input.Move{To: w.pixel(e.X, e.Y)}
	case *sdl.MouseButtonEvent:
		// A drag goes on when the pointer leaves the window, where the system allows.
		_ = sdl.CaptureMouse(e.State == sdl.PRESSED)
		if e.State == sdl.PRESSED {
			return input.Press{Button: input.Button(e.Button), At: w.pixel(e.X, e.Y), Held: w.keyboard.held}
		}
		return input.Release{Button: input.Button(e.Button), At: w.pixel(e.X, e.Y)}
	case *sdl.MouseWheelEvent:
		return w.wheel(e)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			return input.Drop{Path: e.File}
		}
	case *sdl.WindowEvent:
		switch e.Event {
		case sdl.WINDOWEVENT_FOCUS_GAINED:
			w.keyboard.focusTime = e.Timestamp
		case sdl.WINDOWEVENT_MOVED:
			w.followDisplayScale()
		case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
			return input.Visibility{Hidden: true}
		case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_RESTORED,
			sdl.WINDOWEVENT_MAXIMIZED, sdl.WINDOWEVENT_SIZE_CHANGED:
			return input.Visibility{}
		}
	}
	return nil
}

// wheel translates a turn of the wheel, and ignores sideways scrolling. On macOS, an old SDL rounds every small
// move on a trackpad up to a whole notch, so there notches are passed on no faster than a wheel turns.
func (w *Window) wheel(e *sdl.MouseWheelEvent) input.Event {
	const notchTime = 70 // milliseconds
	switch {
	case e.Y == 0:
		return nil
	case runtime.GOOS != "darwin" || !isOldSDL():
		return input.Wheel{Notches: int(e.Y)}
	case e.Timestamp-w.lastNotch < notchTime:
		return nil
	}
	w.lastNotch = e.Timestamp
	return input.Wheel{Notches: cmp.Compare(e.Y, 0)}
}

// SetTyping says whether the user is typing text, as is assumed at first, or pressing keys as
// commands. An input method, such as those for Chinese and Japanese, is kept from swallowing commands.
func (w *Window) SetTyping(typing bool) {
	w.keyboard.commands = !typing
	if typing && w.keyboard.bypassing {
		w.keyboard.bypassing = false
		sdl.StartTextInput()
	}
}

func (w *Window) pixel(x, y int32) image.Point {
	density := w.density()
	return image.Pt(int(float64(x)*density), int(float64(y)*density))
}
