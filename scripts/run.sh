#!/bin/sh
# Usage: run.sh PROGRAM [FLAG...]
# Opens the window. With no display, runs the same scene without one, and leaves a picture.
set -eu
program=$1
shift

if [ "$(uname)" = Linux ] && [ -n "${DISPLAY:-}" ]; then
	"$(dirname "$0")/need.sh" x11 || true
fi
# The program knows best whether there is a display, so ask it.
errors=$(mktemp)
trap 'rm -f "$errors" "$errors.status"' EXIT
echo 0 >"$errors.status"
{ { "$program" "$@" 2>&1 >&3 || echo $? >"$errors.status"; } | tee "$errors" >&2; } 3>&1
grep -q 'there is no display' "$errors" || exit "$(cat "$errors.status")"

# SDL's dummy driver takes all of the window's flags, and shows nothing.
echo "Running the same scene without a window, for three seconds."
SDL_VIDEODRIVER=dummy "$program" --frames 180 --screenshot sdllife.png --json "$@"
echo "The last frame is in sdllife.png, unless --screenshot named another file."
