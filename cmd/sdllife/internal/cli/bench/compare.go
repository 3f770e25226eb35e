package bench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// leastNoise is the share by which two runs of one scene may differ even on a quiet machine.
const leastNoise = 0.03

// Compare notes each scene's change from the one of the same name in an older
// report. It returns a warning for each way in which that is not like for like.
func (r *Report) Compare(old *Report) (warnings []string) {
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	if old.Environment.CPU != r.Environment.CPU {
		warn("the processors differ: it was %s, and is %s", old.Environment.CPU, r.Environment.CPU)
	}
	for _, now := range r.Scenes {
		i := slices.IndexFunc(old.Scenes, func(before *Result) bool {
			return before != nil && before.Name == now.Name && before.FPS > 0
		})
		if i < 0 {
			warn("the earlier result has no scene that is called %s", now.Name)
			continue
		}
		before := old.Scenes[i]
		now.Change = new(now.FPS/before.FPS - 1)
		now.WithinNoise = new(math.Abs(*now.Change) <= max(now.Spread, before.Spread, leastNoise))
		now.Differences = differences(before, old.Environment, now)
		if now.Differences != nil {
			warn("%s: the scenes differ, so the change means little: %s", now.Name, strings.Join(now.Differences, "; "))
		} else if before.Scene == nil {
			warn("%s: the earlier result does not record its scene in full, so that may differ", now.Name)
		}
	}
	return warnings
}

// differences says what is not the same in two results' scenes.
func differences(before *Result, environment Environment, now *Result) (found []string) {
	old := before.Scene
	if old == nil { // the first release recorded only these
		old = new(*now.Scene)
		old.Window, old.Frames = sizeText(before.Width, before.Height), before.Frames
		old.Threads, old.Kernel = environment.Threads, environment.Kernel
		old.Renderer, old.VSync = environment.Renderer, environment.VSync
	}
	is := now.Scene.fields()
	for i, was := range old.fields() {
		if was != is[i] {
			from, to := cmp.Or(was.value, "none"), cmp.Or(is[i].value, "none")
			found = append(found, fmt.Sprintf("%s was %s, and is %s", was.name, from, to))
		}
	}
	if found == nil && (before.Generation != now.Generation || before.Population != now.Population) {
		const message = "it ended with %s cells at generation %s, and now with %s at %s"
		found = []string{fmt.Sprintf(message, before.Population, before.Generation, now.Population, now.Generation)}
	}
	return found
}
