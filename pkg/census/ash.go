package census

import (
	"errors"
	"maps"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/ash"
	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// This file hands a pattern to package ash, which separates and names objects as a soup search does.

// errNotAsh says that the rule or the size is beyond that package, so the general way must be taken.
var errNotAsh = errors.New("the pattern does not suit package ash")

// withAsh calls use with a separator that holds the present cells. Under a rule that alternates, those must
// be at an even generation, so they may be ahead by one.
func (s *search) withAsh(use func(separator *ash.Separator, cells object.Shape, ahead int64)) error {
	const mostTiles, mostAshCells = 1 << 20, 6_000_000
	rule := family.Of(s.now.Rule())
	if !ash.Suits(rule) || !s.isAlikeEverywhere() {
		return errNotAsh
	}
	var ahead int64
	if s.alternates {
		ahead = int64(s.now.Generation().Bit(0))
	}
	u, err := advanced(s.ctx, s.now, ahead)
	if err != nil {
		return err
	}
	population := u.Population().Int64()
	if population > mostAshCells {
		return errNotAsh
	}
	if s.separator == nil {
		s.separator = ash.NewSeparator(ash.NewRule(s.now.Rule()), s.budget(), mostTiles)
	}
	return s.withMemory(population*object.PartitionBytes, func() error {
		cells, _, ok := object.ShapeOf(u, mostAshCells)
		if !ok {
			return errNotAsh
		}
		s.separator.Load(s.ctx, cells)
		use(s.separator, cells, ahead)
		if errors.Is(s.separator.Err(), ash.ErrTooLarge) {
			return errNotAsh
		}
		return s.separator.Err()
	})
}

func (s *search) releaseSeparator() {
	if s.separator != nil {
		s.separator.Release()
	}
}

// severalObjects returns the census of the last watch, or nil if it has fewer than two objects.
func severalObjects(separator *ash.Separator) map[string]int {
	counts := map[string]int{}
	separator.Count(counts)
	if len(counts) > 1 || slices.ContainsFunc(slices.Collect(maps.Values(counts)), func(count int) bool { return count > 1 }) {
		return counts
	}
	return nil
}

// ashOfCycle counts the objects of a pattern that repeats with some period, if there are several.
func (s *search) ashOfCycle(period int64) (counts map[string]int, err error) {
	err = s.withAsh(func(separator *ash.Separator, _ object.Shape, _ int64) {
		if repeats, _ := separator.Prove(period + period%2); repeats {
			counts = severalObjects(separator)
		}
	})
	return counts, err
}

// settledAsh counts the objects of a pattern, if it can prove that they have settled and that their population has some period.
// Unless this is the last chance, it leaves a pattern whose objects all move alike to the cycle finder.
func (s *search) settledAsh(period int64, last bool) (counts map[string]int, err error) {
	population := s.now.Population().Int64()
	err = s.withAsh(func(separator *ash.Separator, cells object.Shape, ahead int64) {
		longest, isCutShort := longestWatch(period, population)
		s.isTooLargeToWatch = isCutShort
		// The population may repeat sooner than the cells do, so the watch is made longer until it is enough.
		for watch := max(period+period%2, 4); watch <= longest; watch *= 4 {
			repeats, meeting := separator.Prove(watch)
			if repeats && meeting == object.Never && (separator.Velocities() > 1 || last) && s.keepsPopulation(separator, ahead, period) {
				counts = severalObjects(separator)
			}
			if repeats {
				s.isTooLargeToWatch = false
				return
			}
			s.wasted += watch * population
			if separator.Err() != nil {
				return
			}
			// The proof holds from where the watch starts, so the next must start at the same place.
			separator.Load(s.ctx, cells)
		}
	})
	return counts, err
}

// keepsPopulation reports whether a pattern that has settled has had, and will keep, the population of the search's last period.
func (s *search) keepsPopulation(separator *ash.Separator, ahead, period int64) bool {
	common := separator.Period(longestCommonPeriod)
	if common == 0 || common%period != 0 {
		return false
	}
	lastPeriod := s.populations[int64(len(s.populations))-period:]
	for range common {
		if separator.Err() != nil || separator.Population() != lastPeriod[(ahead+separator.Generation()+period-1)%period] {
			return false
		}
		separator.Step(1)
	}
	return true
}
