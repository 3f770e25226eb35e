#!/bin/sh
# Fails if a program that was written against an earlier release would no longer
# compile. The releases are the folders of recorded files, named by their commits.
# "make test" sets it up.
set -eu

module=$(go list -m)
apidiff=$(go tool -modfile=scripts/tools/apidiff/go.mod -n apidiff)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# describe writes the API of the module in a folder to a file.
describe() { (cd "$1" && GOFLAGS="-tags=$TAGS" "$apidiff" -m -w "$2" "$module" 2>"$scratch/log") || { cat "$scratch/log" >&2 && false; }; }

describe . "$scratch/today"
for folder in cmd/sdllife/internal/cli/testdata/released/*; do
	release=${folder##*/}
	if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
		echo "The API is not compared with release $release, which needs the whole git history."
		[ "${CI:-}" != true ] || exit 1
		continue
	fi
	mkdir "$scratch/$release"
	git archive "$release" go.mod go.sum configs pkg | tar -x -C "$scratch/$release"
	describe "$scratch/$release" "$scratch/then"
	"$apidiff" -m -incompatible "$scratch/then" "$scratch/today" >"$scratch/breaks" 2>"$scratch/log" || { cat "$scratch/log" >&2 && exit 1; }
	if [ -s "$scratch/breaks" ]; then
		echo "These changes break programs that were written against release $release:"
		cat "$scratch/breaks"
		exit 1
	fi
	echo "ok  	the API has all that release $release had"
done
