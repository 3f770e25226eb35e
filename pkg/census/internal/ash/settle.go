package ash

import "github.com/sdllife/sdllife/pkg/census/internal/object"

// This file decides when to try to prove that a pattern has settled, and when to give up.

// A Fate is how a run has ended.
type Fate uint8

// The fates.
const (
	// Unsettled means that a limit was reached, or that the field has an error.
	Unsettled Fate = iota
	// Settled is proved. Species lists all that is left.
	Settled
	// Growing is only a hint: the population has risen steadily for a while. The run may be continued.
	Growing
)

// Limits say when to give up on a pattern. Work is in tiles times generations.
type Limits struct{ Generations, Population, Work int64 }

const (
	shortestWatch = 4 // is enough for the commonest oscillators and ships
	longestWatch  = 4096

	steadySamples = 3 // in a row that equal the one before, for a first try
	firstLook     = 16
	firstGrowth   = 256
)

// settling is what a run remembers. All times are numbers of samples.
type settling struct {
	nextTry    int
	watch      int64 // of the last try, if its clusters did not repeat; otherwise 0
	triedAt    int
	nextLook   int // for a longer period
	nextGrowth int
}

// Settle runs the pattern until it has a fate.
func (s *Separator) Settle(limits Limits) Fate {
	defer s.landAll()
	for s.err == nil && s.generation < limits.Generations && s.population <= limits.Population && s.work <= limits.Work {
		s.stepToSample()
		if watch := s.watchToTry(); watch > 0 && s.try(watch) {
			return Settled
		}
		if s.seemsToGrow() {
			return Growing
		}
	}
	return Unsettled
}

// watchToTry returns 0 unless the pattern seems to have settled.
func (s *Separator) watchToTry() int64 {
	t := &s.settling
	now := len(s.samples)
	isQuiet := len(s.awake) == 0
	if isQuiet && len(s.flyers) == 0 {
		return 2
	}
	if now < t.nextTry {
		return 0
	}
	lag := 1
	if !isQuiet && steadyFor(s.samples, lag, steadySamples) < steadySamples {
		if now < max(t.nextLook, firstLook) {
			return 0
		}
		t.nextLook = now + now/8
		lag = periodOfSamples(s.samples)
		if lag == 0 {
			return 0
		}
	}
	watch := int64(shortestWatch)
	if lag > 1 {
		watch = int64(lag) * SampleEvery
	}
	// If the population has been steady ever since a try failed, some cluster may have a longer period.
	if since := now - t.triedAt + 1; steadyFor(s.samples, lag, since) == since {
		watch = max(watch, 4*t.watch)
	}
	return min(watch, longestWatch)
}

// try reports whether the pattern has settled.
func (s *Separator) try(watch int64) bool {
	t := &s.settling
	t.triedAt = len(s.samples)
	t.watch = watch
	s.landAll()
	repeats, meeting := s.Prove(watch)
	if repeats && meeting != object.Never {
		const longestWait = 1 << 20
		t.watch = watch / 4 // the same is enough next time
		t.nextTry = t.triedAt + int(min(meeting/SampleEvery, longestWait)) + steadySamples
	}
	return repeats && meeting == object.Never
}

// steadyFor counts the latest samples that equal those some lag before them, up to a limit.
func steadyFor(samples []int64, lag, most int) (count int) {
	for i := len(samples) - 1; count < most && i >= lag && samples[i] == samples[i-lag]; i-- {
		count++
	}
	return count
}

// periodOfSamples returns the shortest lag at which the latest samples repeat, or 0.
func periodOfSamples(samples []int64) int {
	for lag := 2; 3*lag < len(samples) && lag <= longestWatch/SampleEvery; lag++ {
		if enough := lag + 2*steadySamples; steadyFor(samples, lag, enough) == enough {
			return lag
		}
	}
	return 0
}

// seemsToGrow looks now and then for a lag at which the samples rise by the same amounts again and again.
func (s *Separator) seemsToGrow() bool {
	p := s.samples
	now := len(p)
	if now < max(s.settling.nextGrowth, firstGrowth) {
		return false
	}
	s.settling.nextGrowth = now + now/2
	for lag := 1; 6*lag < now; lag++ {
		enough := max(2*lag, firstGrowth/4)
		i := now - 1
		for i >= now-enough && p[i] > p[i-lag] && p[i]-p[i-lag] == p[i-lag]-p[i-2*lag] {
			i--
		}
		if i < now-enough {
			return true
		}
	}
	return false
}

// Lifespan returns the generation from which the population is periodic. The pattern must have just
// settled from some cells. It is run again from those, and only the end is counted generation by generation.
func (s *Separator) Lifespan(start []object.Cell) int64 {
	const longest = 100_000
	end := s.generation
	period := s.Period(longest)
	if period == 0 {
		return end
	}
	lag := int(object.CommonPeriod(period, SampleEvery) / SampleEvery)
	lastIrregular := len(s.samples) - 1 - steadyFor(s.samples, lag, len(s.samples)) - lag
	from := int64(max(lastIrregular, 0)) * SampleEvery

	s.Field.Load(s.ctx, start)
	for s.generation < from && s.err == nil {
		s.stepToSample()
	}
	s.landAll()
	populations := make([]int64, end+period-from)
	for i := range populations {
		populations[i] = s.Population()
		s.Step(1)
	}
	lifespan := end
	for lifespan > from && populations[lifespan-1-from] == populations[lifespan-1-from+period] {
		lifespan--
	}
	return lifespan
}
