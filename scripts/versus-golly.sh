#!/usr/bin/env bash
# Usage: versus-golly.sh [ROUNDS]
# Times bin/sdllife beside bgolly on the same work, as whole processes on one
# thread, checks that their populations agree, and prints a Markdown table. The
# two take turns, and each figure is a median, because machines are noisy.
# bgolly is told its best algorithm, and sdllife chooses its own engine.
# It takes the first bgolly on the PATH, so put a newer one there to race that.
# LARGE_PATTERNS may name a folder with gemini.mc.gz and 0hd-demonoid-p438852.mc.gz.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
scripts/need.sh golly >&2
[ -x bin/sdllife ] || make build >&2

rounds=${1:-5}
patterns=${GOLLY_PATTERNS:-/usr/share/golly/Patterns}
golly=$(dirname "$patterns")
export SDLLIFE_GOLLY=$golly
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

soup() {
	bin/sdllife run random --seed 1 --width "$1" --rule "$2" -o "$scratch/soup.rle" >/dev/null
	echo "$scratch/soup.rle"
}

# timed appends a command's seconds to a file, and prints its output.
timed() {
	local start=$EPOCHREALTIME
	"${@:2}"
	echo "$EPOCHREALTIME $start" >>"$1"
}

median() { sort -g | awk '{ v[NR] = $1 } END { print (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2 }'; }

race() {
	local title=$1 file=$2 generations=$3 algorithm=$4 engine step=() theirs ours
	[[ $algorithm =~ HashLife|RuleLoader|JvN ]] || step=(-i "$generations")
	rm -f "$scratch"/{theirs,ours}
	for ((round = 0; round < rounds; round++)); do
		theirs=$(timed "$scratch/theirs" bgolly -a "$algorithm" -s "$golly/Rules/" -M 4000 \
			-m "$generations" "${step[@]}" "$file" | tail -n 1 | tr -d ,)
		ours=$(timed "$scratch/ours" bin/sdllife run "$file" -g "$generations" --threads 1 --json)
		if [[ $ours != *"\"population\":\"${theirs#*: }\""* ]]; then
			echo "$title: the populations differ: bgolly has $theirs, and sdllife $ours" >&2
			exit 1
		fi
	done
	engine=${ours#*\"engine\":\"}
	figure() { paste "$scratch"/{theirs,ours} | awk "{ print $1 }" | median; }
	# shellcheck disable=SC2016 # these are awk's fields
	printf '| %s | %s | %s | %.2f s | %.3f s | %.1f× |\n' "$title" "$generations" "${engine%%\"*}" \
		"$(figure '$1 - $2')" "$(figure '$3 - $4')" "$(figure '($1 - $2) / ($3 - $4)')"
}

cpu=$(sed -n 's/^model name.*: //p' /proc/cpuinfo 2>/dev/null | head -n 1 || sysctl -n machdep.cpu.brand_string)
version=$(bgolly 2>&1 | grep -om1 'bgolly [0-9.]*' || true)
echo "\`scripts/versus-golly.sh $rounds\` on $cpu, $(getconf _NPROCESSORS_ONLN) cores, $(uname -sm), with $version:"
echo
echo '| Work | Generations | Last engine | bgolly | sdllife | Ratio |'
echo '|---|--:|---|--:|--:|--:|'
race "4096² soup on the plane" "$(soup 4096 B3/S23)" 1000 QuickLife
race "2048² soup on a torus" "$(soup 2048 B3/S23:T2048,2048)" 1000 QuickLife
race Lidka "$patterns/Life/Methuselahs/lidka-predecessor.rle" 30000 QuickLife
race Breeder "$patterns/Life/Breeders/breeder.lif" 10000 QuickLife
race "1024² soup, Day and Night" "$(soup 1024 B3678/S34678)" 2000 QuickLife
race "1024² soup, B3-cnqy/S23-k4r" "$(soup 1024 B3-cnqy/S23-k4r)" 2000 QuickLife
race "512² soup, Star Wars" "$(soup 512 345/2/4)" 800 Generations
race "Unlimited novelty" "$patterns/HashLife/unlimited-novelty.mc" $((2 ** 16)) HashLife
race "Metapixel galaxy" "$patterns/HashLife/metapixel-galaxy.mc.gz" $((2 ** 19)) HashLife
race "Linear propagator" "$patterns/HashLife/linear-propagator-p237228340.mc.gz" $((2 ** 22)) HashLife
race "Gotts dots" "$patterns/HashLife/gotts-dots.mc" $((2 ** 24)) HashLife
race Metacatacryst "$patterns/HashLife/metacatacryst.mc" $((2 ** 30)) HashLife
race "WireWorld computer" "$patterns/WireWorld/primes.mc" $((2 ** 21)) RuleLoader
race "SDSR loops" "$patterns/Loops/SDSR-Loop.rle" $((2 ** 13)) RuleLoader
race "HPP gas" "$patterns/Margolus/HPP_large.rle" $((2 ** 10)) RuleLoader
race Turmite "$patterns/Turmites/ComputerArt.rle" $((2 ** 20)) RuleLoader
race "Hutton's replicator" "$patterns/Self-Rep/JvN/Hutton-replicator.rle" $((2 ** 14)) JvN
race "1024² torus soup, Bosco's rule" "$(soup 1024 Bosco:T1024)" 500 "Larger than Life"
race "512² torus soup, a circle of range 10" "$(soup 512 R10,C0,M1,S100..200,B90..170,NC:T512)" 200 "Larger than Life"
race "Bug guns" "$patterns/Larger-than-Life/GunCollection.rle" 3000 "Larger than Life"
widest=R500,C0,M1,S501001..1002001,B501001..1002001,NM
race "2048² torus soup, range 500" "$(soup 2048 $widest:T2048)" 20 "Larger than Life"
if [ -n "${LARGE_PATTERNS:-}" ]; then
	race Gemini "$LARGE_PATTERNS/gemini.mc.gz" $((2 ** 16)) HashLife
	race "0hd Demonoid" "$LARGE_PATTERNS/0hd-demonoid-p438852.mc.gz" $((2 ** 17)) HashLife
fi
