#!/usr/bin/env bash
# Usage: versus-forced.sh [SECONDS [PROGRAM...]]
# Times the default engine beside the best forced one, on one thread, for each of Golly's patterns on the unbounded
# plane at 1e3, 1e5, 1e7 and 1e9 generations. A run counts if some forced engine finishes it within SECONDS. It prints
# the runs in which the default takes more than 1.4 times as long plus 0.1 s, and then a summary.
# PROGRAM is bin/sdllife unless builds are named, from the repository's root. They then take turns, against the forced
# engines of the first. GOLLY_PATTERNS may name another folder of patterns, such as a small part of Golly's.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
scripts/need.sh golly >&2

limit=${1:-1.5}
programs=("${@:2}")
if [ $# -lt 2 ]; then
	[ -x bin/sdllife ] || make build >&2
	programs=(bin/sdllife)
fi
for program in "${programs[@]}"; do
	"$program" --version >/dev/null
done
patterns=${GOLLY_PATTERNS:-/usr/share/golly/Patterns}

# timed PROGRAM LIMIT FILE GENERATIONS ENGINE prints the seconds that a run takes. It fails if the run does, or is late.
timed() {
	local start=$EPOCHREALTIME
	timeout -s KILL "$2" "$1" run "$3" -g "$4" --engine "$5" --threads 1 >/dev/null 2>&1 &&
		awk "BEGIN { print $EPOCHREALTIME - $start }"
}

# compare FILE GENERATIONS prints a line for each program. It fails if no forced engine finishes in time.
compare() {
	local best='' seconds
	for engine in hashlife direct streamlife; do
		seconds=$(timed "${programs[0]}" "${best:-$limit}" "$1" "$2" $engine) && best=$seconds
	done
	[ -n "$best" ] || return
	for program in "${programs[@]}"; do
		echo "$program $(timed "$program" 60 "$1" "$2" auto || echo 60) $best $2 ${1#"$patterns"/}"
	done
}

results=$(find "$patterns" -type f | sort | while read -r file; do
	timed "${programs[0]}" 10 "$file" 1 hashlife >/dev/null || continue
	for generations in 1e3 1e5 1e7 1e9; do
		compare "$file" $generations || break
	done
done 2>/dev/null)

for program in "${programs[@]}"; do
	echo "$program:"
	awk -v program="$program" '$1 == program { $1 = $2 / $3; print }' <<<"$results" | sort -g | awk '
		{ ratio[NR] = $1; auto += $2; forced += $3; files += !seen[$5]++ }
		$2 > 1.4 * $3 + 0.1 { over++; printf "%.2f s against %.2f s: %s at %s\n", $2, $3, $5, $4 }
		END {
			printf "%d runs of %d patterns: %.1f s against %.1f s in all; ", NR, files, auto, forced
			printf "median %.2f, 90th percentile %.2f, ", ratio[int((NR + 1) / 2)], ratio[int(NR * 0.9)]
			printf "worst %.2f; %d over the bound\n", ratio[NR], over
		}'
done
