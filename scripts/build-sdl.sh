#!/bin/sh
# Usage: build-sdl.sh
# Builds a static SDL2 for GOOS and GOARCH from Debian's source package, with CC, unless it is in
# the cache. It prints the folder that holds the result. "make dist" sets it up.
set -eu

version=2.32.4
checksum=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
package=libsdl2_$version+dfsg.orig.tar.gz

# A change to the recipe gives another folder, so that neither this cache nor Go's can be stale.
recipe=$(echo "$CC" | cat - "$0" scripts/linux/old-glibc.h | cksum | cut -d ' ' -f 1)
prefix=$CACHE/sdl-$version-$recipe/$GOOS-$GOARCH
source=$CACHE/$package

# download gets the source package from the first of apt's mirrors that has it.
download() {
	# shellcheck disable=SC2016 # apt expands it
	for mirror in $(apt-get indextargets --no-release-info --format '$(REPO_URI)' | uniq); do
		/usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
			download-file "${mirror}pool/main/libs/libsdl2/$package" "$source.part" "SHA256:$checksum" || continue
		mv "$source.part" "$source"
		return
	done
	echo "SDL's source could not be downloaded with apt. Get pool/main/libs/libsdl2/$package" \
		"from a Debian mirror, and put it in $CACHE."
	return 1
}

configure_linux() {
	# SDL loads all of these at run time. It needs only their headers and names, which are the same on every processor.
	scripts/need.sh pkgconf libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev libxss-dev \
		libwayland-dev libxkbcommon-dev libdecor-0-dev libdbus-1-dev libibus-1.0-dev \
		libegl-dev libgl-dev libgles-dev libdrm-dev libgbm-dev libudev-dev
	libraries=$(pkgconf --variable=libdir x11)
	configure --with-pic --disable-largefile CFLAGS="-O2 -include $PWD/scripts/linux/old-glibc.h" \
		--x-includes=/usr/include --x-libraries="$libraries" LDFLAGS="-L$libraries" PKG_CONFIG=pkgconf \
		ac_cv_lib_X11_XkbKeycodeToKeysym=yes \
		ac_cv_func_strlcpy=no ac_cv_func_strlcat=no ac_cv_func_wcslcpy=no ac_cv_func_wcslcat=no # glibc 2.28 lacks them
	require X11_DYNAMIC X11_DYNAMIC_XRANDR WAYLAND_DYNAMIC WAYLAND_DYNAMIC_LIBDECOR KMSDRM_DYNAMIC \
		OPENGL_GLX OPENGL_EGL IBUS_IBUS_H FCITX
}

configure_windows() {
	configure
	require DRIVER_WINDOWS RENDER_D3D
}

configure_darwin() {
	configure --disable-render-metal # Debian's package lacks its compiled shaders
	require DRIVER_COCOA RENDER_OGL
}

# require fails unless SDL has each of some parts. Configure leaves out what it cannot find, and says little about it.
require() {
	for part; do
		grep -q "^#define [A-Z_]*_$part " "$work/include/SDL_config.h" || fail "SDL was configured without $part."
	done
}

configure() {
	(cd "$work" && logged "SDL2-$version/configure" --host="$($CC -dumpmachine)" --prefix="$prefix" --disable-shared \
		--disable-audio --disable-joystick --disable-haptic --disable-hidapi --disable-sensor --disable-power \
		--disable-video-vulkan CFLAGS=-O2 "$@")
}

# licences prints SDL's licence, and those of the parts that others wrote.
licences() {
	cat LICENSE.txt src/video/yuv2rgb/LICENSE
	for file in src/events/imKStoUCS.c src/video/x11/edid-parse.c src/libm/e_sqrt.c; do
		sed '/\*\//q' "$file"
	done
	sed -n '/<copyright>/,/<\/copyright>/p' wayland-protocols/*.xml
}

logged() { "$@" >"$work/log" 2>&1 || fail "$(tail -n 40 "$work/log")"; }

fail() {
	echo "$1"
	exit 1
}

build() {
	echo "Building SDL $version for $GOOS/$GOARCH, which takes a minute or two. It is kept in $prefix."
	mkdir -p "$CACHE"
	[ -f "$source" ] || download
	echo "$checksum  $source" | shasum -a 256 --check --status || fail "$source has the wrong checksum. Delete it."
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	tar -C "$work" -xzf "$source"

	"configure_$GOOS"
	logged make -C "$work" -j "$(getconf _NPROCESSORS_ONLN)" install
	(cd "$work/SDL2-$version" && licences) >"$work/LICENSE.txt"
	mv "$work/LICENSE.txt" "$prefix" # last, because it marks the build as whole
}

[ -f "$prefix/LICENSE.txt" ] || build >&2
echo "$prefix"
