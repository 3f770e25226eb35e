package pattern

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Kind is what a pattern is or becomes. Later releases may add more.
type Kind string

// The kinds.
const (
	StillLife    Kind = "still-life"
	Oscillator   Kind = "oscillator"
	Spaceship    Kind = "spaceship"
	Dies         Kind = "dies"
	Stabilises   Kind = "stabilises"    // into still lifes, oscillators and escaping ships
	LinearGrowth Kind = "linear-growth" // a gun or a puffer
	Unknown      Kind = "unknown"
)

// An Identity is what Identify found.
type Identity struct {
	Kind Kind
	// Period is that of the cells, or of the population if the pattern stabilises,
	// or of the growth. DX and DY are how far a spaceship moves in one period.
	Period, DX, DY int64
	// Apgcode is set for a two-state pattern that repeats on the unbounded plane,
	// unless it is very large.
	Apgcode string
	// Name is the library's name for the pattern, or else for what it becomes.
	Name string
	// StartsAt is the first generation of the cycle, the first empty one, or the
	// one from which the population is regular. It is nil if the kind is Unknown.
	StartsAt *big.Int
	// Census counts by apgcode the objects that a pattern leaves, if there are
	// several. An object with more than two states is counted under its prefix alone.
	Census map[string]int
	// Generation and Population are where the search ended.
	Generation, Population *big.Int
}

// Speed describes a spaceship's motion, such as "c/4 diagonal". It is empty for other kinds.
func (id Identity) Speed() string {
	long, short := max(id.DX, -id.DX), max(id.DY, -id.DY)
	long, short = max(long, short), min(long, short)
	if long == 0 {
		return ""
	} else if short != 0 && short != long {
		return fmt.Sprintf("(%d,%d)c/%d oblique", long, short, id.Period)
	}
	speed, direction := big.NewRat(long, id.Period), "diagonal"
	if short == 0 {
		direction = "orthogonal"
	}
	text := strings.TrimSuffix(fmt.Sprintf("%vc/%v", speed.Num(), speed.Denom()), "/1")
	if speed.Num().Int64() == 1 {
		text = text[1:]
	}
	return text + " " + direction
}

// Without a limit from the caller, the search ends at so many generations, or
// when their populations add up to so much. Neither depends on the machine.
const (
	usualLimit = 100_000
	usualWork  = 1_000_000_000
	// mostLimit bounds the record of populations.
	mostLimit = 50_000_000
)

// Identify runs a copy of a pattern for up to limit generations to see what it
// is or becomes. A limit of 0 chooses one that takes seconds at most. A repeat
// is confirmed cell for cell, and a regular population by leaping far ahead. The
// trails of a History rule are ignored.
func Identify(ctx context.Context, u *grid.Universe, limit int64) (Identity, error) {
	start, err := withoutTrails(u)
	if err != nil {
		return Identity{}, err
	}
	rule := start.Rule()
	s := &search{ctx: ctx, start: start, symmetries: symmetriesOf(rule), alternates: alternates(rule), limit: min(limit, mostLimit), work: 1 << 62}
	if limit <= 0 {
		s.limit, s.work = usualLimit, usualWork
	}
	id, err := s.run(true)
	if err != nil {
		return Identity{}, err
	}
	id.Name = nameOfShape(start, s.symmetries)
	if id.Name == "" {
		id.Name = NameOf(id.Apgcode, rule)
	}
	return id, nil
}

// withoutTrails returns a copy, in two states if it is a History pattern with no walls.
func withoutTrails(u *grid.Universe) (*grid.Universe, error) {
	const wall = 6
	u, err := u.Clone()
	if err != nil || !u.Rule().HasHistory() {
		return u, err
	}
	cells, _, ok := cellsOf(u, mostCells)
	for _, c := range cells {
		ok = ok && c.state != wall
	}
	if !ok {
		return u, nil
	}
	plain, err := rules.Parse(strings.TrimSuffix(u.Rule().On(noBoard).String(), "History"))
	if err != nil {
		return nil, err
	}
	return u, u.SetRule(plain.On(u.Rule().Board()))
}

// A search follows one pattern, generation by generation.
type search struct {
	ctx         context.Context
	start       *grid.Universe // never advanced
	symmetries  []symmetry     // of its rule
	alternates  bool           // its rule depends on the generation's parity
	limit, work int64

	now         *grid.Universe
	populations []int64
}

var one = big.NewInt(1)

// run looks for a cycle and, if thorough, for a regular population too.
func (s *search) run(thorough bool) (id Identity, err error) {
	s.now, err = s.start.Clone()
	if err != nil {
		return id, err
	}
	cycles := newCycleFinder(s)
	for n, nextLook := int64(0), int64(100); ; n++ {
		population := s.now.Population()
		if population.BitLen() > 40 {
			break
		}
		s.populations = append(s.populations, population.Int64())
		s.work -= population.Int64()
		last := n == s.limit || s.work < 0

		if population.Sign() == 0 {
			id = Identity{Kind: Dies, StartsAt: s.generation(n)}
		} else {
			id, err = cycles.look(n)
		}
		if id.Period > 0 && thorough && id.StartsAt.Cmp(s.generation(0)) > 0 {
			id.Census, _, err = s.census(id.Period)
		}
		if id.Kind == "" && err == nil && thorough && (n == nextLook || last) {
			id, err = s.lookAtPopulations(last)
			nextLook += nextLook / 4
		}
		if id.Kind != "" || err != nil || last {
			break
		}
		err = s.now.Advance(s.ctx, one)
		if err != nil {
			break
		}
	}
	if id.Kind == "" {
		id.Kind = Unknown
	}
	id.Generation, id.Population = s.now.Generation(), s.now.Population()
	return id, err
}

// generation returns the number of the generation n after the start.
func (s *search) generation(n int64) *big.Int {
	first := s.start.Generation()
	return first.Add(first, big.NewInt(n))
}

// later returns a copy of a universe, n generations on.
func (s *search) later(u *grid.Universe, n int64) (*grid.Universe, error) {
	u, err := u.Clone()
	if err != nil {
		return nil, err
	}
	return u, u.Advance(s.ctx, big.NewInt(n))
}
