package grid_test

import (
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/internal/family"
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
	x := random.Int64N(160) - 90
	y := random.Int64N(160) - 90
	width := random.Int64N(90)
	height := random.Int64N(40)
	inside := func(c model.Cell) bool { return x <= c.X && c.X < x+width && y <= c.Y && c.Y < y+height }
	switch random.IntN(10) {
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
		turn := grid.Turn(random.IntN(8))
		must(t, u.Turn(turn))
		return moved(cells, func(x, y int64) (int64, int64) {
			to := [][2]int64{
				{x, y}, {-1 - y, x}, {-1 - x, -1 - y}, {y, -1 - x}, {-1 - x, y}, {x, -1 - y}, {y, x}, {-1 - y, -1 - x},
			}[turn]
			return to[0], to[1]
		})
	case 4:
		more := randomCells(random, u.Rule())
		other := universeOf(t, u.Rule(), grid.Options{}, more)
		if random.IntN(2) == 0 { // it then stays in tiles
			x, y = 0, 0
		}
		must(t, other.Translate(big.NewInt(x), big.NewInt(y)))
		must(t, u.Paste(other))
		maps.Copy(cells, moved(more, func(a, b int64) (int64, int64) { return a + x, b + y }))
	case 5:
		squares, err := u.Squares(big.NewInt(x), big.NewInt(y))
		must(t, err)
		must(t, u.SetSquares(big.NewInt(x), big.NewInt(y), slices.Values(slices.Collect(squares))))
	case 6:
		row := random.Uint64()
		state := uint8(random.IntN(u.Rule().States()))
		must(t, u.SetMask(x, y, row, state))
		for i := range int64(64) {
			if row>>i&1 != 0 {
				cells[model.Cell{X: x + i, Y: y}] = state
			}
		}
		maps.DeleteFunc(cells, func(_ model.Cell, state uint8) bool { return state == 0 })
	case 7:
		part, err := u.Copy(grid.NewRect(x, y, width, height))
		must(t, err)
		want := maps.Clone(cells)
		maps.DeleteFunc(want, func(c model.Cell, _ uint8) bool { return !inside(c) })
		expect(t, part, want)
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
		for range 9 {
			before := maps.Clone(cells)
			was, err := u.Clone()
			must(t, err)
			if random.IntN(2) == 0 { // go on with the copy, whose tiles are all awake
				u, was = was, u
			}
			cells = randomEdit(t, random, u, cells)
			expect(t, u, cells)
			expect(t, was, before)
		}
		for cell, state := range cells {
			if got := u.At(cell.X, cell.Y); got != state {
				t.Fatalf("cell %v is %d, want %d", cell, got, state)
			}
		}
	})
}

func TestSnapshotsFollowTheModel(t *testing.T) {
	simd.EachKernel(func(string) {
		rapid.Check(t, func(t *rapid.T) {
			random := randomOf(t)
			u, _ := randomUniverse(t, random)
			if random.IntN(2) == 0 {
				must(t, u.Fill(grid.NewRect(-70, -3, 90, 70), 1))
			}
			if random.IntN(2) == 0 { // moves the cells to the tree, on the same lattice
				must(t, u.Turn(grid.FlipX))
			}
			cells := cellsOf(t, u)
			shift := uint(random.IntN(9))
			x, y := (random.Int64N(150)-120)>>shift, (random.Int64N(150)-120)>>shift
			width, height := random.IntN(200), random.IntN(200)
			view := grid.View{X: big.NewInt(x), Y: big.NewInt(y), Width: width, Height: height, Shift: shift}
			var s grid.Snapshot
			u.Snapshot(&s, grid.View{X: view.Y, Y: view.X, Width: 300, Height: 300}) // leaves stale bytes behind
			u.Snapshot(&s, view)

			counts := map[model.Cell]int{}
			states := map[model.Cell][]uint8{}
			hasTrails := s.HasStates() && family.Of(u.Rule()).State(2).Role == family.Mark
			for cell, state := range cells {
				block := model.Cell{X: cell.X>>shift - x, Y: cell.Y>>shift - y}
				counts[block]++
				states[block] = append(states[block], state)
			}
			if s.HasStates() != (shift > 0 && u.Rule().States() > 2) {
				t.Fatalf("at shift %d, HasStates is %v", shift, s.HasStates())
			}
			for row := range view.Height {
				for column, got := range s.Row(row) {
					count := counts[model.Cell{X: int64(column), Y: int64(row)}]
					want := uint8((count*grid.Full + 1<<(2*shift) - 1) >> (2 * shift))
					if shift == 0 {
						want = cells[model.Cell{X: x + int64(column), Y: y + int64(row)}]
					}
					if got != want {
						t.Fatalf("block %d,%d at shift %d is %d, want %d", column, row, shift, got, want)
					}
				}
				for column, got := range s.States(row) {
					allowed := states[model.Cell{X: int64(column), Y: int64(row)}]
					if allowed == nil {
						allowed = []uint8{0}
					} else if shift <= 3 && slices.Contains(allowed, 1) && hasTrails {
						allowed = []uint8{1}
					}
					if !slices.Contains(allowed, got) {
						t.Fatalf("block %d,%d at shift %d is in state %d, not %v", column, row, shift, got, allowed)
					}
				}
			}
		})
	})
}

// A picture from far away uses counts that were kept from earlier. A fresh copy has none, and so is the reference.
func TestKeptCountsGiveTheSamePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rule := range []string{"Life", "StarWars:T200,150"} {
		u := soup(t, rule, 150, grid.Options{Engine: grid.Direct})
		for round := range 300 {
			advance(t, u, []int64{0, 1, 1, 2, 40}[random.IntN(5)])
			if random.IntN(4) == 0 {
				must(t, u.Fill(grid.NewRect(random.Int64N(150)-75, random.Int64N(150)-75, 3, 1), 1))
			}
			shift := 3 + uint(random.IntN(5))
			view := grid.View{X: big.NewInt(-20), Y: big.NewInt(-20), Width: 40, Height: 40, Shift: shift}
			copied, err := u.Clone()
			must(t, err)
			var got, want grid.Snapshot
			u.Snapshot(&got, view)
			copied.Snapshot(&want, view)
			for y := range view.Height {
				if !slices.Equal(got.Row(y), want.Row(y)) {
					t.Fatalf("%s differs in round %d, at shift %d", rule, round, view.Shift)
				}
			}
		}
	}
}

// A quadtree draws a repeated square once, and copies it to the other places.
func TestRepeatedSquaresAreDrawnAsTilesDrawThem(t *testing.T) {
	tiles := newUniverse(t, "StarWars", grid.Options{Engine: grid.Direct}, nil)
	for i := range int64(9) {
		must(t, tiles.Randomize(grid.NewRect(i%3*64, i/3*64, 64, 64), 0.4, 1))
		must(t, tiles.Fill(grid.NewRect(i%3*64+9, i/3*64+9, 20, 20), 2))
	}
	tree, err := tiles.Clone()
	must(t, err)
	must(t, tree.MoveTo(grid.HashLife))
	for shift := range uint(4) {
		view := grid.View{Width: 200, Height: 200, Shift: shift}
		var got, want grid.Snapshot
		tree.Snapshot(&got, view)
		tiles.Snapshot(&want, view)
		for y := range view.Height {
			if !slices.Equal(got.Row(y), want.Row(y)) || !slices.Equal(got.States(y), want.States(y)) {
				t.Fatalf("row %d differs at shift %d", y, shift)
			}
		}
	}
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

// Edits land among tiles that have gone to sleep, and across the seams of boards.
func TestEditsInPlaceWakeWhatTheyTouch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := randomOf(t)
		spellings := []string{"Life", "LifeHistory", "Life:T128", "Life:K70*,90", "Life:P130,60"}
		spelling := rapid.SampledFrom(spellings).Draw(t, "rule")
		u := newUniverse(t, spelling, grid.Options{Engine: grid.Direct}, nil)
		for range 4 {
			area := grid.NewRect(random.Int64N(140)-75, random.Int64N(140)-75, random.Int64N(20), random.Int64N(20))
			if random.IntN(2) == 0 {
				must(t, u.Randomize(area, 0.4, random.Uint64()))
			} else {
				must(t, u.Fill(area, uint8(random.IntN(2))))
			}
			cells := cellsOf(t, u)
			must(t, u.Step(3))
			expect(t, u, cells.Next(u.Rule(), false).Next(u.Rule(), false).Next(u.Rule(), false))
			must(t, u.Step(200))
		}
	})
}

var gosperGun = drawing(
	"........................O",
	"......................O.O",
	"............OO......OO............OO",
	"...........O...O....OO............OO",
	"OO........O.....O...OO",
	"OO........O...O.OO....O.O",
	"..........O.....O.......O",
	"...........O...O",
	"............OO",
)

func TestAPatternTooLargeForTilesIsEditedWhereItIs(t *testing.T) {
	u := newUniverse(t, "Life", grid.Options{MaxMemory: 32 << 20}, gosperGun)
	must(t, u.Step(1e10))
	want := u.Population().Int64() + 1 + 100 + 6
	must(t, u.Set(-50, -50, 1))
	must(t, u.SetRun(grid.Run{X: -500, Y: -60, Length: 100, State: 1}))
	must(t, u.Randomize(grid.NewRect(-90, -90, 2, 3), 1, 0))
	if got := u.Population().Int64(); got != want || u.At(-50, -50) != 1 {
		t.Errorf("the population is %d, want %d", got, want)
	}
	must(t, u.Step(1))
}

func TestZeroRectsAndViewsAreEmpty(t *testing.T) {
	var none grid.Rect
	u := newUniverse(t, "Life:T10", grid.Options{}, glider)
	must(t, errors.Join(u.Fill(none, 1), u.Randomize(none, 1, 1)))
	expect(t, u, glider)
	var s grid.Snapshot
	u.Snapshot(&s, grid.View{Width: 2, Height: 1})
	some := grid.NewRect(0, 0, 2, 3)
	_, _, width, _, ok := grid.Rotate90.Of(none).Int64s()
	isAtOrigin := some.Contains(none) && !none.Contains(some) && some.Contains(none.Union(some))
	if !slices.Equal(s.Row(0), []uint8{0, 1}) || !isAtOrigin || !ok || width != 0 {
		t.Error("nil does not count as 0")
	}
	u.Snapshot(&s, grid.View{})
	must(t, u.Crop(none))
	expect(t, u, nil)
}

// BenchmarkEdit has a target: each edit of this soup, with a step after it, takes under 5 ms.
func BenchmarkEdit(b *testing.B) {
	area := grid.NewRect(50, 50, 30, 30)
	piece := newUniverse(b, "Life", grid.Options{}, gosperGun)
	for _, c := range []struct {
		name string
		edit func(u *grid.Universe) error
	}{
		{"none", func(*grid.Universe) error { return nil }},
		{"fill", func(u *grid.Universe) error { return u.Fill(area, 1) }},
		{"random", func(u *grid.Universe) error { return u.Randomize(area, 0.5, 1) }},
		{"paste", func(u *grid.Universe) error { return u.Paste(piece) }},
		{"turn", func(u *grid.Universe) error {
			part, err := u.Copy(area)
			must(b, err)
			must(b, part.Turn(grid.Rotate90))
			return errors.Join(part.Translate(big.NewInt(130), new(big.Int)), u.Fill(area, 0), u.Paste(part))
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			u := soup(b, "Life", 8192, grid.Options{Threads: 1})
			for b.Loop() {
				must(b, c.edit(u))
				must(b, u.Step(1))
			}
		})
	}
}

func TestCellsStayOnTheBoardAndInTheRule(t *testing.T) {
	u := newUniverse(t, "Life:T10,8", grid.Options{}, glider)
	unbounded := newUniverse(t, "Life", grid.Options{}, nil)
	small, err := rules.Parse("Life:T2")
	must(t, err)
	for name, err := range map[string]error{
		"set":       u.SetMask(4, 0, 0b11, 1),
		"state":     u.Set(0, 0, 2),
		"reach":     unbounded.SetRun(grid.Run{X: 1 << 60, Length: 1<<63 - 1, State: 1}),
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
	const first, second = 6457827717110365317, 3203168211198807973
	for density, want := range map[float64]uint64{0.5: first, 0.25: first & second, 0: 0, 1: 1<<64 - 1} {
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
