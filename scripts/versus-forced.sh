#!/usr/bin/env bash
# Usage: versus-forced.sh [SECONDS]
# Times the default engine beside the best forced one, on one thread, for each of Golly's
# patterns on the unbounded plane at 1e3, 1e5, 1e7 and 1e9 generations. A run counts if
# some forced engine finishes it within SECONDS. It prints the runs in which the default
# takes more than 1.4 times as long plus 0.1 s, and then a summary.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
scripts/need.sh golly >&2
[ -x bin/sdllife ] || make build >&2

limit=${1:-1.5}
patterns=${GOLLY_PATTERNS:-/usr/share/golly/Patterns}

# timed prints the seconds that a run takes. It fails if the run does, or passes a limit.
timed() {
	local start=$EPOCHREALTIME
	timeout -s KILL "$1" bin/sdllife run "$2" -g "$3" --engine "$4" --threads 1 >/dev/null 2>&1 &&
		awk "BEGIN { print $EPOCHREALTIME - $start }"
}

compare() {
	local file=$1 generations=$2 best='' seconds
	for engine in hashlife direct streamlife; do
		seconds=$(timed "${best:-$limit}" "$file" "$generations" $engine) && best=$seconds
	done
	[ -n "$best" ] && echo "$(timed 60 "$file" "$generations" auto || echo 60) $best $generations ${file#"$patterns"/}"
}

find "$patterns" -type f | sort | while read -r file; do
	timed 10 "$file" 1 hashlife >/dev/null || continue
	for generations in 1e3 1e5 1e7 1e9; do
		compare "$file" $generations || break
	done
done 2>/dev/null | awk '{ print $1 / $2, $0 }' | sort -g | awk '
	{ ratio[NR] = $1; files += !seen[$5]++ }
	$2 > 1.4 * $3 + 0.1 { over++; printf "%.2f s against %.2f s: %s at %s\n", $2, $3, $5, $4 }
	END { printf "%d runs of %d patterns: median %.2f, 90th percentile %.2f, worst %.2f; %d over the bound\n", NR, files, ratio[int((NR + 1) / 2)], ratio[int(NR * 0.9)], ratio[NR], over }'
