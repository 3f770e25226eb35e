#!/bin/sh
# Vets everything for macOS, links the program with the bundled SDL, and inspects the app.
# Zig supplies macOS's C headers. With no Apple SDK the result is not fit to release. "make check-macos" sets it up.
set -eu
scripts/need.sh clang lld llvm libplist-utils
unset LIBRARY_PATH C_INCLUDE_PATH

if ! command -v zig >/dev/null; then
	if [ ! -x "$CACHE/zig/bin/zig" ]; then
		command -v micromamba >/dev/null || {
			echo "This needs zig 0.15, or micromamba to install it from conda-forge." >&2
			exit 1
		}
		echo "zig is missing, so installing it from conda-forge in $CACHE/zig"
		micromamba create --quiet --yes --prefix "$CACHE/zig" --channel conda-forge 'zig=0.15'
	fi
	PATH=$PATH:$CACHE/zig/bin
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# stub FILE INSTALL_NAME stands in for a library of the system's. It has only a name, so symbols are found at run time.
stub() {
	mkdir -p "$(dirname "$work/sdk/$1")"
	printf -- '--- !tapi-tbd\ntbd-version: 4\ntargets: [arm64-macos, x86_64-macos]\ninstall-name: %s\n...\n' "$2" \
		>"$work/sdk/$1.tbd"
}
for library in System m pthread; do
	stub "usr/lib/lib$library" /usr/lib/libSystem.B.dylib
done
for library in iconv.2 objc.A resolv.9; do
	stub "usr/lib/lib${library%.*}" "/usr/lib/lib$library.dylib"
done
for name in AudioToolbox Carbon Cocoa CoreAudio CoreFoundation CoreVideo ForceFeedback IOKit Metal OpenGL; do
	framework=System/Library/Frameworks/$name.framework/$name
	stub "$framework" "/$framework"
done

# expect WHAT PATTERN COMMAND... fails unless a command prints a line that matches.
expect() {
	what=$1 pattern=$2
	shift 2
	"$@" | grep -Eq "$pattern" || fail "darwin/$GOARCH lacks $what"
}

fail() {
	echo "$1" >&2
	exit 1
}

inspect() {
	program=$1/Contents/MacOS/sdllife
	expect "its processor" "file format mach-o.* $2" llvm-objdump --section-headers "$program"
	expect "its oldest system" "minos $OLDEST_MACOS" llvm-objdump --private-headers "$program"
	expect "a signature" LC_CODE_SIGNATURE llvm-objdump --private-headers "$program"
	expect "the mark of Objective-C code" __objc_imageinfo llvm-objdump --section-headers "$program"
	expect "SDL's Cocoa driver" ' _COCOA_bootstrap$' llvm-nm --defined-only "$program"
	if llvm-nm --undefined-only "$program" | grep -E '^_(SDL_|_?cgo|x_cgo)'; then
		fail "darwin/$GOARCH leaves those to be found in macOS, which does not have them"
	fi

	# The converter prints only a list that it could read.
	expect "a version" "<string>$RELEASE</string>" plistutil --format xml --infile "$1/Contents/Info.plist"
	expect "an icon" '^icns' head -c 4 "$1/Contents/Resources/sdllife.icns"
}

check() {
	export GOOS=darwin GOARCH="$1" CC="zig cc -target $2-macos.$OLDEST_MACOS"
	go vet -tags "$STATIC_TAGS,platforms" ./...
	linker="-target $2-apple-macos$OLDEST_MACOS -fuse-ld=lld -isysroot $work/sdk -mlinker-version=700"
	linker="$linker -Wl,-undefined,dynamic_lookup -Wl,-adhoc_codesign"
	go build -tags "$STATIC_TAGS" -ldflags "-w -extld clang -extldflags '$linker'" -o "$work/$1/sdllife" ./cmd/sdllife
	scripts/macos/app.sh "$work/$1"
	inspect "$work/$1/sdllife.app" "$3"
	echo "ok  	darwin/$1 links"
}

check arm64 aarch64 arm64
check amd64 x86_64 x86-64
