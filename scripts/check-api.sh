#!/bin/sh
# Fails if the docs/example of an earlier release no longer compiles against today's packages.
# "make test" sets it up.
set -eu

releases="18f355b" # the commit of each release that has the example

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for release in $releases; do
	if ! git show "$release:docs/example/main.go" >"$scratch/main.go" 2>/dev/null; then
		echo "The example of release $release is not compiled, because that needs the whole git history."
		[ "${CI:-}" != true ] || exit 1
		continue
	fi
	go build -tags "$TAGS" -o "$scratch/example" "$scratch/main.go"
	echo "ok  	the example of release $release compiles"
done
