#!/bin/sh
# Compiles and vets everything for macOS, with zig as the C compiler. Linking
# needs Apple's SDK, so that is left to a Mac.
set -eu

if ! command -v zig >/dev/null; then
	prefix=${XDG_CACHE_HOME:-$HOME/.cache}/sdllife/zig
	if [ ! -x "$prefix/bin/zig" ]; then
		command -v micromamba >/dev/null || {
			echo "This needs zig 0.15, or micromamba to install it from conda-forge." >&2
			exit 1
		}
		echo "zig is missing, so installing it from conda-forge in $prefix"
		micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge 'zig=0.15'
	fi
	PATH=$prefix/bin:$PATH
fi

unset LIBRARY_PATH C_INCLUDE_PATH
for pair in arm64:aarch64 amd64:x86_64; do
	echo "darwin/${pair%:*}"
	export GOOS=darwin GOARCH="${pair%:*}" CC="zig cc -target ${pair#*:}-macos"
	go list -tags "$STATIC_TAGS" -export -f '{{if not .Export}}not compiled: {{.ImportPath}}{{end}}' ./...
	go vet -tags "$STATIC_TAGS" ./...
done
