package window

/*
// Asks the current OpenGL context for GL_RENDERER, without linking to OpenGL.
static const char *gl_renderer(void *get_string) {
	return ((const char *(*)(unsigned int))get_string)(0x1F01);
}
*/
import "C"

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// GPU returns the OpenGL driver's name for its device, or "" if there is no OpenGL. Emulated means that the device
// is the CPU. It loads the driver, which is slow and stays in memory. No window may be open.
func GPU() (name string, emulated bool) {
	if _, err := startVideo(); err != nil {
		return "", false
	}
	defer sdl.Quit()
	hidden, err := sdl.CreateWindow("", 0, 0, 16, 16, sdl.WINDOW_HIDDEN|sdl.WINDOW_OPENGL)
	if err != nil {
		return "", false
	}
	context, err := hidden.GLCreateContext()
	if err != nil {
		return "", false
	}
	defer sdl.GLDeleteContext(context)
	name = currentDevice()
	return name, isEmulator(name)
}

// currentDevice names the device of the current OpenGL context.
func currentDevice() string {
	getString := sdl.GLGetProcAddress("glGetString")
	if getString == nil {
		return ""
	}
	return C.GoString(C.gl_renderer(getString))
}

func isEmulator(device string) bool {
	device = strings.ToLower(device)
	emulators := []string{"llvmpipe", "softpipe", "software", "swrast", "gdi generic", "basic render"}
	return slices.ContainsFunc(emulators, func(name string) bool { return strings.Contains(device, name) })
}

// mayHaveGPU reports false if there is certainly no GPU. That spares the time that starting OpenGL takes.
func mayHaveGPU() bool {
	patterns := []string{"/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg"}
	return runtime.GOOS != "linux" || slices.ContainsFunc(patterns, func(pattern string) bool {
		devices, _ := filepath.Glob(pattern)
		return len(devices) > 0
	})
}
