package bench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/perf/benchmath"
)

// A Verdict says what a change from an earlier result means.
type Verdict string

// The verdicts.
const (
	Faster       Verdict = "faster"
	Slower       Verdict = "slower"
	WithinNoise  Verdict = "within noise"
	TooFewRuns   Verdict = "too few runs"
	AnotherScene Verdict = "another scene"
)

const (
	// confidence is the chance that a result's interval holds its true median. It takes five runs to reach.
	confidence = 0.9
	// leastChange is the share by which two processes may differ even on a quiet machine.
	leastChange = 0.1
)

// judge says whether one result is faster or slower than another. Their confidence intervals must be apart, but that
// is not enough: the runs of one process share the machine's state at the time. So the gap must also be wider than
// any drift of the machine in the same direction, which is how many times faster it has become.
func judge(before, now *Result, drift float64) Verdict {
	was, is := estimate(before.Runs), estimate(now.Runs)
	switch {
	case math.IsInf(was.Hi-was.Lo, 0) || math.IsInf(is.Hi-is.Lo, 0):
		return TooFewRuns
	case is.Lo > was.Hi*max(drift, 1)*(1+leastChange):
		return Faster
	case is.Hi < was.Lo*min(drift, 1)/(1+leastChange):
		return Slower
	}
	return WithinNoise
}

// estimate returns the median of some rates. Its interval is infinite if there are too few.
func estimate(rates []float64) benchmath.Summary {
	if len(rates) == 0 {
		return benchmath.Summary{Hi: math.Inf(1)}
	}
	sample := benchmath.NewSample(slices.Clone(rates), &benchmath.DefaultThresholds) // it sorts them
	return benchmath.AssumeNothing.Summary(sample, confidence)
}

// drift returns how many times faster the machine has become between two results, or 1 if that is not known.
func drift(before, now *Result) float64 {
	if was := estimate(before.Reference).Center; was > 0 {
		return estimate(now.Reference).Center / was
	}
	return 1
}

// Compare notes each scene's change from the one of the same name in an older
// report. It returns a warning for each way in which that is not like for like.
func (r *Report) Compare(old *Report) (warnings []string) {
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	isSameCPU := old.Environment.CPU == r.Environment.CPU
	if !isSameCPU {
		warn("the processors differ: it was %s, and is %s", old.Environment.CPU, r.Environment.CPU)
	}
	if was := old.Environment.GPU; was != "" && was != r.Environment.GPU {
		warn("the GPUs differ: it was %s, and is %s", was, r.Environment.GPU)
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
		now.earlier = before
		now.Change = new(now.FPS/before.FPS - 1)
		now.Verdict = judge(before, now, 1)
		if machine := drift(before, now); isSameCPU && judge(before, now, machine) != now.Verdict {
			now.Verdict = WithinNoise
			const message = "%s: the machine's own speed has changed by %+.0f%%, which may explain the change"
			warn(message, now.Name, 100*(machine-1))
		}
		now.WithinNoise = new(now.Verdict != Faster && now.Verdict != Slower)
		var isAnother bool
		now.Differences, isAnother = differences(before, old.Environment, now)
		switch changes := strings.Join(now.Differences, "; "); {
		case isAnother:
			now.Verdict = AnotherScene
			warn("%s: the scenes differ, so the change means little: %s", now.Name, changes)
		case changes != "":
			warn("%s: %s", now.Name, changes)
		case before.Scene == nil:
			warn("%s: the earlier result does not record its scene in full, so that may differ", now.Name)
		}
	}
	if slices.ContainsFunc(r.Scenes, func(s *Result) bool { return s.Verdict == TooFewRuns }) {
		warn("to tell a change from noise, measure both results with --repeat 5 or more")
	}
	return warnings
}

// differences says what is not the same in two results' scenes.
// The scene is another one unless they differ only in the means of showing it, which people compare on purpose.
func differences(before *Result, environment Environment, now *Result) (found []string, isAnother bool) {
	means := []string{"engine", "threads", "kernel", "renderer", "vsync"}
	old := before.Scene
	if old == nil { // the first release recorded only these
		old = new(*now.Scene)
		old.Window, old.Frames = sizeText(before.Width, before.Height), before.Frames
		old.Threads, old.Kernel = environment.Threads, environment.Kernel
		old.Renderer, old.VSync = environment.Renderer, environment.VSync
	}
	is := now.Scene.fields()
	for i, was := range old.fields() {
		isTimedOnce := (old.Duration == "") != (now.Scene.Duration == "") // and the line for the duration says so
		if was != is[i] && (was.name != "frames" || !isTimedOnce) {
			from, to := cmp.Or(was.value, "none"), cmp.Or(is[i].value, "none")
			found = append(found, fmt.Sprintf("%s was %s, and is %s", was.name, from, to))
			isAnother = isAnother || !slices.Contains(means, was.name)
		}
	}
	endsApart := before.Generation != now.Generation || before.Population != now.Population
	if endsApart && !isAnother && now.Scene.Duration == "" {
		const message = "it ended with %s cells at generation %s, and now with %s at %s"
		ends := fmt.Sprintf(message, before.Population, before.Generation, now.Population, now.Generation)
		return append(found, ends), true
	}
	return found, isAnother
}
