#!/bin/sh
# Builds the program as "make build" does on Windows, with the bundled SDL and the Universal
# C Runtime of MSYS2's toolchain, and tests it under Wine. "make test-windows" sets it up.
set -eu
scripts/need.sh mingw xvfb xdotool

# Debian's compiler has both of Windows' C libraries, and chooses the older by these two means.
mkdir -p "$CACHE"
x86_64-w64-mingw32-gcc -dumpspecs | sed 's/-lmsvcrt/-lucrt/g' >"$CACHE/ucrt.specs"
(
	unset LIBRARY_PATH C_INCLUDE_PATH
	export GOOS=windows GOARCH=amd64 CC="x86_64-w64-mingw32-gcc -specs=$CACHE/ucrt.specs -D_UCRT"
	go vet -tags "$STATIC_TAGS,platforms" ./...
	go build -tags "$STATIC_TAGS" -o bin/sdllife.exe ./cmd/sdllife
)
scripts/windows/with-wine.sh go test -tags "$TAGS,platforms" -count 1 -run Wine -v ./cmd/sdllife
