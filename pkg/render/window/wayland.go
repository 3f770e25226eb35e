package window

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// mayUseWayland reports whether there is a Wayland compositor that SDL is free to choose.
func mayUseWayland() bool {
	chosen := strings.ToLower(os.Getenv(driverVariable))
	if chosen != "" && !strings.Contains(chosen, "wayland") {
		return false
	}
	_, err := os.Stat(filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "wayland-0")) // the default of WAYLAND_DISPLAY
	return os.Getenv("WAYLAND_DISPLAY") != "" || err == nil
}

// startWaylandOrX11 is startDriver, except that it turns to X11 wherever SDL would crash on Wayland.
func startWaylandOrX11() error {
	obstacle := waylandObstacle()
	if obstacle == nil {
		if err := startDriver(); err != nil || videoDriver() != "wayland" {
			return err
		}
		// On Wayland, SDL shows even the software renderer's pixels through OpenGL.
		if sdl.GLLoadLibrary("") == nil {
			sdl.GLUnloadLibrary()
			return nil
		}
		sdl.Quit()
		obstacle = errors.New("a window on Wayland needs OpenGL. On Debian, install libegl1 and libgl1")
	}

	_ = os.Setenv(driverVariable, "x11") // it fails only for a bad name
	err := startDriver()
	if err != nil && os.Getenv("DISPLAY") == "" {
		return fmt.Errorf("%w; or install xwayland, for X11", obstacle)
	}
	return err
}

// waylandObstacle says what would make SDL crash on Wayland, as far as that can be known before it starts.
func waylandObstacle() error {
	if isOldSDL() {
		return fmt.Errorf("this program was built with SDL %s, which crashes on Wayland. Use a release's archive; "+
			"or install libsdl2-dev 2.26 or later, and build again", Version())
	}
	libraries := []string{"libwayland-egl.so.1", "libwayland-cursor.so.0", "libxkbcommon.so.0"}
	if missing := slices.DeleteFunc(libraries, canLoad); len(missing) > 0 {
		return fmt.Errorf("a window on Wayland needs %s. On Debian, install libwayland-egl1, "+
			"libwayland-cursor0 and libxkbcommon0", strings.Join(missing, " and "))
	}
	return nil
}
