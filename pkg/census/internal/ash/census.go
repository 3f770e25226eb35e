package ash

import (
	"context"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A Separator is a field whose pattern can be split into clusters, and named.
type Separator struct {
	*Field
	classifier *classifier
	flood      flood

	// What the last watch found.
	species   []*Species
	traffic   object.Traffic
	aperiodic [][]object.Cell

	settling settling
	flyers   []flyer // only within Settle and Lifespan
}

// NewSeparator returns one whose pattern may have so many tiles. It must be released.
func NewSeparator(rule *Rule, budget *grid.Budget, mostTiles int) *Separator {
	return &Separator{Field: NewField(rule, budget, mostTiles), classifier: newClassifier(rule, NewField(rule, budget, mostTiles))}
}

// Release gives the memory back to the budget.
func (s *Separator) Release() {
	s.Field.Release()
	s.classifier.field.Release()
}

// Load replaces the pattern by some cells, which are at an even generation.
func (s *Separator) Load(ctx context.Context, cells []object.Cell) {
	s.Field.Load(ctx, cells)
	s.settling = settling{}
	s.flyers = s.flyers[:0]
}

// Species lists the clusters of the last watch that repeat. It is valid until the next.
func (s *Separator) Species() []*Species { return s.species }

// Velocities counts the different ones among those.
func (s *Separator) Velocities() int { return s.traffic.Velocities() }

// Period returns one that all of those have, or 0 if that is more than some limit.
func (s *Separator) Period(longest int64) int64 {
	period := int64(1)
	for _, species := range s.species {
		period = object.CommonPeriod(period, species.Period)
		if period > longest {
			return 0
		}
	}
	return period
}

// Count adds their objects to a census.
func (s *Separator) Count(census map[string]int) {
	for _, species := range s.species {
		for _, code := range species.Apgcodes {
			census[code]++
		}
	}
}

// AppendCodes adds the code of each of their objects to a list.
func (s *Separator) AppendCodes(codes []string) []string {
	for _, species := range s.species {
		codes = append(codes, species.Apgcodes...)
	}
	return codes
}

// Separate watches the pattern for an even number of generations, and returns the clusters that have not repeated.
func (s *Separator) Separate(watch int64) (aperiodic [][]object.Cell) {
	s.examine(watch, true)
	return s.aperiodic
}

// examine watches the pattern, and reports whether all its clusters have repeated.
// Unless it is to be thorough, it stops at the first that has not.
func (s *Separator) examine(watch int64, thorough bool) (repeats bool) {
	s.species = s.species[:0]
	s.aperiodic = nil
	s.traffic.Clear()
	s.watch(watch)
	if s.err != nil {
		return false
	}
	repeats = true
	s.flood.clusters(s.Field, func(cells []object.Cell) bool {
		species, corner, err := s.classifier.classify(s.ctx, cells, watch)
		s.err = err
		switch {
		case species != nil:
			s.species = append(s.species, species)
			s.traffic.Add(species.envelope.At(corner), species.velocity())
			return true
		case thorough:
			s.aperiodic = append(s.aperiodic, slices.Clone(cells))
		}
		repeats = false
		return thorough && err == nil
	})
	return repeats
}

// Prove watches the pattern for an even number of generations. It reports whether every cluster has repeated and, if
// so, how many generations after the start of the watch two of them may meet. If that is object.Never, the pattern has settled.
func (s *Separator) Prove(watch int64) (repeats bool, meeting float64) {
	if !s.examine(watch, false) {
		return false, 0
	}
	// Ships that fly together have kept apart, but that says nothing of later times until all have repeated at once.
	together := int64(1)
	for _, species := range s.species {
		if species.Moves() {
			together = object.CommonPeriod(together, species.Period)
		}
		if together > watch {
			return false, 0
		}
	}
	return true, s.traffic.FirstMeeting(1)
}
