package window

import (
	"errors"
	"fmt"
	"os"
	"runtime"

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

// isOldSDL reports whether SDL is older than 2.26, as the one that go-sdl2 bundles is.
func isOldSDL() bool {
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
	x11Scale, done := prepareX11()
	defer done()
	if mayUseWayland() {
		err = startWaylandOrX11()
	} else {
		err = startDriver()
	}
	if err != nil || videoDriver() != "x11" {
		return 0, err
	}
	return x11Scale, nil
}

// startDriver starts the video driver that the environment names, or else the first that works.
func startDriver() error {
	setHints()
	chosen := os.Getenv(driverVariable)
	err := sdl.Init(sdl.INIT_VIDEO)
	// Newer SDL falls back to drawing nowhere, in silence.
	drawsNowhere := videoDriver() == "offscreen" || videoDriver() == "dummy"
	if err == nil && (chosen != "" || !drawsNowhere) {
		return nil
	}
	sdl.Quit()
	switch {
	case os.Getenv("DISPLAY") != "" && runtime.GOOS == "linux" && !canLoad("libXext.so.6"):
		return errors.New("a window on X11 needs libX11 and libXext. On Debian, install libx11-6 and libxext6")
	case chosen != "" && os.ExpandEnv("$DISPLAY$WAYLAND_DISPLAY") != "":
		return fmt.Errorf("%s is %q, but SDL says: %w", driverVariable, chosen, err)
	}
	return ErrNoDisplay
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

// canLoad reports whether a shared library is installed, with all that it depends on.
func canLoad(name string) bool {
	library := sdl.LoadObject(name)
	if library == 0 {
		return false
	}
	library.Unload()
	return true
}
