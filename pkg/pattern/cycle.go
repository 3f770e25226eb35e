package pattern

import (
	"fmt"
	"math/big"
	"slices"
	"sort"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// mostCells bounds the patterns that are examined cell by cell.
const mostCells = 5_000_000

// A cycleFinder notices when a pattern has the same cells as before.
type cycleFinder struct {
	*search
	canMove  bool // edges make every place different
	outlines map[[3]int64]bool
	hashes   map[uint64]int64
}

func newCycleFinder(s *search) *cycleFinder {
	return &cycleFinder{s, s.start.Rule().Board() == noBoard, map[[3]int64]bool{}, map[uint64]int64{}}
}

func alternates(rule rules.Rule) bool {
	for index := range 512 {
		if around := neighbourhood(index, 0); rule.Next(around, false) != rule.Next(around, true) {
			return true
		}
	}
	return false
}

// look returns an identity if generation n repeats an earlier one.
func (c *cycleFinder) look(n int64) (Identity, error) {
	// A large pattern is hashed only once its outline has come up before, so its
	// cycle is noticed a lap late.
	const small = 500
	if population := c.populations[n]; population > small && n > 0 {
		bounds, _ := c.now.Bounds()
		outline := [3]int64{population, bounds.Width.Int64(), bounds.Height.Int64()}
		if !c.outlines[outline] {
			c.outlines[outline] = true
			return Identity{}, nil
		}
	}
	runs, bounds, err := flatten(c.now, mostCells)
	if err != nil {
		return Identity{}, nil //nolint:nilerr // it is too large to examine, which is no fault
	}
	var hash uint64
	add := func(v int64) { hash = (hash>>32 ^ hash ^ uint64(v)) * 0x9e3779b97f4a7c15 }
	for run := range runs {
		add(run.X<<32 ^ run.Y)
		add(run.Length<<8 | int64(run.State))
	}
	if !c.canMove {
		add(bounds.X.Int64()<<32 ^ bounds.Y.Int64())
	}
	if c.alternates {
		add(n % 2)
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
	id, err := c.repeats(at, period)
	if id.Kind == "" || err != nil {
		return Identity{}, err
	}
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
	id.StartsAt = c.generation(first)
	if err == nil && c.canMove {
		id.Apgcode, err = c.apgcode(id)
	}
	return id, err
}

func (c *cycleFinder) repeats(at, period int64) (Identity, error) {
	u, err := c.later(c.start, at)
	if err != nil {
		return Identity{}, err
	}
	before, from, ok := cellsOf(u, mostCells)
	if err := u.Advance(c.ctx, big.NewInt(period)); err != nil {
		return Identity{}, err
	}
	after, to, _ := cellsOf(u, mostCells)
	id := Identity{Kind: Oscillator, Period: period, DX: new(big.Int).Sub(to.X, from.X).Int64(), DY: new(big.Int).Sub(to.Y, from.Y).Int64()}
	switch moved := id.DX != 0 || id.DY != 0; {
	case !ok || !slices.Equal(before, after) || moved && !c.canMove:
		return Identity{}, nil
	case moved:
		id.Kind = Spaceship
	case period == 1:
		id.Kind = StillLife
	}
	return id, nil
}

func (id Identity) apgcodePrefix(population int64) string {
	switch id.Kind {
	case StillLife:
		return fmt.Sprint("xs", population)
	case Spaceship:
		return fmt.Sprint("xq", id.Period)
	default:
		return fmt.Sprint("xp", id.Period)
	}
}

// apgcode goes once around the cycle that the search is in.
func (c *cycleFinder) apgcode(id Identity) (string, error) {
	const mostWork, widest = 2_000_000, 1 << 12
	population := c.populations[len(c.populations)-1]
	if c.now.Rule().States() > 2 || population*id.Period > mostWork {
		return "", nil
	}
	u, err := c.now.Clone()
	best := ""
	for phase := int64(0); phase < id.Period && err == nil; phase++ {
		cells, bounds, _ := cellsOf(u, mostCells)
		if !grid.NewRect(0, 0, widest, widest).Contains(grid.Rect{X: new(big.Int), Y: new(big.Int), Width: bounds.Width, Height: bounds.Height}) {
			return "", nil
		}
		if !c.alternates || u.Generation().Bit(0) == 0 { // an apgcode opens at generation 0
			best = cells.shortest(best, c.symmetries)
		}
		err = u.Advance(c.ctx, one)
	}
	return id.apgcodePrefix(population) + "_" + best, err
}
