package window

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <locale.h>
#include <stdlib.h>

// Xlib is loaded at run time, as SDL loads it, so that the program starts without it.

typedef struct {
	void *visual;
	unsigned long id;
	int screen, depth, class;
	unsigned long masks[3];
	int colormap_size, bits_per_rgb;
} visual_info;

typedef struct {
	void *display;
	double dpi;           // the user's choice, or else the server's
	unsigned long visual; // one with 8 bits a colour, if the default has 10
} screen_facts;

static void *xlib;
#define CALL(result, name, parameters) ((result(*) parameters)dlsym(xlib, name))

static screen_facts ask_x11(void) {
	screen_facts facts = {0};
	xlib = dlopen("libX11.so.6", RTLD_LAZY);
	if (!xlib)
		return facts;
	CALL(int, "XInitThreads", (void))(); // SDL calls it too, and it must come before all else
	void *display = facts.display = CALL(void *, "XOpenDisplay", (char *))(NULL);
	if (!display)
		return facts;
	int screen = CALL(int, "XDefaultScreen", (void *))(display);

	char *chosen = CALL(char *, "XGetDefault", (void *, char *, char *))(display, "Xft", "dpi");
	int millimetres = CALL(int, "XDisplayWidthMM", (void *, int))(display, screen);
	if (chosen)
		facts.dpi = atof(chosen);
	else if (millimetres > 0)
		facts.dpi = 25.4 * CALL(int, "XDisplayWidth", (void *, int))(display, screen) / millimetres;

	if (CALL(int, "XDefaultDepth", (void *, int))(display, screen) == 30) {
		const int true_color = 4;
		visual_info info;
		for (int depth = 24; depth <= 32 && !facts.visual; depth += 8)
			if (CALL(int, "XMatchVisualInfo", (void *, int, int, int, visual_info *))(
					display, screen, depth, true_color, &info))
				facts.visual = info.id;
	}
	return facts;
}

static void close_x11(void *display) {
	if (display)
		CALL(int, "XCloseDisplay", (void *))(display);
}

// SDL converts a title to the locale's encoding, and drops it if that fails, as it does in the "C" locale.
static void use_utf8(void) {
	if (!setlocale(LC_CTYPE, "C.UTF-8"))
		setlocale(LC_CTYPE, "");
}
*/
import "C"

import (
	"math"
	"os"
	"strconv"
)

// prepareX11 sets Xlib up before SDL starts, and returns the X screen's scale, which SDL does not know.
// Call done once SDL has its own connection, because a server may reset when its last client leaves.
func prepareX11() (scale float64, done func()) {
	if os.Getenv("DISPLAY") == "" {
		return 1, func() {}
	}
	C.use_utf8()
	facts := C.ask_x11()
	const variable = "SDL_VIDEO_X11_VISUALID" // SDL cannot draw on a 30-bit window
	if facts.visual != 0 && os.Getenv(variable) == "" {
		_ = os.Setenv(variable, strconv.Itoa(int(facts.visual))) // it fails only for a bad name
	}
	const usualDPI, largest = 96, 8
	quarters := math.Floor(4*float64(facts.dpi)/usualDPI + 0.1)
	return min(max(quarters/4, 1), largest), func() { C.close_x11(facts.display) }
}
