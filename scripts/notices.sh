#!/bin/sh
# Usage: notices.sh SDL_FOLDER
# Prints the licences of all that is linked for GOOS and GOARCH. "make dist" sets it up.
set -eu

heading() { printf '\n\n======== %s ========\n\n' "$1"; }
folder() { go list -m -f '{{.Dir}}' "$1"; }

echo "sdllife includes the following software."
heading Go
cat "$(go env GOROOT)/LICENSE" 2>/dev/null || cat "$(folder golang.org/x/sys)/LICENSE" # the same text
heading SDL2
cat "$1/LICENSE.txt"
heading "The Go fonts"
cat "$(folder golang.org/x/image)/font/gofont/ttfs/README"
heading "The Roboto font and the Material Design icons, by Google"
cat "$(folder golang.org/x/exp/shiny)/materialdesign/icons/LICENSE"
go list -tags "$BASE_TAGS" -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' ./cmd/sdllife | sort -u |
	while read -r module; do
		heading "$module"
		find "$(folder "$module")" -maxdepth 1 -type f -iname 'licen[cs]e*' -exec cat {} +
	done
heading "The FreeType License, under which github.com/golang/freetype is used"
echo "This software is based in part on the work of the FreeType Team."
cat "$(folder github.com/golang/freetype)/licenses/ftl.txt"
if [ "$GOOS" = windows ]; then
	heading "The mingw-w64 runtime"
	cat /usr/share/doc/mingw-w64-common/copyright
fi
