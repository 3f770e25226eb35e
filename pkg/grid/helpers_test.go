package grid_test

import (
	"context"
	"encoding/base64"
	"flag"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/rules"
)

// TestMain seeds the property tests. Pass -rapid.seed to try others.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func newUniverse(t failer, spelling string, options grid.Options, cells model.Cells) *grid.Universe {
	t.Helper()
	rule, err := rules.Parse(spelling)
	must(t, err)
	return universeOf(t, rule, options, cells)
}

func universeOf(t failer, rule rules.Rule, options grid.Options, cells model.Cells) *grid.Universe {
	t.Helper()
	u, err := grid.New(rule, options)
	must(t, err)
	for cell, state := range cells {
		must(t, u.Set(cell.X, cell.Y, state))
	}
	return u
}

// directWith returns an engine for the length of a test: the direct one, with each new world adjusted by a function.
func directWith(t *testing.T, adjust func(*direct.World)) grid.Engine {
	kind := *direct.Kind
	kind.New = func(c engine.Config, account *memory.Account) engine.Engine {
		w := direct.Kind.New(c, account).(*direct.World)
		adjust(w)
		return w
	}
	return grid.Register(t, &kind)
}

func cellsOf(t failer, u *grid.Universe) model.Cells {
	t.Helper()
	runs, err := u.Runs()
	must(t, err)
	cells := model.Cells{}
	for run := range runs {
		for i := range run.Length {
			cells[model.Cell{X: run.X + i, Y: run.Y}] = run.State
		}
	}
	return cells
}

func advance(t failer, u *grid.Universe, n int64) {
	t.Helper()
	must(t, u.Advance(context.Background(), big.NewInt(n)))
}

// expect compares the cells, the population and the bounds.
func expect(t failer, u *grid.Universe, want model.Cells) {
	t.Helper()
	if got := cellsOf(t, u); !maps.Equal(got, want) {
		t.Fatalf("%v at %v: %d cells differ from the model's %d", u.Rule(), u.Generation(), len(got), len(want))
	}
	if got := u.Population(); got.Int64() != int64(len(want)) {
		t.Fatalf("population %v, want %d", got, len(want))
	}
	got, alive := u.Bounds()
	var box grid.Rect
	for cell := range want {
		if own := grid.NewRect(cell.X, cell.Y, 1, 1); box.X == nil {
			box = own
		} else {
			box = box.Union(own)
		}
	}
	if alive != (len(want) > 0) || alive && fmt.Sprint(got) != fmt.Sprint(box) {
		t.Fatalf("bounds %v (%v), want %v", got, alive, box)
	}
}

// drawing reads cells drawn in ASCII, with their top-left at the origin.
func drawing(rows ...string) model.Cells {
	cells := model.Cells{}
	for y, row := range rows {
		for x, c := range row {
			if c == 'O' {
				cells[model.Cell{X: int64(x), Y: int64(y)}] = 1
			}
		}
	}
	return cells
}

var glider = drawing(".O.", "..O", "OOO")

var families = []string{
	"life", "lifelike", "hex", "vonneumann", "isotropic", "map", "b0", "generations", "history",
	"super", "investigator", "wolfram", "hexletters",
}

func randomOf(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

func randomRule(random *rand.Rand, family string) string {
	counts := func(low, high int, letters bool) string {
		var text strings.Builder
		for n := low; n <= high; n++ {
			if random.IntN(5) >= 2 {
				continue
			}
			fmt.Fprint(&text, n)
			for _, letter := range "cekainyqjrtwz"[:[]int{0, 2, 6, 10, 13, 10, 6, 2, 0}[n]] {
				if letters && random.IntN(2) == 0 {
					text.WriteRune(letter)
				}
			}
		}
		return text.String()
	}
	halves := func(most int, letters bool) string { return counts(1, most, letters) + "/S" + counts(0, most, letters) }
	switch family {
	case "lifelike":
		return "B" + halves(8, false)
	case "hex":
		return "B" + halves(6, false) + "H"
	case "vonneumann":
		return "B" + halves(4, false) + "V"
	case "isotropic":
		return "B" + halves(8, true)
	case "b0":
		return "B0" + halves(8, random.IntN(2) == 0)
	case "generations":
		return fmt.Sprintf("B%s/%d", halves(8, random.IntN(2) == 0), []int{2, 3, 4, 5, 6, 9, 21, 256}[random.IntN(8)])
	case "wolfram":
		return fmt.Sprint("W", 2*random.IntN(128))
	case "hexletters":
		return "B2" + []string{"o", "m", "-o"}[random.IntN(3)] + "3p/S" + counts(0, 1, false) + "2m3o4-pH"
	case "history", "super", "investigator":
		bases := []string{
			"Life", "B" + halves(8, false), "B" + halves(6, false) + "H", "B" + halves(4, false) + "V",
			"AntiLife", "B" + halves(8, true),
		}
		return bases[random.IntN(len(bases))] + family
	case "map":
		table := make([]byte, []int{4, 16, 64}[random.IntN(3)])
		for i := range table {
			table[i] = byte(random.Uint32())
		}
		table[0] &= 0x7f
		return "MAP" + base64.RawStdEncoding.EncodeToString(table)
	}
	return "B3/S23"
}

// boards lists the suffix of each kind of board, as a format that takes a width and a height.
var boards = []string{
	"", ":P%d,%d", ":T%d,%d", ":T128,256", ":T0,%[2]d", ":T%[1]d,0", ":P%[1]d,0", ":T%d+3,%d", ":T%d,%d-70",
	":K%d*,%d", ":K%d,%d*", ":K%d*+1,%d", ":K%d,%d*+1", ":C%d,%d", ":S%[1]d",
}

func randomBoard(random *rand.Rand, pattern string) string {
	if !strings.Contains(pattern, "%") {
		return pattern
	}
	sizes := []int{1, 2, 3, 7, 20, 63, 64, 65, 127, 128, 129, 130, 256, 2_000_000_000}
	return fmt.Sprintf(pattern, sizes[random.IntN(len(sizes))], sizes[random.IntN(len(sizes))])
}

// randomCells scatters small soups where faults hide: at the board's edges and
// corners, and where tiles meet.
func randomCells(random *rand.Rand, rule rules.Rule) model.Cells {
	cells := model.Cells{}
	board := rule.Board()
	limits := edge.LimitsOf(board)
	spot := func(size, first, last int64) int64 {
		if size == 0 {
			return []int64{0, 64, -64, random.Int64N(200) - 100}[random.IntN(4)]
		}
		return []int64{0, first, last, first + random.Int64N(size)}[random.IntN(4)]
	}
	for range 1 + random.IntN(4) {
		x := spot(board.Width, limits.Left, limits.Right)
		y := spot(board.Height, limits.Top, limits.Bottom)
		for range random.IntN(70) {
			if x, y := x+random.Int64N(12)-6, y+random.Int64N(12)-6; limits.Contains(x, y) {
				cells[model.Cell{X: x, Y: y}] = uint8(max(1, random.IntN(2)*random.IntN(rule.States())))
			}
		}
	}
	return cells
}
