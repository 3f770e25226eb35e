#!/bin/sh
# Runs the smoke test on the archives in dist/, and the tests that need Wayland. "make test-dist" sets it up.
set -eu

smoke_test() { "$@" go test -tags "$TAGS,platforms" -count 1 -run 'Shipped|Wayland' -v ./cmd/sdllife; }

# arm64_libraries unpacks Debian's X11 libraries for arm64, and what they depend on, in a folder. It needs no root.
arm64_libraries() {
	work=$(mktemp -d)
	mkdir -p "$work/lists/partial" "$work/archives/partial" "$work/root"
	for action in update "install --download-only --yes --no-install-recommends libx11-6 libxext6 libxrandr2"; do
		# shellcheck disable=SC2086 # an action is several words
		apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
			-o Dir::State="$work" -o Dir::State::status=/dev/null -o Dir::Cache="$work" -o Debug::NoLocking=true $action
	done
	for package in "$work"/archives/*.deb; do
		dpkg-deb --extract "$package" "$work/root"
	done
	[ -e "$work/root/lib" ] || ln -s usr/lib "$work/root/lib"
	mkdir -p "$(dirname "$1")"
	mv "$work/root" "$1"
	rm -r "$work"
}

if [ "$(uname)" != Linux ]; then
	smoke_test
	exit
fi
scripts/need.sh x11 xvfb xdotool xclip openbox sway wl-clipboard libegl1 libgl1 libgl1-mesa-dri qemu unzip
export QEMU_LD_PREFIX="$CACHE/arm64-libraries"
[ -d "$QEMU_LD_PREFIX" ] || arm64_libraries "$QEMU_LD_PREFIX"
smoke_test scripts/windows/with-wine.sh
