package census

import (
	"errors"
	"math/big"
	"sort"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
)

// small is the most cells of a pattern that is quick to hash.
const small = 500

// A cycleFinder notices when a pattern has the same cells as before.
type cycleFinder struct {
	*search
	limit    int64 // of the search, in generations
	outlines map[[3]int64]bool
	hashes   map[uint64]int64
	// A pattern counts as the same if it has moved along an unbounded side, but not along any other.
	canMoveX, canMoveY bool
}

func newCycleFinder(s *search, limit int64) *cycleFinder {
	board := s.start.Rule().Board()
	return &cycleFinder{s, limit, map[[3]int64]bool{}, map[uint64]int64{}, board.Width == 0, board.Height == 0}
}

// look returns a result if generation n repeats an earlier one.
func (c *cycleFinder) look(n int64) (Identity, error) {
	// Hashing is most of the work. So it is usually done only if an earlier generation had the same population and size, and
	// a cycle is then noticed late, and perhaps at a multiple of its period. A small pattern is always hashed at
	// first, and when the limit is no longer far off.
	const first, farOff = 100, 10
	isAlwaysHashed := c.populations[n] <= small && (n <= first || farOff*n > c.limit)
	if population := c.populations[n]; !isAlwaysHashed && n > 0 {
		bounds, _ := c.now.Bounds()
		outline := [3]int64{population, bounds.Width.Int64(), bounds.Height.Int64()}
		if !c.outlines[outline] {
			c.outlines[outline] = true
			return Identity{}, nil
		}
	}
	runs, bounds, err := c.now.Flatten(mostCells)
	switch {
	case err == nil:
	case !errors.Is(err, grid.ErrTooLargeToList):
		return Identity{}, err
	case c.isTooWide():
		return Identity{}, c.checkSize()
	default: // it has too many cells, but may yet lose them
		return Identity{}, nil
	}
	var hash uint64
	add := func(v int64) { hash = (hash>>32 ^ hash ^ uint64(v)) * 0x9e3779b97f4a7c15 }
	for run := range runs {
		add(run.X<<32 ^ run.Y)
		add(run.Length<<8 | int64(run.State))
	}
	if !c.canMoveX {
		add(bounds.X.Int64())
	}
	if !c.canMoveY {
		add(bounds.Y.Int64())
	}
	if c.alternates {
		add(n % 2)
	}
	if c.hasTriangles() {
		add(int64(bounds.X.Bit(0) ^ bounds.Y.Bit(0)))
	}
	earlier, seen := c.hashes[hash]
	c.hashes[hash] = n
	if !seen {
		return Identity{}, nil
	}
	return c.confirm(earlier, n-earlier)
}

// confirm compares the cells a period apart, and finds where the cycle begins.
func (c *cycleFinder) confirm(at, period int64) (Identity, error) {
	found, err := c.repeats(at, period)
	if found.Kind == "" || err != nil {
		return Identity{}, err
	}
	found, err = c.shortest(at, found)
	if err != nil {
		return Identity{}, err
	}
	period = found.Period
	// The populations already rule out most starts.
	earliest := at
	for earliest > 0 && c.populations[earliest-1] == c.populations[earliest-1+period] {
		earliest--
	}
	first := earliest + int64(sort.Search(int(at-earliest), func(i int) bool {
		var earlier Identity
		if err == nil {
			earlier, err = c.repeats(earliest+int64(i), period)
		}
		return earlier.Kind != ""
	}))
	if err != nil {
		return Identity{}, err
	}
	found.StartsAt = c.generation(first)
	if population := c.populations[first+period]; population <= small { // it is reported at its first repeat, however late that was noticed
		found.Generation = c.generation(first + period)
		found.Population = big.NewInt(population)
	}
	if c.isAlikeEverywhere() {
		found.Apgcode, err = c.apgcode(found)
	}
	return found, err
}

// shortest takes a repeat, and returns the one with the true period, which divides its period.
func (c *cycleFinder) shortest(at int64, found Identity) (Identity, error) {
	rest := found.Period
	for factor := int64(2); rest > 1; factor++ {
		for ; rest%factor == 0; rest /= factor {
			period := found.Period / factor
			if c.alternates && period%2 != 0 { // the same cells mean something else an odd number of generations later
				continue
			}
			shorter, err := c.repeats(at, period)
			if err != nil {
				return Identity{}, err
			}
			if shorter.Kind != "" {
				found = shorter
			}
		}
	}
	return found, nil
}

// repeats compares generation at with the one a period later. The kind is Unknown if they differ.
func (c *cycleFinder) repeats(at, period int64) (Identity, error) {
	before, err := advanced(c.ctx, c.start, at)
	if err != nil {
		return Identity{}, err
	}
	after, err := advanced(c.ctx, before, period)
	if err != nil {
		return Identity{}, err
	}
	from, _ := before.Bounds()
	to, _ := after.Bounds()
	found := Identity{Kind: Oscillator, Period: period, DX: new(big.Int).Sub(to.X, from.X).Int64(), DY: new(big.Int).Sub(to.Y, from.Y).Int64()}
	switch moved := found.DX != 0 || found.DY != 0; {
	case found.DX != 0 && !c.canMoveX, found.DY != 0 && !c.canMoveY, !object.SameShape(before, after, mostCells):
		return Identity{}, nil
	case c.hasTriangles() && (found.DX+found.DY)%2 != 0: // each cell now points the other way
		return Identity{}, nil
	case moved:
		found.Kind = Spaceship
	case period == 1:
		found.Kind = StillLife
	}
	return found, nil
}

// prefix returns the start of the apgcode of a pattern that repeats.
func (r Identity) prefix() string {
	return object.Prefix(r.Period, r.Population.Int64(), r.Kind == Spaceship)
}

// apgcode returns the best code among the phases of the cycle that the search is in.
func (c *cycleFinder) apgcode(found Identity) (string, error) {
	const mostWork, widest = 2_000_000, object.WidestApgcode
	population := c.populations[len(c.populations)-1]
	if c.now.Rule().States() > 2 || population*found.Period > mostWork {
		return "", nil
	}
	symmetries := grid.Symmetries(c.now.Rule())
	u, err := c.now.Clone()
	best := ""
	for phase := int64(0); phase < found.Period && err == nil; phase++ {
		bounds, _ := u.Bounds()
		if !grid.NewRect(0, 0, widest, widest).Contains(grid.Rect{Width: bounds.Width, Height: bounds.Height}) {
			return "", nil
		}
		err = c.withMemory(2*object.CellBytes*u.Population().Int64(), func() error {
			if !c.alternates || u.Generation().Bit(0) == 0 { // an apgcode opens at generation 0
				cells, _, _ := object.ShapeOf(u, mostCells)
				best = object.Better(best, cells.Encode(symmetries))
			}
			return u.Advance(c.ctx, one)
		})
	}
	if err != nil {
		return "", err
	}
	return object.Prefix(found.Period, population, found.Kind == Spaceship) + "_" + best, nil
}
