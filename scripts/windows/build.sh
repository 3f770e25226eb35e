#!/bin/sh
# Usage: build.sh OUTPUT.exe
# Builds the Windows program with mingw-w64, with its icon and manifest. Make sets it up.
set -eu
scripts/need.sh mingw
unset LIBRARY_PATH C_INCLUDE_PATH

resources=.cache/assets/resources.o
x86_64-w64-mingw32-windres -I .cache/assets -I scripts/windows scripts/windows/sdllife.rc -O coff -o "$resources"
export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
go vet -tags "$STATIC_TAGS" ./...
go build -tags "$STATIC_TAGS" -ldflags "-s -w $GO_LDFLAGS -extldflags '-static \"$PWD/$resources\"'" -o "$1" ./cmd/sdllife
