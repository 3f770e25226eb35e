#!/bin/sh
# Usage: app.sh FOLDER
# Moves FOLDER/sdllife into a new FOLDER/sdllife.app, and leaves a link to it for the terminal. Make sets it up.
set -eu
contents=$1/sdllife.app/Contents

mkdir -p "$contents/MacOS" "$contents/Resources"
mv "$1/sdllife" "$contents/MacOS"
ln -s sdllife.app/Contents/MacOS/sdllife "$1/sdllife"
cp .cache/assets/sdllife.icns "$contents/Resources"
sed "s/@RELEASE@/$RELEASE/; s/@BUILD@/$BUILD/; s/@OLDEST_MACOS@/$OLDEST_MACOS/" scripts/macos/Info.plist \
	>"$contents/Info.plist"
