package grid_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

// tableShapes has each neighbourhood of a table, with its size and its symmetries.
var tableShapes = []struct {
	name       string
	neighbours int
	symmetries string
}{
	{"Moore", 8, "none rotate4 rotate8 reflect_horizontal rotate4reflect rotate8reflect permute"},
	{"vonNeumann", 4, "none rotate4 reflect_horizontal rotate4reflect permute"},
	{"hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"},
	{"oneDimensional", 2, "none reflect permute"},
}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

// randomTable writes lines in which most neighbours may be in any state, so that they often match.
func randomTable(random *rand.Rand, states int) string {
	shape := pick(random, tableShapes...)
	var text strings.Builder
	symmetry := pick(random, strings.Fields(shape.symmetries)...)
	fmt.Fprintf(&text, "@RULE Random\n@TABLE\nn_states:%d\n", states)
	fmt.Fprintf(&text, "neighborhood:%s\nsymmetries:%s\n", shape.name, symmetry)
	declare := func(name string, has func(state int) bool) {
		fmt.Fprintf(&text, "var %s={1", name)
		for state := range states {
			if has(state) {
				fmt.Fprint(&text, ",", state)
			}
		}
		text.WriteString("}\n")
	}
	declare("live", func(state int) bool { return state > 0 })
	for i := range shape.neighbours + 1 {
		declare(fmt.Sprint("any", i), func(int) bool { return true })
		declare(fmt.Sprint("some", i), func(int) bool { return random.IntN(2) == 0 })
	}
	for range 2 + random.IntN(6) {
		liveAt := random.IntN(shape.neighbours + 1)
		for i := range shape.neighbours + 1 {
			entry := pick(random, "0", fmt.Sprint("some", i), fmt.Sprint("any", i), fmt.Sprint("any", i))
			if i == liveAt {
				entry = "live"
			}
			text.WriteString(entry + ",")
		}
		fmt.Fprintln(&text, pick(random, "0", "live", fmt.Sprint(random.IntN(states))))
	}
	return text.String()
}

// randomTree writes a few nodes at each level. The first of each leads to state 0 through empty space.
func randomTree(random *rand.Rand, states int) string {
	const nodesEachLevel = 4
	neighbours := pick(random, 4, 8)
	nodes := neighbours*nodesEachLevel + 1
	var text strings.Builder
	fmt.Fprintf(&text, "@RULE Random\n@TREE\nnum_states=%d\n", states)
	fmt.Fprintf(&text, "num_neighbors=%d\nnum_nodes=%d\n", neighbours, nodes)
	for node := range nodes {
		level := 1 + node/nodesEachLevel
		first, choices := (level-2)*nodesEachLevel, nodesEachLevel
		if level == 1 {
			first, choices = 0, states
		}
		fmt.Fprint(&text, level)
		for state := range states {
			child := first
			if state > 0 || node%nodesEachLevel > 0 {
				child += random.IntN(choices)
			}
			fmt.Fprint(&text, " ", child)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func randomFileRule(t failer, random *rand.Rand, board string) rules.Rule {
	t.Helper()
	text := pick(random, randomTable, randomTable, randomTree)(random, pick(random, 2, 3, 4, 5, 9, 17, 40, 256))
	rule, err := rules.Finder{Inside: text}.Find("Random" + board)
	if err != nil && strings.Contains(err.Error(), "too large") { // many states under permute can pass the limit
		return randomFileRule(t, random, board)
	}
	must(t, err)
	return rule
}

// eachWayToRunATable runs a test on each kernel set, where small tables compile to gates. It then runs the test
// with gates turned off, so that every table is looked up.
func eachWayToRunATable(t *testing.T, test func(t *testing.T, random *rand.Rand)) {
	simd.EachKernel(func(kernel string) {
		t.Run(kernel, func(t *testing.T) { test(t, rand.New(rand.NewPCG(5, 6))) })
	})
	t.Run("lookups", func(t *testing.T) {
		defer func(most int) { logic.MostGates = most }(logic.MostGates)
		logic.MostGates = 0
		test(t, rand.New(rand.NewPCG(7, 8))) // other rules, since each is compiled only once
	})
}

func TestTablesAndTreesFollowTheModelOnEveryBoard(t *testing.T) {
	eachWayToRunATable(t, func(t *testing.T, random *rand.Rand) {
		for range 3 {
			for _, board := range boards {
				followModelUnder(t, random, randomFileRule(t, random, randomBoard(random, board)), grid.Direct, 5)
			}
		}
	})
}

func TestTablesAndTreesFollowTheModelInHashLife(t *testing.T) {
	eachWayToRunATable(t, func(t *testing.T, random *rand.Rand) {
		for range 20 {
			followModelUnder(t, random, randomFileRule(t, random, ""), grid.HashLife, 14)
		}
	})
}

func TestBuiltInTablesFollowTheModel(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, name := range []string{"WireWorld", "Langtons-Ant", "Langtons-Loops", "JvN29", "Nobili32", "Hutton32"} {
		for range 4 {
			followModel(t, random, name, grid.HashLife, 40)
			followModel(t, random, name+randomBoard(random, pick(random, boards...)), grid.Direct, 40)
		}
	}
}

func TestATableThatIsTooLargeForADiagramFollowsTheModel(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	text := "@RULE Huge\n@TABLE\nn_states:32\nneighborhood:Moore\nsymmetries:permute\n"
	for line := range 40 {
		entries := []string{fmt.Sprint(1 + line%3)}
		for i := range 8 {
			entries = append(entries, fmt.Sprintf("v%d_%d", line, i))
			states := strings.Trim(fmt.Sprint(random.Perm(32)[:12]), "[]")
			text += fmt.Sprintf("var %s={%s}\n", entries[1+i], states)
		}
		text += fmt.Sprintf("%s,%d\n", strings.Join(entries, ","), random.IntN(4))
	}
	rule, err := rules.Finder{Inside: text}.Find("Huge")
	must(t, err)
	if family.Of(rule).Compile().Lookup.Diagram != nil {
		t.Fatal("the table has a diagram after all")
	}
	for _, engine := range []grid.Engine{grid.Direct, grid.HashLife} {
		u := universeOf(t, rule, grid.Options{Engine: engine}, nil)
		for y := range int64(40) {
			for x := range int64(40) {
				must(t, u.Set(x+40, y, uint8(random.IntN(pick(random, 4, 32)))))
			}
		}
		cells := cellsOf(t, u)
		for range 9 {
			cells = cells.Next(rule, false)
		}
		advance(t, u, 9)
		expect(t, u, cells)
	}
}

// Chaos in many states has more kinds of block than can be numbered, and little memory forces collections.
func TestHashLifeAgreesOnALongChaoticTable(t *testing.T) {
	rule, err := rules.Finder{Inside: randomTree(rand.New(rand.NewPCG(1, 1)), 40)}.Find("Random")
	must(t, err)
	run := func(options grid.Options) *grid.Universe {
		u := universeOf(t, rule, options, nil)
		must(t, u.Randomize(grid.Centred(200, 200), 0.5, 1))
		advance(t, u, 64)
		return u
	}
	want := run(grid.Options{Engine: grid.Direct})
	for _, options := range []grid.Options{
		{},
		{Engine: grid.HashLife, Threads: 3},
		{Engine: grid.HashLife, MaxMemory: 24 << 20},
		{Engine: grid.HashLife, MaxMemory: 3 << 20},
	} {
		expectSame(t, run(options), want)
	}
}

// randomLarger spells a rule in HROT's notation. Shape is the letter of its neighbourhood, or "W!" for
// one that weighs both cells and states.
func randomLarger(random *rand.Rand, shape string) string {
	reach := 1 + random.IntN(4)
	cells := (2*reach + 1) * (2*reach + 1)
	states := pick(random, 2, 2, 3, 6, 256)
	digits := func(count int) (text string) {
		for range count {
			text += fmt.Sprintf("%x", random.IntN(16))
		}
		return text
	}
	most := 4 // few enough for the smallest neighbourhood
	switch shape {
	case "@":
		shape += "f" + digits(cells/4-1) + pick(random, "", "H", "L")
	case "W":
		shape += "7" + digits(cells*pick(random, 1, 2)-1)
	case "W!":
		states = 4
		shape = "W7" + digits(cells-1) + ",0" + digits(states-2) + "3"
	case "3":
		most = 3
	}
	births := fmt.Sprintf("%d-%d", 1+random.IntN(most), most)
	if states == 2 && random.IntN(3) == 0 {
		births = "0,2"
	}
	survivals := fmt.Sprintf("%d,%d-%d", random.IntN(2), 2+random.IntN(2), most)
	return fmt.Sprintf("R%d,C%d,S%s,B%s,N%s", reach, states, survivals, births, shape)
}

func TestLargerThanLifeFollowsTheModel(t *testing.T) {
	simd.EachKernel(func(kernel string) {
		t.Run(kernel, func(t *testing.T) {
			random := rand.New(rand.NewPCG(13, 14))
			for shape := range strings.FieldsSeq("M N C 2 B D + X * # H A 3 L G @ W W!") {
				for _, board := range []string{"", ":P%d,%d", ":T%d,%d"} {
					followModel(t, random, randomLarger(random, shape)+randomBoard(random, board), grid.Auto, 2)
				}
			}
			followModel(t, random, "R5,C0,M1,S34..58,B34..45,NM", grid.Auto, 30)
		})
	})
}

func TestWideRangesFollowTheModel(t *testing.T) {
	for _, spelling := range []string{
		"R7,C0,M1,S115..225,B60..110,NM:T60,33", // just within sums of 8 bits
		"R8,C0,M1,S140..289,B1..135,NM",         // just beyond sums of 8 bits
		"R40,C0,M1,S20..47,B48..80,N+:T200,90",  // from here on, a block has several tiles
		"R17,C0,M1,S100..500,B200..300,NC:T70,40",
		"R33,C3,M0,S100..1200,B800..1000,NM:T67,66",
		"R16,C2,S9000-38000,B20000-29000,NG:P70,33", // needs sums of 32 bits
	} {
		u := newUniverse(t, spelling, grid.Options{}, nil)
		must(t, u.Randomize(grid.Centred(60, 33), 0.5, 1))
		want := cellsOf(t, u).Next(u.Rule(), false)
		if len(want) == 0 {
			t.Fatalf("%s leaves no cells to compare", spelling)
		}
		simd.EachKernel(func(string) {
			stepped, err := u.Clone()
			must(t, err)
			advance(t, stepped, 1)
			expect(t, stepped, want)
		})
	}
}

// patchySoup fills a square with small patches, each of a few states, so that any few states often meet alone.
func patchySoup(states int) model.Cells {
	const side, patchSide = 160, 4
	random := rand.New(rand.NewPCG(15, 16))
	anyState := func() uint8 { return uint8(1 + random.IntN(states-1)) }
	cells := model.Cells{}
	for top := int64(0); top < side; top += patchSide {
		for left := int64(0); left < side; left += patchSide {
			palette := []uint8{0, 0, 0, pick(random, 0, 1, anyState()), anyState(), anyState()}
			for i := range int64(patchSide * patchSide) {
				if state := pick(random, palette...); state != 0 {
					cells[model.Cell{X: left + i%patchSide, Y: top + i/patchSide}] = state
				}
			}
		}
	}
	return cells
}

// checksumOf hashes a line "x y state" for each cell, in reading order, with x and y counted from the first cell.
func checksumOf(cells model.Cells) string {
	places := slices.SortedFunc(maps.Keys(cells), inReadingOrder)
	hash := crc32.NewIEEE()
	for _, cell := range places {
		fmt.Fprintln(hash, cell.X-places[0].X, cell.Y-places[0].Y, cells[cell])
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}

// Debian's Golly is too old for these rules, so each checksum is of the cells that bgolly 5.1 made of the same soup.
func TestCellsRecordedFromALaterGolly(t *testing.T) {
	const generations = 4
	for spelling, want := range map[string]string{
		"LifeSuper":                   "d710d8e6",
		"B2-a3/S12Super":              "14dc0ddc",
		"B2/S34HSuper":                "6ca38545",
		"B2/S13VSuper":                "c04b5293",
		"B0123478/S34678Super":        "a84fcb07",
		"LifeInvestigator":            "1154984f",
		"B2-a3/S12Investigator":       "1284c8ba",
		"B2/S34HInvestigator":         "ad534a83",
		"B2/S13VInvestigator":         "92aed1b4",
		"B0123478/S34678Investigator": "8804df06",
		"R2,C2,S2-4,6,B3-4,N2":        "b5d7b1a7",
		"R2,C2,S2-4,6,B3-4,NB":        "0aec1cd5",
		"R2,C2,S2-4,6,B3-4,ND":        "0cbedbef",
		"R2,C2,S2-4,6,B3-4,N+":        "9171c14d",
		"R2,C2,S2-4,6,B3-4,NX":        "149b16f7",
		"R2,C2,S2-4,6,B3-4,N*":        "09ff9ea4",
		"R2,C2,S2-4,6,B3-4,N#":        "e6381fa2",
		"R2,C2,S2-4,6,B3-4,NH":        "56304ac5",
		"R2,C2,S2-4,6,B3-4,NA":        "10d6566f",
		"R2,C2,S2-4,6,B3-4,N3":        "28564019",
		"R2,C2,S2-4,6,B3-4,NL":        "490af30d",
		"R2,C4,S20-45,B25-35,NG":      "ffca88d9",
		"R1,C2,S1-3,B2,N@d9":          "38513ada",
		"R1,C2,S2-6,B4-5,NW12391212a": "68190bfc",
		"R2,C2,S6-11,B0-5,NM":         "29865006",
	} {
		rule, err := rules.Parse(spelling)
		must(t, err)
		u := universeOf(t, rule, grid.Options{}, patchySoup(rule.States()))
		advance(t, u, generations)
		if got := checksumOf(cellsOf(t, u)); got != want {
			t.Errorf("under %s, the cells have the checksum %s, want %s", spelling, got, want)
		}
	}
}
