#!/bin/sh
# Usage: with-wine.sh COMMAND...
# Sets up a private Wine, and runs a command that uses it.
set -eu
scripts/need.sh wine mingw

export WINEPREFIX="$PWD/.cache/wine" WINEDLLOVERRIDES='mscoree,mshtml=' WINEDEBUG=-all
trap 'wineserver --kill 2>/dev/null || true' EXIT
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -f "$library" ]; then
	mkdir -p "$WINEPREFIX"
	DISPLAY='' wineboot --init >/dev/null 2>&1
	wineserver --wait
	# Go needs this library, which Wine 8 lacks.
	[ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" scripts/windows/bcryptprimitives.c -ladvapi32
fi
"$@"
