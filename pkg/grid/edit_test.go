package grid_test

import (
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

func moved(cells model.Cells, move func(x, y int64) (int64, int64)) model.Cells {
	out := model.Cells{}
	for cell, state := range cells {
		cell.X, cell.Y = move(cell.X, cell.Y)
		out[cell] = state
	}
	return out
}

// randomEdit makes the same edit to a universe and to the model.
func randomEdit(t failer, random *rand.Rand, u *grid.Universe, cells model.Cells) model.Cells {
	x, y, width, height := random.Int64N(160)-90, random.Int64N(160)-90, random.Int64N(90), random.Int64N(40)
	inside := func(c model.Cell) bool { return x <= c.X && c.X < x+width && y <= c.Y && c.Y < y+height }
	switch random.IntN(7) {
	case 0:
		state := uint8(random.IntN(u.Rule().States()))
		must(t, u.Fill(grid.NewRect(x, y, width, height), state))
		for i := range width * height {
			cells[model.Cell{X: x + i%width, Y: y + i/width}] = state
		}
		maps.DeleteFunc(cells, func(_ model.Cell, state uint8) bool { return state == 0 })
	case 1:
		must(t, u.Crop(grid.NewRect(x, y, width, height)))
		maps.DeleteFunc(cells, func(c model.Cell, _ uint8) bool { return !inside(c) })
	case 2:
		must(t, u.Translate(big.NewInt(x), big.NewInt(y)))
		return moved(cells, func(a, b int64) (int64, int64) { return a + x, b + y })
	case 3:
		turn := grid.Turn(random.IntN(6))
		must(t, u.Turn(turn))
		return moved(cells, func(x, y int64) (int64, int64) {
			to := [][2]int64{{x, y}, {-1 - y, x}, {-1 - x, -1 - y}, {y, -1 - x}, {-1 - x, y}, {x, -1 - y}}[turn]
			return to[0], to[1]
		})
	case 4:
		more := randomCells(random, u.Rule())
		other := newUniverse(t, u.Rule().String(), grid.Options{}, more)
		must(t, other.Translate(big.NewInt(x), big.NewInt(y)))
		must(t, u.Paste(other))
		maps.Copy(cells, moved(more, func(a, b int64) (int64, int64) { return a + x, b + y }))
	case 5:
		squares, err := u.Squares(big.NewInt(x), big.NewInt(y))
		must(t, err)
		must(t, u.SetSquares(big.NewInt(x), big.NewInt(y), slices.Values(slices.Collect(squares))))
	default:
		advance(t, u, 1)
		return cells.Next(u.Rule(), false)
	}
	return cells
}

func randomUniverse(t *rapid.T, random *rand.Rand) (*grid.Universe, model.Cells) {
	spelling := rapid.SampledFrom([]string{"Life", "StarWars", "LifeHistory", "23/3/256"}).Draw(t, "rule")
	rule, err := rules.Parse(spelling)
	must(t, err)
	cells := randomCells(random, rule)
	return newUniverse(t, spelling, grid.Options{Engine: grid.Engine(random.IntN(3))}, cells), cells
}

func TestEditsFollowTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := randomOf(t)
		u, cells := randomUniverse(t, random)
		for range 6 {
			before, was := maps.Clone(cells), u
			var err error
			u, err = u.Clone()
			must(t, err)
			cells = randomEdit(t, random, u, cells)
			expect(t, u, cells)
			expect(t, was, before)
		}
		for cell, state := range cells {
			if got := u.Cell(big.NewInt(cell.X), big.NewInt(cell.Y)); got != state {
				t.Fatalf("cell %v is %d, want %d", cell, got, state)
			}
		}
	})
}

func TestSnapshotsFollowTheModel(t *testing.T) {
	simd.EachKernel(func(string) {
		rapid.Check(t, func(t *rapid.T) {
			random := randomOf(t)
			u, cells := randomUniverse(t, random)
			if random.IntN(2) == 0 { // moves the cells to the tree, on the same lattice
				must(t, u.Fill(grid.NewRect(-70, -3, 90, 70), 1))
				cells = cellsOf(t, u)
			}
			if random.IntN(2) == 0 { // and back
				must(t, u.Set(0, 0, 1, 1))
				cells[model.Cell{}] = 1
			}
			shift := uint(random.IntN(9))
			x, y := (random.Int64N(150)-120)>>shift, (random.Int64N(150)-120)>>shift
			view := grid.View{X: big.NewInt(x), Y: big.NewInt(y), Width: random.IntN(200), Height: random.IntN(200), Shift: shift}
			var s grid.Snapshot
			u.Snapshot(&s, grid.View{X: view.Y, Y: view.X, Width: 300, Height: 300}) // leaves stale bytes behind
			u.Snapshot(&s, view)

			counts := map[model.Cell]int{}
			for cell := range cells {
				counts[model.Cell{X: cell.X>>shift - x, Y: cell.Y>>shift - y}]++
			}
			for row := range view.Height {
				for column, got := range s.Row(row) {
					want := uint8((counts[model.Cell{X: int64(column), Y: int64(row)}]*grid.Full + 1<<(2*shift) - 1) >> (2 * shift))
					if shift == 0 {
						want = cells[model.Cell{X: x + int64(column), Y: y + int64(row)}]
					}
					if got != want {
						t.Fatalf("block %d,%d at shift %d is %d, want %d", column, row, shift, got, want)
					}
				}
			}
		})
	})
}

func TestAstronomicalEditsAreQuick(t *testing.T) {
	u := newUniverse(t, "Life", grid.Options{}, nil)
	side := new(big.Int).Exp(big.NewInt(10), big.NewInt(40), nil)
	must(t, u.Fill(grid.Rect{X: big.NewInt(-7), Y: big.NewInt(3), Width: side, Height: side}, 1))
	must(t, u.Turn(grid.Rotate90))
	must(t, u.Fill(grid.NewRect(-1000, 1000, 5, 5), 0))
	if want := side.Mul(side, side).Sub(side, big.NewInt(25)); u.Population().Cmp(want) != 0 {
		t.Errorf("population %v, want %v", u.Population(), want)
	}
	if _, err := u.Runs(); err == nil {
		t.Error("Runs did not refuse cells beyond int64")
	}
}

func TestCellsStayOnTheBoardAndInTheRule(t *testing.T) {
	u := newUniverse(t, "Life:T10,8", grid.Options{}, glider)
	small, err := rules.Parse("Life:T2")
	must(t, err)
	for name, err := range map[string]error{
		"set":       u.Set(4, 0, 0b11, 1),
		"state":     u.Set(0, 0, 1, 2),
		"reach":     newUniverse(t, "Life", grid.Options{}, nil).SetRun(grid.Run{X: 1 << 60, Length: 1<<63 - 1, State: 1}),
		"translate": u.Translate(big.NewInt(0), big.NewInt(2)),
		"rule":      u.SetRule(small),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	expect(t, u, glider)
}

func TestANewRuleKeepsWhatIsAlive(t *testing.T) {
	u := newUniverse(t, "LifeHistory", grid.Options{}, model.Cells{{X: 1}: 1, {X: 2}: 2, {X: 3}: 3, {X: 6}: 6})
	must(t, u.SetRule(rules.Life()))
	expect(t, u, model.Cells{{X: 1}: 1, {X: 3}: 1})
}

// Users keep seeds, so these values must never change. The first is SplitMix64's
// published first output for seed 1234567.
func TestSeedsAreFrozen(t *testing.T) {
	for density, want := range map[float64]uint64{0.5: 6457827717110365317, 0.25: 6457827717110365317 & 3203168211198807973, 0: 0, 1: 1<<64 - 1} {
		u := newUniverse(t, "Life", grid.Options{}, glider)
		must(t, u.Randomize(grid.NewRect(0, 0, 64, 1), density, 1234567))
		var got uint64
		for x := range int64(64) {
			got |= uint64(u.Cell(big.NewInt(x), new(big.Int))) << x
		}
		if got != want {
			t.Errorf("density %v: got %d, want %d", density, got, want)
		}
	}
}
