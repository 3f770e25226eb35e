// Package analysis finds out what a pattern is or becomes.
//
// It runs the pattern a generation at a time, and watches for two things: cells that
// repeat (cycle.go), and a population that is regular although the cells never
// repeat (growth.go). The second is only a hint. If the population is periodic, the
// pattern is split into objects (census.go), which must be shown never to meet
// (settled.go). If it grows, it must still do so after a long leap.
package analysis

import (
	"context"
	"math"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Kind is what a pattern is or becomes.
type Kind uint8

// The kinds.
const (
	Unknown Kind = iota
	StillLife
	Oscillator
	Spaceship
	Dies
	Stabilises
	LinearGrowth
)

// A Result is what was found. The fields are documented in pattern.Identity.
type Result struct {
	Kind                   Kind
	Period, DX, DY         int64
	Apgcode                string
	StartsAt               *big.Int
	Census                 map[string]int
	Generation, Population *big.Int
}

const (
	// Without a limit from the caller, a search ends after usualLimit generations, or
	// when their populations add up to usualWork. Neither depends on the machine.
	usualLimit = 100_000
	usualWork  = 1_000_000_000
	// mostGenerations bounds the record of populations.
	mostGenerations = 50_000_000
	// mostCells bounds the patterns that are examined cell by cell.
	mostCells = 20_000_000
)

// Identify runs a copy of a universe for up to limit generations. A limit of 0
// chooses one that takes seconds at most.
func Identify(ctx context.Context, u *grid.Universe, limit int64) (Result, error) {
	s := newSearch(ctx, u)
	s.thorough = true
	if limit <= 0 {
		return s.run(usualLimit, usualWork/costOfCell(family.Of(u.Rule())))
	}
	return s.run(min(limit, mostGenerations), math.MaxInt64)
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

	now         *grid.Universe
	populations []int64 // of each generation so far
	nextLook    int64   // the generation at which to examine them next
	reserved    int64   // bytes of the memory budget
	wasted      int64   // cells times generations, in censuses that failed
}

func newSearch(ctx context.Context, u *grid.Universe) *search {
	return &search{ctx: ctx, start: u, alternates: family.Of(u.Rule()).Alternates()}
}

// run ends at a limit of generations, or when their populations add up to more than work.
func (s *search) run(limit, work int64) (found Result, err error) {
	s.now, err = s.start.Clone()
	if err != nil {
		return Result{}, err
	}
	defer func() { s.budget().Release(s.reserved) }()
	s.nextLook = 100
	cycles := newCycleFinder(s)
	for n := int64(0); ; n++ {
		population := s.now.Population()
		if population.BitLen() > 40 {
			break
		}
		if err := s.reserveRecords(n); err != nil {
			return Result{}, err
		}
		s.populations = append(s.populations, population.Int64())
		work -= population.Int64()
		last := n == limit || work < 0

		found, err = s.examine(cycles, n, last)
		if err != nil {
			return Result{}, err
		}
		if found.Kind != Unknown || last {
			break
		}
		if err := s.now.Advance(s.ctx, one); err != nil {
			return Result{}, err
		}
	}
	found.Generation = s.now.Generation()
	found.Population = s.now.Population()
	return found, nil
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
func (s *search) examine(cycles *cycleFinder, n int64, last bool) (Result, error) {
	if s.populations[n] == 0 {
		return Result{Kind: Dies, StartsAt: s.generation(n)}, nil
	}
	found, err := cycles.look(n)
	switch {
	case err != nil || !s.thorough:
	case found.Kind != Unknown && found.StartsAt.Cmp(s.generation(0)) > 0:
		found.Census, err = s.censusOfCycle(found.Period)
	case found.Kind == Unknown && (n == s.nextLook || last):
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
