package census

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A species is a shape that repeats when it is alone.
type species struct {
	Identity
	shape    object.Shape
	code     string     // its apgcode, or only the prefix; "" for walls
	envelope object.Box // holds it at all times, in a frame that moves with it from its top-left
}

// A part is one object of a pattern.
type part struct {
	*species
	corner object.Point
}

// A census is a pattern at some generation, split into parts that each repeat.
type census struct {
	parts []part
	after int64 // generations after the search's present one
}

// counts returns how many parts have each apgcode.
func (c *census) counts() map[string]int {
	counts := map[string]int{}
	for _, p := range c.parts {
		if p.code != "" {
			counts[p.code]++
		}
	}
	return counts
}

// censusOfCycle counts the objects of a pattern that repeats, if there are several.
func (s *search) censusOfCycle(period int64) (counts map[string]int, err error) {
	counts, err = s.ashOfCycle(period)
	if !errors.Is(err, errNotAsh) {
		return counts, err
	}
	err = s.withCensus(period, func(c *census) error {
		if len(c.parts) > 1 {
			counts = c.counts()
		}
		return nil
	})
	return counts, err
}

// withCensus calls use if the present pattern can be split into parts that each repeat. It
// cannot if it is very large, on a board, or made of triangles. Period is a guess at the longest of theirs.
func (s *search) withCensus(period int64, use func(*census) error) error {
	if !s.isAlikeEverywhere() {
		return nil
	}
	population := s.now.Population().Int64()
	// Neighbours may touch only once a period, and a spark may outlast one, so the watch is made longer until it is enough.
	workEach := max(population, s.partitionWork(population))
	longest, isCutShort := longestWatch(period, workEach)
	s.isTooLargeToWatch = isCutShort
	shortest := 2 * max(period, 4)
	if shortest > longest {
		return nil
	}
	return s.withMemory(population*object.PartitionBytes, func() error {
		for generations := shortest; generations <= longest; generations *= 4 {
			c, err := s.takeCensus(generations)
			if err != nil {
				return err
			}
			if c != nil {
				s.isTooLargeToWatch = false
				return use(c)
			}
			s.wasted += generations * workEach
		}
		return nil
	})
}

// partitionWork estimates what a generation of a partition costs, in cells of a rule with range 1.
// Every place that sees a cell reads its whole square, so that grows fast with the range.
func (s *search) partitionWork(population int64) int64 {
	const squaresOfRange1 = 9 * 9
	side := int64(2*family.Of(s.now.Rule()).Range() + 1)
	places := float64(population) * float64(side*side)
	bounds, _ := s.now.Bounds()
	if _, _, width, height, ok := bounds.Int64s(); ok {
		places = min(places, float64(width+side)*float64(height+side))
	}
	return int64(min(places*float64(side*side)/squaresOfRange1, math.MaxInt32))
}

// takeCensus watches which objects affect each other for some generations. It returns
// nil unless each of them then repeats by itself, within half that time.
func (s *search) takeCensus(generations int64) (*census, error) {
	cells, _, ok := object.ShapeOf(s.now, mostCells)
	if !ok {
		return nil, nil
	}
	partition := object.NewPartition(cells, family.Of(s.now.Rule()))
	mostPopulation := 2*partition.Population() + 1000
	odd := s.now.Generation().Bit(0) == 1
	for range generations {
		if err := s.ctx.Err(); err != nil || partition.Population() > mostPopulation {
			return nil, err
		}
		partition.Step(odd)
		odd = !odd
	}

	c := &census{after: generations}
	known := map[string]*species{}
	for corner, shape := range partition.Objects() {
		key := shape.Key()
		if known[key] == nil {
			found, err := s.speciesOf(slices.Clone(shape), generations/2)
			if found == nil {
				return nil, err
			}
			known[key] = found
		}
		c.parts = append(c.parts, part{known[key], corner})
	}
	return c, nil
}

// speciesOf returns nil unless a shape repeats from the start, with at most some period.
// It is taken to be at a generation of the same parity as the present one.
func (s *search) speciesOf(shape object.Shape, longestPeriod int64) (*species, error) {
	u := s.now.Blank()
	if err := object.Add(u, shape); err != nil {
		return nil, err
	}
	u, err := withoutMarks(u) // an object that has no wall gets an apgcode, even if another has one
	if err != nil {
		return nil, err
	}
	found, err := newSearch(s.ctx, u).run(2*longestPeriod+1, usualWork)
	if err != nil || found.Period == 0 || found.Period > longestPeriod || found.StartsAt.Cmp(u.Generation()) != 0 {
		return nil, err
	}
	result := &species{Identity: found, shape: shape, code: cmp.Or(found.Apgcode, found.prefix())}
	rule := family.Of(s.now.Rule())
	if !slices.ContainsFunc(shape, func(c object.Cell) bool { return rule.State(c.State).Role != family.Wall }) {
		result.code = ""
	}
	result.envelope, err = s.envelopeOf(u, found)
	if err != nil {
		return nil, err
	}
	return result, nil
}
