#!/bin/sh
# Builds the program as "make build" does on Windows, with the bundled SDL and the Universal
# C Runtime of MSYS2's toolchain, and tests it under Wine. "make test-windows" sets it up.
set -eu
scripts/need.sh mingw xvfb xdotool

# Debian's compiler has both of Windows' C libraries, and asks for the older by name. Give it the newer under that name.
mkdir -p "$CACHE/ucrt"
ln -sf "$(x86_64-w64-mingw32-gcc -print-file-name=libucrt.a)" "$CACHE/ucrt/libmsvcrt.a"
(
	unset LIBRARY_PATH C_INCLUDE_PATH
	export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
	export CGO_CFLAGS="$CGO_CFLAGS -D_UCRT" CGO_LDFLAGS="-L$CACHE/ucrt"
	go vet -tags "$STATIC_TAGS,platforms" ./...
	go build -tags "$STATIC_TAGS" -o bin/sdllife.exe ./cmd/sdllife
)
scripts/windows/with-wine.sh go test -tags "$TAGS,platforms" -count 1 -run Wine -v ./cmd/sdllife
