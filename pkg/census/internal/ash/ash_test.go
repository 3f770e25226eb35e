package ash

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

func ruleOf(t *testing.T, spelling string) (rules.Rule, *Rule) {
	rule, err := rules.Parse(spelling)
	if err != nil {
		t.Fatal(err)
	}
	return rule, NewRule(rule)
}

// cellsOf reads rows of dots and letters, with a slash between them.
func cellsOf(rows string, left, top int64) (cells []object.Cell) {
	for y, row := range strings.Split(rows, "/") {
		for x, c := range row {
			if c != '.' {
				cells = append(cells, object.Cell{Point: object.Point{X: left + int64(x), Y: top + int64(y)}, State: 1})
			}
		}
	}
	return cells
}

func soup(random *rand.Rand) (cells []object.Cell) {
	for i := range int64(256) {
		if random.IntN(2) == 0 {
			cells = append(cells, object.Cell{Point: object.Point{X: i % 16, Y: i / 16}, State: 1})
		}
	}
	return cells
}

var generous = Limits{Generations: 20_000, Population: 20_000, Work: 1e6}

// expectSame compares a field with a universe, and steps that from its start a sample at a time.
func expectSame(t *testing.T, f *Field, rule rules.Rule, start []object.Cell) *grid.Universe {
	t.Helper()
	u, err := grid.New(rule, grid.Options{Threads: 1})
	if err != nil || object.Add(u, start) != nil {
		t.Fatal(err)
	}
	for i, sample := range f.samples {
		if u.Population().Int64() != sample || u.Step(min(SampleEvery, f.generation-int64(i)*SampleEvery)) != nil {
			t.Fatalf("under %v, sample %d is %d", rule, i, sample)
		}
	}
	cells := f.AppendCells(nil)
	if int64(len(cells)) != u.Population().Int64() || slices.ContainsFunc(cells, func(c object.Cell) bool { return u.At(c.X, c.Y) == 0 }) {
		t.Fatalf("under %v, the cells of generation %d differ", rule, f.generation)
	}
	return u
}

func TestSoupsRunAsOnTheEnginesAndStaySettled(t *testing.T) {
	simd.EachKernel(func(string) {
		for _, spelling := range []string{"Life", "HighLife", "B3/S2-i34q", "B2/S34H", "B01245/S0125", "B36/S245", "R1,C0,M1,S3..4,B3..3,NM"} {
			rule, prepared := ruleOf(t, spelling)
			s := NewSeparator(prepared, nil, 4096)
			random := rand.New(rand.NewPCG(1, 2))
			for range 12 {
				start := soup(random)
				s.Load(t.Context(), start)
				fate := s.Settle(generous)
				u := expectSame(t, s.Field, rule, start)
				if fate != Settled {
					continue
				}
				population := u.Population()
				if u.Step(1000*s.Period(1e6)) != nil || u.Population().Cmp(population) != 0 {
					t.Fatalf("under %v, a soup that had settled has changed", rule)
				}
			}
		}
	})
}

// Ships are aimed at each other and at a block, from far enough to be taken off the field first.
func TestFlyersAreBackInTimeForACollision(t *testing.T) {
	rule, prepared := ruleOf(t, "Life")
	s := NewSeparator(prepared, nil, 4096)
	random := rand.New(rand.NewPCG(3, 4))
	for range 400 {
		near := func() int64 { return random.Int64N(13) - 6 }
		far := 60 + random.Int64N(64)
		start := slices.Concat(
			cellsOf(".o/..o/ooo", -far+near(), -far+near()),
			cellsOf("ooo/o/.o", far+near(), far+near()),
			cellsOf(".o..o/o/o...o/oooo", 2*far+near(), near()),
			cellsOf([]string{"", "oo/oo", ".oo/oo/.o"}[random.IntN(3)], 4*near(), 4*near()),
		)
		s.Load(t.Context(), start)
		if s.Settle(generous) != Settled {
			t.Fatalf("%v has not settled", start)
		}
		expectSame(t, s.Field, rule, start)
	}
}

func TestCensuses(t *testing.T) {
	_, life := ruleOf(t, "Life")
	s := NewSeparator(life, nil, 4096)
	const pentadecathlon = "..o....o/oo.oooo.oo/..o....o"
	for rows, want := range map[string]string{
		"":            "map[] 0",
		"oo.oo/oo.oo": "map[xs4_33:2] 0",
		"ooo/.o":      "map[xp2_7:4] 9",
		// A table needs whatever lies along it.
		"o..o/oooo//oooo/o..o":      "map[xs12_raar:1] 0",
		"oo/oo//oooo/o..o":          "map[xs10_32qr:1] 0",
		pentadecathlon:              "map[xp15_4r4z4r4:1] 0",
		".o....o/..o....o/ooo..ooo": "map[xq4_153:2] 0",
		".oo/oo/.o":                 "map[xp2_7:4 xq4_153:6 xs4_33:8 xs5_253:1 xs6_356:1 xs6_696:4 xs7_2596:1] 1103",
		".o/..o/ooo" + strings.Repeat("/", 900) + strings.Repeat(".", 902) + "oo/" + strings.Repeat(".", 902) + "oo": "map[] 3598",
	} {
		start := cellsOf(rows, 25, 30) // across the edges of tiles
		s.Load(t.Context(), start)
		fate := s.Settle(generous)
		census := map[string]int{}
		s.Count(census)
		if got := fmt.Sprint(census, s.Lifespan(start)); fate != Settled || got != want {
			t.Errorf("%.30s: fate %d, with %s; want %s", rows, fate, got, want)
		}
	}
}

// Gabriel Nivasch's still life cannot be split in two, although each of its five islands is stable.
func TestAPseudoObjectThatHasNoHalves(t *testing.T) {
	_, life := ruleOf(t, "Life")
	cells := cellsOf("......oo/..o.o..o/.o.oo.o/.o....oo/oo.oo/...oo.oo/oo....o/.o.oo.o/o..o.o/oo", 0, 0)
	if parts := splitPseudoObject(life, [][]object.Cell{cells}); len(parts) != 5 {
		t.Errorf("it is split into %d", len(parts))
	}
}

func TestACommonSoupAllocatesNothing(t *testing.T) {
	_, life := ruleOf(t, "Life")
	s := NewSeparator(life, nil, 4096)
	random := rand.New(rand.NewPCG(5, 6))
	settle := func(cells []object.Cell) {
		s.Load(t.Context(), cells)
		s.Settle(generous)
	}
	for range 3000 {
		settle(soup(random))
	}
	soups, allocating := 0, 0
	for ; soups < 100; soups++ {
		pair := [][]object.Cell{nil, soup(random)} // the first call of AllocsPerRun is not counted
		if testing.AllocsPerRun(1, func() { settle(pair[0]); pair = pair[1:] }) > 0 {
			allocating++
		}
	}
	if allocating > soups/2 {
		t.Errorf("%d of %d new soups have allocated", allocating, soups)
	}
}

// The third island is near a contact, but the first two keep that dead without it.
func TestAnIslandThatIsNotNeededIsSplitOff(t *testing.T) {
	_, life := ruleOf(t, "Life")
	seen := []neighbour{{island: 0, bit: 0b111_000_000}, {island: 1, bit: 0b000_000_110}, {island: 2, bit: 0b000_001_000}}
	needed := []neighbour{{island: 0, bit: 0b111_000_000}, {island: 1, bit: 0b000_000_111}}
	contacts := []contact{{&life.tables[0], seen}, {&life.tables[0], needed}}
	groups := dependentGroups(3, contacts)
	if got := fmt.Sprint(len(groups), finestSplit(groups[0], contacts)); got != "1 [[0 1] [2]]" {
		t.Errorf("got %s", got)
	}
}
