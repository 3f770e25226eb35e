#!/bin/sh
# Makes the empty archives that linking the bundled SDL2 on Linux needs.
set -eu
mkdir -p "$1"
for library in asound X11 Xext Xcursor Xinerama Xi Xrandr Xss Xxf86vm; do
	[ -f "$1/lib$library.a" ] || printf '!<arch>\n' >"$1/lib$library.a"
done
