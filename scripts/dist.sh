#!/bin/sh
# Builds the release archives: those of Linux and Windows on Debian, and those of
# both kinds of Mac on a Mac. "make dist" sets it up.
set -eu
unset LIBRARY_PATH C_INCLUDE_PATH
base_cflags=$CGO_CFLAGS

# begin OS ARCH COMPILER gets SDL for a system, and starts the folder of its archive.
begin() {
	export GOOS="$1" GOARCH="$2" CC="$3"
	sdl=$(scripts/build-sdl.sh)
	CGO_CFLAGS="$base_cflags -I$sdl/include -I$sdl/include/SDL2"
	# On Windows, SDL's flags would make this a program with no console.
	CGO_LDFLAGS=$("$sdl/bin/sdl2-config" --static-libs | sed 's/-mwindows//')
	export CGO_CFLAGS CGO_LDFLAGS

	name=sdllife-$VERSION-$GOOS-$GOARCH
	folder=dist/$name
	echo "Building $name"
	mkdir -p "$folder"
	cp -R README.md CHANGELOG.md LICENSE docs "$folder"
}

# build PROGRAM [LINKER_FLAGS]
build() {
	# In place of pkg-config, "true" gives go-sdl2 no flags for the system's SDL.
	PKG_CONFIG=true go build -trimpath -tags "$BASE_TAGS" -ldflags "-s -w $VERSION_FLAGS -extldflags '${2:-}'" \
		-o "$1" ./cmd/sdllife
	scripts/notices.sh "$sdl" >"$folder/NOTICES.txt"
}

pack() {
	case $GOOS in
	windows) (cd dist && zip -qr "$name.zip" "$name") ;;
	linux) tar -C dist --owner 0 --group 0 -czf "$folder.tar.gz" "$name" ;;
	darwin) tar -C dist -czf "$folder.tar.gz" "$name" ;;
	esac
	rm -r "$folder"
}

for_linux() {
	scripts/need.sh "$2"
	begin linux "$1" "$2"
	# The header is copied beside SDL, because Go's cache sees its name and not its text.
	cp scripts/linux/old-glibc.h "$sdl/include"
	CGO_CFLAGS="$CGO_CFLAGS -include old-glibc.h"
	"$CC" -O2 -fPIC -Wall -Wextra -Werror -c scripts/linux/old-glibc.c -o .cache/old-glibc.o
	# An old glibc finds the functions that have since moved only if their libraries are listed, and before libc.
	build "$folder/sdllife" ".cache/old-glibc.o -Wl,--no-as-needed -l:libpthread.so.0 -l:libdl.so.2"
	check_glibc "$folder/sdllife"

	cp -R .cache/assets/share "$folder"
	mkdir "$folder/scripts"
	cp scripts/search-*.sh "$folder/scripts"
	scripts/linux/deb.sh "$folder"
	pack
}

check_glibc() {
	too_new=$(readelf --wide --dyn-syms "$1" | grep -o '[^ ]*@GLIBC_[0-9.]*' |
		awk -F . -v most="${OLDEST_GLIBC#2.}" '$2 > most')
	[ -z "$too_new" ] || {
		printf 'glibc %s lacks these, so see scripts/linux/old-glibc.h:\n%s\n' "$OLDEST_GLIBC" "$too_new" >&2
		exit 1
	}
}

for_windows() {
	scripts/need.sh zip mingw
	begin windows amd64 x86_64-w64-mingw32-gcc
	x86_64-w64-mingw32-windres -I .cache/assets -I scripts/windows scripts/windows/sdllife.rc -o .cache/resources.o
	build "$folder/sdllife.exe" "-static .cache/resources.o"
	pack
}

for_macos() {
	begin darwin "$1" "clang -arch $2 -mmacosx-version-min=$OLDEST_MACOS"
	build "$folder/sdllife"
	scripts/macos/app.sh "$folder"
	codesign --force --sign - "$folder/sdllife.app"
	pack
}

scripts/need.sh shasum
rm -rf dist
if [ "$(uname)" = Darwin ]; then
	for_macos arm64 arm64
	for_macos amd64 x86_64
else
	for_linux amd64 x86_64-linux-gnu-gcc
	for_linux arm64 aarch64-linux-gnu-gcc
	for_windows
fi

cd dist
shasum -a 256 sdllife* | tee SHA256SUMS
