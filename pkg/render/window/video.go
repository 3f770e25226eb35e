package window

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// ErrNoDisplay reports that there is no screen to open a window on.
var ErrNoDisplay = errors.New("there is no display")

// Version returns the version of SDL in use.
func Version() string {
	var v sdl.Version
	sdl.GetVersion(&v)
	return fmt.Sprintf("%d.%d.%d", v.Major, v.Minor, v.Patch)
}

// crashesOnWayland reports whether SDL is too old for Wayland. The one that go-sdl2 bundles
// crashes there when the window grows or changes its scale.
func crashesOnWayland() bool {
	var v sdl.Version
	sdl.GetVersion(&v)
	return v.Major == 2 && v.Minor < 26
}

const (
	driverVariable     = "SDL_VIDEODRIVER"
	imitateFramebuffer = "SDL_FRAMEBUFFER_ACCELERATION"
)

// startVideo connects SDL to the display, and returns the scale of an X11 screen, or else 0.
// If it succeeds, the caller must call sdl.Quit.
func startVideo() (x11Scale float64, err error) {
	// Asked to look for a screen here, SDL's drivers would print complaints of their own.
	displays := os.ExpandEnv("$DISPLAY$WAYLAND_DISPLAY$XDG_RUNTIME_DIR$" + driverVariable)
	if runtime.GOOS == "linux" && !mayHaveGPU() && displays == "" {
		return 0, ErrNoDisplay
	}
	if crashesOnWayland() && strings.Contains(strings.ToLower(os.Getenv(driverVariable)), "wayland") {
		_ = os.Unsetenv(driverVariable) // left to itself, SDL tries X11 first
	}
	setHints()
	x11Scale, done := prepareX11()
	defer done()
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return 0, fmt.Errorf("%w (SDL says: %w)", ErrNoDisplay, err)
	}

	switch driver := videoDriver(); {
	case driver == "x11":
		return x11Scale, nil
	case driver == "wayland" && crashesOnWayland():
		sdl.Quit()
		return 0, fmt.Errorf("this program was built with SDL %s, which crashes on Wayland, and X11 is not running. "+
			"Install xwayland; or install libsdl2-dev 2.26 or later (SDL2-devel on Fedora), and build again", Version())
	case (driver == "offscreen" || driver == "dummy") && os.Getenv(driverVariable) == "":
		sdl.Quit() // newer SDL falls back to drawing nowhere, in silence
		return 0, ErrNoDisplay
	}
	return 0, nil
}

func setHints() {
	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1")
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
	sdl.SetHint("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
	// Where the system has a framebuffer, stop SDL from imitating one with OpenGL. SDL 2.0.12
	// decides as it starts, and would load a driver of 60 MB to do so.
	sdl.SetHint(imitateFramebuffer, "0")
	// Otherwise sdl2-compat measures Wayland windows in physical pixels, and at 2× opens them at half their size.
	sdl.SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", sdl.HINT_OVERRIDE)
}

func videoDriver() string {
	name, _ := sdl.GetCurrentVideoDriver()
	return name
}
