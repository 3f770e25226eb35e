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
		must(t, edit.Paste{Cells: upper, Offset: far.Plus(edit.At(9, 5)), Mode: mode}.Apply(result))
		box, _ := upper.Bounds()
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
				offset := edit.Corner(turn.Of(box)).Minus(edit.Corner(box))
				must(t, edit.Paste{Cells: u, Offset: offset, Mode: edit.Xor}.Apply(turned))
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
