// Package census finds out what a pattern is or becomes.
//
// It runs the pattern a generation at a time, and watches for two things: cells that
// repeat (cycle.go), and a population that is regular although the cells never
// repeat (growth.go). The second is only a hint. If the population is periodic, the
// pattern is split into objects (census.go), which must be shown never to meet
// (settled.go). If it grows, it must still do so after a long leap. Under a rule with two
// states and a range of 1, package ash does the splitting (ash.go). A board with one unbounded
// side has a proof of its own, for both cases (strip.go).
package census

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/census/internal/ash"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Options say how far Identify looks. The zero value is a good default.
type Options struct {
	// Generations is the most to run. If it is 0, Identify chooses a limit, and takes about 8 seconds at most.
	Generations int64
	// Progress, unless it is nil, is told how many generations have been looked at, after each of them.
	Progress func(generations int64)
	// Name, unless it is nil, returns a name for a pattern's cells, or else for the apgcode or the growth code of what
	// they become, or "". The function pattern.Name takes names from the built-in library.
	Name func(u *grid.Universe, code string) string
}

const (
	usualLimit = 100_000
	usualWork  = 1_000_000_000
	usualTime  = 8 * time.Second
	// mostGenerations bounds the record of populations.
	mostGenerations = 50_000_000
)

// Identify runs a copy of a pattern to see what it is or becomes. A repeat is confirmed cell for cell, and so is a
// pattern that stabilises: its ships can never meet anything again. Linear growth is confirmed by leaping far ahead,
// or cell for cell on a board with one unbounded side. The trails and marks of History and Super are ignored.
// A pattern that could not be examined gives ErrTooLarge, and not the kind Unknown.
func Identify(ctx context.Context, u *grid.Universe, options Options) (Identity, error) {
	start, err := startOf(ctx, u)
	if err != nil {
		return Identity{}, err
	}
	s := newSearch(ctx, start)
	s.thorough = true
	s.progress = options.Progress
	defer s.releaseSeparator()
	limit, work := min(options.Generations, mostGenerations), int64(math.MaxInt64)
	if limit <= 0 {
		limit, work = usualLimit, usualWork/costOfCell(family.Of(start.Rule()))
		var cancel context.CancelFunc
		s.ctx, cancel = context.WithTimeout(ctx, usualTime)
		defer cancel()
	}
	found, err := s.run(limit, work)
	if err == nil {
		err = s.describe(&found)
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = nil // the answer is what had been found when the time ran out
	}
	if err == nil && found.Kind == Unknown {
		err = s.checkSize()
	}
	if err != nil {
		return Identity{}, err
	}
	if options.Name != nil && start != u {
		found.Name = options.Name(u, "")
	}
	if options.Name != nil && found.Name == "" {
		found.Name = options.Name(start, cmp.Or(found.Apgcode, found.GrowthCode))
	}
	return found, nil
}

// describe adds what is said of an oscillator, a spaceship or a gun.
func (s *search) describe(found *Identity) (err error) {
	switch found.Kind {
	case Oscillator, Spaceship:
		found.Statistics, err = s.statistics(*found)
	case LinearGrowth:
		found.Output, found.OutputPeriod, err = s.output(found.Period)
	default:
	}
	return err
}

// costOfCell estimates how many times more work a live cell makes than it does under Life.
func costOfCell(rule family.Rule) int64 {
	if rule.Range() == 1 {
		return 1
	}
	return 8
}

// A search follows one pattern. Within it, generations are counted from the start.
type search struct {
	ctx        context.Context
	start      *grid.Universe // never advanced
	alternates bool           // its rule depends on the generation's parity
	thorough   bool           // it also takes a census, and looks for a regular population
	progress   func(generations int64)
	separator  *ash.Separator // nil until it is needed

	now         *grid.Universe
	populations []int64 // of each generation so far
	nextLook    int64   // the generation at which to examine them next
	reserved    int64   // bytes of the memory budget
	wasted      int64   // cells times generations, in censuses that failed

	isTooLargeToWatch bool // the last census failed, and had been cut short by the pattern's size
}

func newSearch(ctx context.Context, u *grid.Universe) *search {
	return &search{ctx: ctx, start: u, alternates: family.Of(u.Rule()).Alternates()}
}

// run ends at a limit of generations, or when their populations add up to more than work.
// Even with an error, the result holds what had been found, and how far the search had come.
func (s *search) run(limit, work int64) (found Identity, err error) {
	s.now, err = s.start.Clone()
	if err != nil {
		return Identity{}, err
	}
	defer func() { s.budget().Release(s.reserved) }()
	found, err = s.follow(limit, work)
	found.Kind = cmp.Or(found.Kind, Unknown)
	found.Generation = cmp.Or(found.Generation, s.now.Generation())
	found.Population = cmp.Or(found.Population, s.now.Population())
	return found, err
}

func (s *search) follow(limit, work int64) (Identity, error) {
	s.nextLook = 100
	cycles := newCycleFinder(s, limit)
	for n := int64(0); ; n++ {
		population := s.now.Population()
		if population.BitLen() > 40 { // sums of such populations could overflow
			return Identity{}, s.checkSize()
		}
		if err := s.reserveRecords(n); err != nil {
			return Identity{}, err
		}
		if s.progress != nil {
			s.progress(n)
		}
		s.populations = append(s.populations, population.Int64())
		work -= population.Int64()
		last := n == limit || work < 0

		found, err := s.examine(cycles, n, last)
		if found.Kind != "" || last || err != nil {
			return found, err
		}
		if err := s.now.Advance(s.ctx, one); err != nil {
			return Identity{}, err
		}
	}
}

// isAlikeEverywhere reports whether a shape has the same fate wherever it is put.
func (s *search) isAlikeEverywhere() bool {
	return s.start.Rule().Board().Topology == rules.Infinite && !s.hasTriangles()
}

func (s *search) hasTriangles() bool { return family.Of(s.start.Rule()).Tiling() == family.Triangular }

func (s *search) budget() *grid.Budget { return s.start.Options().Budget }

// reserveRecords makes sure that there is memory to remember generation n: its population, and its hash.
func (s *search) reserveRecords(n int64) error {
	const batch, bytesEach = 4096, 96
	if n == 0 || n%batch != 0 {
		return nil
	}
	if err := s.budget().Reserve(batch * bytesEach); err != nil {
		return err
	}
	s.reserved += batch * bytesEach
	return nil
}

// withMemory does some work that needs so many bytes besides its universes.
func (s *search) withMemory(bytes int64, work func() error) error {
	if err := s.budget().Reserve(bytes); err != nil {
		return err
	}
	defer s.budget().Release(bytes)
	return work()
}

var one = big.NewInt(1)

// examine looks at the present generation, which is number n.
func (s *search) examine(cycles *cycleFinder, n int64, last bool) (Identity, error) {
	if s.populations[n] == 0 {
		return Identity{Kind: Dies, StartsAt: s.generation(n)}, nil
	}
	found, err := cycles.look(n)
	switch {
	case err != nil || !s.thorough:
	case found.Kind != "" && found.StartsAt.Cmp(s.generation(0)) > 0:
		found.Census, err = s.censusOfCycle(found.Period)
	case found.Kind == "" && (n == s.nextLook || last):
		s.nextLook += s.nextLook / 4
		return s.lookAtPopulations(last)
	}
	return found, err
}

// generation returns the universe's own number for the generation n after the start.
func (s *search) generation(n int64) *big.Int {
	first := s.start.Generation()
	return first.Add(first, big.NewInt(n))
}

// advanced returns a copy of a universe, n generations on.
func advanced(ctx context.Context, u *grid.Universe, n int64) (*grid.Universe, error) {
	u, err := u.Clone()
	if err != nil {
		return nil, err
	}
	return u, u.Advance(ctx, big.NewInt(n))
}
