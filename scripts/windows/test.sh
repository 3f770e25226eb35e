#!/bin/sh
# Runs the Windows program under Wine. "make test-windows" sets it up.
set -eu
scripts/need.sh wine xvfb xdotool
scripts/windows/build.sh bin/sdllife.exe

export WINEPREFIX="$PWD/.cache/wine" WINEDLLOVERRIDES='mscoree,mshtml=' WINEDEBUG=-all
trap 'wineserver --kill 2>/dev/null || true' EXIT
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -f "$library" ]; then
	DISPLAY='' wineboot --init >/dev/null 2>&1
	wineserver --wait
	# Go needs this library, which Wine 8 lacks.
	[ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" scripts/windows/bcryptprimitives.c -ladvapi32
fi
SDLLIFE_EXE=$PWD/bin/sdllife.exe go test -tags "$TAGS,wine" -count 1 -run Wine -v ./cmd/sdllife
