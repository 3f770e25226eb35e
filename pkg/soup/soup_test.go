package soup_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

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

func emptyPlane(t *testing.T) *grid.Universe {
	t.Helper()
	u, err := grid.New(rules.Life(), grid.Options{Threads: 1})
	must(t, err)
	return u
}

// describe lists a universe's cells, from the top-left of its bounds.
func describe(t *testing.T, u *grid.Universe) string {
	t.Helper()
	runs, _, err := u.Flatten(1e6)
	must(t, err)
	return fmt.Sprint(slices.Collect(runs))
}

// turnsKept lists by number the turns that leave a pattern the same, but for its place.
func turnsKept(t *testing.T, u *grid.Universe) (kept string) {
	t.Helper()
	for turn := grid.Rotate90; turn <= grid.SwapFlip; turn++ {
		turned, err := u.Clone()
		must(t, err)
		must(t, turned.Turn(turn))
		if describe(t, turned) == describe(t, u) {
			kept += fmt.Sprint(turn)
		}
	}
	return kept
}

func TestEachSoupHasJustItsSymmetryAndItsSize(t *testing.T) {
	type shape struct {
		width, height int64
		turns         string
	}
	shapes := map[soup.Symmetry]shape{
		"C1": {16, 16, ""}, "C2_1": {31, 31, "2"}, "C2_2": {32, 31, "2"}, "C2_4": {32, 32, "2"},
		"C4_1": {31, 31, "123"}, "C4_4": {32, 32, "123"},
		"D2_+1": {16, 31, "5"}, "D2_+2": {16, 32, "5"}, "D2_x": {16, 16, "6"},
		"D4_+1": {31, 31, "245"}, "D4_+2": {32, 31, "245"}, "D4_+4": {32, 32, "245"},
		"D4_x1": {31, 31, "267"}, "D4_x4": {32, 32, "267"},
		"D8_1": {31, 31, "1234567"}, "D8_4": {32, 32, "1234567"},
	}
	for _, symmetry := range soup.Symmetries() {
		u := emptyPlane(t)
		for _, cell := range soup.NewMaker(symmetry).AppendCells(nil, []byte("sdllife_1")) {
			must(t, u.Set(int64(cell.X), int64(cell.Y), 1))
		}
		want := shapes[symmetry]
		if bounds, _ := u.Bounds(); fmt.Sprint(bounds) != fmt.Sprint(grid.Centred(want.width, want.height)) {
			t.Errorf("%s fills %v", symmetry, bounds)
		}
		if got := turnsKept(t, u); got != want.turns {
			t.Errorf("%s is the same after the turns %s, want %s", symmetry, got, want.turns)
		}
	}
}

// Users keep ids and seeds, so the digest must never change.
func TestAnIDOrASeedAlwaysGivesTheSameCells(t *testing.T) {
	digest := sha256.New()
	for _, symmetry := range soup.Symmetries() {
		maker := soup.NewMaker(symmetry)
		fmt.Fprint(digest, maker.AppendCells(nil, []byte("a_1")), maker.AppendCells(nil, []byte("l_7")))
		for _, size := range [][2]int64{{20, 20}, {21, 21}, {70, 33}, {33, 70}, {71, 34}, {34, 131}} {
			u, err := symmetry.Group().Random(emptyPlane(t), symmetry.Area(size[0], size[1]), 0.4, 5)
			must(t, err)
			bounds, _ := u.Bounds()
			fmt.Fprint(digest, bounds, describe(t, u))
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "2322d639f5708f9b" {
		t.Errorf("the digest is %s", got)
	}
}
