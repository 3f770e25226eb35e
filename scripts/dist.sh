#!/bin/sh
# Builds the release archives: Linux and Windows on Linux, and both kinds of Mac
# on a Mac. "make dist" sets it up.
set -eu

# notices prints the licences of all that is linked for GOOS and GOARCH.
notices() {
	heading() { printf '\n\n======== %s ========\n\n' "$1"; }
	folder() { go list -m -f '{{.Dir}}' "$1"; }
	echo "sdllife includes the following software."
	heading Go
	cat "$(go env GOROOT)/LICENSE" 2>/dev/null || cat "$(folder golang.org/x/sys)/LICENSE" # the same text
	heading SDL2
	sed '/\*\//q' "$(folder github.com/veandco/go-sdl2)/_libs/include/SDL2/SDL.h" | sed '1d;$d'
	heading "The Go fonts"
	cat "$(folder golang.org/x/image)/font/gofont/ttfs/README"
	heading "The Roboto font and the Material Design icons, by Google"
	cat "$(folder golang.org/x/exp/shiny)/materialdesign/icons/LICENSE"
	go list -tags "$STATIC_TAGS" -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' ./cmd/sdllife | sort -u |
		while read -r module; do
			heading "$module"
			find "$(folder "$module")" -maxdepth 1 -type f -iname 'licen[cs]e*' -exec cat {} +
		done
	heading "The FreeType License, under which github.com/golang/freetype is used"
	echo "This software is based in part on the work of the FreeType Team."
	cat "$(folder github.com/golang/freetype)/licenses/ftl.txt"
	if [ "$GOOS" = windows ]; then
		heading "The mingw-w64 runtime"
		cat /usr/share/doc/mingw-w64-common/copyright 2>/dev/null || cat /usr/share/licenses/mingw*crt/*
	fi
}

# begin starts the folder of an archive.
begin() {
	export GOOS="$1" GOARCH="$2"
	name=sdllife-$VERSION-$1-$2
	mkdir -p "dist/$name"
	cp -R README.md CHANGELOG.md LICENSE docs "dist/$name"
	notices >"dist/$name/NOTICES.txt"
}

build() { go build -tags "$STATIC_TAGS" -ldflags "-s -w $GO_LDFLAGS" -o "$1" ./cmd/sdllife; }

pack() {
	case $GOOS in
	windows) (cd dist && zip -qr "$name.zip" "$name") ;;
	*) tar -C dist -czf "dist/$name.tar.gz" "$name" ;;
	esac
	rm -r "dist/$name"
}

rm -rf dist
if [ "$(uname)" = Darwin ]; then
	# Otherwise the program would refuse any system older than the one that built it. Go needs 12.
	export MACOSX_DEPLOYMENT_TARGET=12.0
	export CGO_CFLAGS="$CGO_CFLAGS -mmacosx-version-min=12.0" CGO_LDFLAGS="-O2 -g -mmacosx-version-min=12.0"
	for arch in arm64 amd64; do
		begin darwin $arch
		contents=dist/$name/sdllife.app/Contents
		mkdir -p "$contents/MacOS" "$contents/Resources"
		build "$contents/MacOS/sdllife"
		cp .cache/assets/sdllife.icns "$contents/Resources"
		sed "s/@VERSION@/${VERSION#v}/" scripts/Info.plist >"$contents/Info.plist"
		codesign --force --sign - "dist/$name/sdllife.app"
		ln -s sdllife.app/Contents/MacOS/sdllife "dist/$name/sdllife"
		pack
	done
else
	scripts/need.sh zip mingw # its licence is among the notices
	begin linux amd64
	build "dist/$name/sdllife"
	cp -R .cache/assets/share "dist/$name"
	mkdir "dist/$name/scripts"
	cp scripts/search-*.sh "dist/$name/scripts"
	pack
	begin windows amd64
	scripts/windows/build.sh "dist/$name/sdllife.exe"
	pack
fi

cd dist
{ sha256sum sdllife-* 2>/dev/null || shasum -a 256 sdllife-*; } >SHA256SUMS
cat SHA256SUMS
