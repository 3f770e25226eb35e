#!/bin/sh
# Usage: prepare-sdl.sh system|static
# Makes sure that SDL2 can be compiled against and linked.
set -eu

if [ "$1" = system ]; then
	rm -rf "$SDL_STUBS"
	exec "$(dirname "$0")/need.sh" sdl
fi
[ "$(uname)" = Linux ] || exit 0

# The bundled SDL asks to be linked with libraries that it loads at run time
# anyway. Empty archives satisfy the linker, so nothing need be installed.
mkdir -p "$SDL_STUBS/lib"
for library in asound X11 Xext Xcursor Xinerama Xi Xrandr Xss Xxf86vm; do
	printf '!<arch>\n' >"$SDL_STUBS/lib/lib$library.a"
done

# Its headers name three X11 types, of which only the sizes matter here.
rm -rf "$SDL_STUBS/include"
if ! echo '#include <X11/Xlib.h>' | ${CC:-gcc} -E - >/dev/null 2>&1; then
	mkdir -p "$SDL_STUBS/include/X11"
	: >"$SDL_STUBS/include/X11/Xatom.h"
	cat >"$SDL_STUBS/include/X11/Xlib.h" <<-'HEADER'
		#pragma once
		typedef struct _XDisplay Display;
		typedef unsigned long Window;
		typedef union _XEvent { int type; long pad[24]; } XEvent;
	HEADER
fi
