package edit_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/soup"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const side = 70

// randomUniverse returns cells in three states within side × side of the origin.
func randomUniverse(t *testing.T, random *rand.Rand) *grid.Universe {
	rule, err := rules.Parse("LifeHistory")
	must(t, err)
	u, err := grid.New(rule, grid.Options{})
	must(t, err)
	for range 400 {
		x := random.Int64N(side)
		length := 1 + random.Int64N(min(side-x, 20))
		must(t, u.SetRun(grid.Run{X: x, Y: random.Int64N(side), Length: length, State: uint8(random.IntN(3))}))
	}
	return u
}

func TestPasteModesAgreeWithTheirDefinitionsAtAnyDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	far := edit.Point{X: new(big.Int).Lsh(big.NewInt(1), 90), Y: big.NewInt(-7)}
	for _, mode := range []edit.PasteMode{edit.Or, edit.Copy, edit.Xor} {
		lower, upper := randomUniverse(t, random), randomUniverse(t, random)
		result, err := lower.Clone()
		must(t, err)
		must(t, result.Translate(far.X, far.Y))
		by := far.Plus(edit.At(9, 5))
		moved, err := edit.MovedCopy(upper, by)
		must(t, err)
		box := grid.NewRect(-3, -2, side+5, side+4)
		must(t, edit.Paste{Cells: moved, Mode: mode, Box: edit.Moved(box, by)}.Apply(result))
		for i := range int64(90 * 90) {
			x, y := i%90, i/90
			under, want := lower.At(x, y), upper.At(x-9, y-5)
			switch {
			case mode == edit.Xor && want == under:
				want = 0
			case want == 0 && (mode != edit.Copy || !box.Contains(edit.At(x-9, y-5).Rect())):
				want = under
			}
			if at := far.Plus(edit.At(x, y)); result.Cell(at.X, at.Y) != want {
				t.Fatalf("by %v, (%d, %d) is %d, want %d", mode, x, y, result.Cell(at.X, at.Y), want)
			}
		}
	}
}

func TestStatesAreMappedAndTiledByTheirDefinitionsAtAnyDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	area, box := grid.NewRect(5, -3, 61, 50), grid.NewRect(20, 30, 7, 12)
	for _, far := range []edit.Point{edit.At(0, 0), {X: new(big.Int).Lsh(big.NewInt(-3), 90), Y: big.NewInt(77)}} {
		u := randomUniverse(t, random)
		tile, err := u.Copy(box)
		must(t, err)
		there := edit.Moved(area, far)
		tiles, err := edit.Tiled(tile, box, there)
		must(t, err)
		for _, c := range []struct {
			change edit.Edit
			want   func(x, y int64) uint8
		}{
			{edit.Inversion(there, 7), func(x, y int64) uint8 { return 6 - u.At(x, y) }},
			{edit.Replacement(there, 7, 0, 2), func(x, y int64) uint8 { return []uint8{2, 1, 2}[u.At(x, y)] }},
			{edit.Replacement(there, 7, 2, 0), func(x, y int64) uint8 { return []uint8{0, 1, 0}[u.At(x, y)] }},
			{edit.Replacement(there, 7, 1, 5), func(x, y int64) uint8 { return []uint8{0, 5, 2}[u.At(x, y)] }},
			{
				edit.Paste{Cells: tiles, Mode: edit.Copy, Box: there},
				func(x, y int64) uint8 { return u.At(20+(x-5)%7, 30+(y+3)%12) },
			},
		} {
			result, err := edit.MovedCopy(u, far)
			must(t, err)
			must(t, c.change.Apply(result))
			for i := range int64(90 * 90) {
				x, y := i%90-10, i/90-10
				want := u.At(x, y)
				if area.Contains(edit.At(x, y).Rect()) {
					want = c.want(x, y)
				}
				if at := far.Plus(edit.At(x, y)); result.Cell(at.X, at.Y) != want {
					t.Fatalf("after %T, (%d, %d) is %d, want %d", c.change, x, y, result.Cell(at.X, at.Y), want)
				}
			}
		}
	}
}

func TestAFloodFillsExactlyWhatIsJoined(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	area := grid.NewRect(3, 2, 60, 66)
	for range 10 {
		got := randomUniverse(t, random)
		want, err := got.Clone()
		must(t, err)
		x, y := 3+random.Int64N(60), 2+random.Int64N(66)
		old := want.At(x, y)
		var spread func(x, y int64)
		spread = func(x, y int64) {
			if cell := edit.At(x, y).Rect(); area.Contains(cell) && want.At(x, y) == old {
				must(t, want.Fill(cell, 5))
				for _, by := range [][2]int64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					spread(x+by[0], y+by[1])
				}
			}
		}
		spread(x, y)
		must(t, edit.Flood{At: edit.At(x, y), State: 5, Within: area}.Apply(got))
		for i := range int64(side * side) {
			if got.At(i%side, i/side) != want.At(i%side, i/side) {
				t.Fatalf("from (%d, %d), the cell (%d, %d) is wrong", x, y, i%side, i/side)
			}
		}
	}
}

func TestASymmetricSoupHasJustItsSymmetry(t *testing.T) {
	turns := map[string]string{
		"C2": "2", "C4": "123", "D2 |": "4", "D2 -": "5", `D2 \`: "6", "D2 /": "7",
		"D4 +": "245", "D4 x": "267", "D8": "1234567",
	}
	for _, symmetry := range soup.Groups() {
		for _, area := range []grid.Rect{grid.NewRect(-5, 3, 71, 30), grid.NewRect(0, 0, 21, 21)} {
			u, err := grid.New(rules.Life(), grid.Options{})
			must(t, err)
			must(t, edit.Randomize{Area: area, Density: 0.5, Seed: 1, Symmetry: symmetry}.Apply(u))
			box, _ := u.Bounds()
			var kept []byte
			for turn := grid.Rotate90; turn <= grid.SwapFlip; turn++ {
				turned, err := u.Clone()
				must(t, err)
				must(t, turned.Turn(turn))
				back := edit.Corner(box).Minus(edit.Corner(turn.Of(box)))
				must(t, turned.Translate(back.X, back.Y))
				must(t, edit.Paste{Cells: u, Mode: edit.Xor, Box: box}.Apply(turned))
				if turned.Population().Sign() == 0 {
					kept = append(kept, '0'+byte(turn))
				}
			}
			if string(kept) != turns[symmetry.Name] || !area.Contains(box) {
				t.Errorf("%s in %v lies in %v, and is the same after the turns %s", symmetry.Name, area, box, kept)
			}
		}
	}
}
