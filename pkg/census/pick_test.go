package census_test

import (
	"errors"
	"maps"
	"math/big"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
)

func listed(t *testing.T, u *grid.Universe) []grid.Cell {
	cells, err := u.Cells()
	must(t, err)
	return slices.Collect(cells)
}

func objectAt(t *testing.T, u *grid.Universe, x, y int64) []grid.Cell {
	found, err := census.ObjectAt(u, big.NewInt(x), big.NewInt(y))
	must(t, err)
	return listed(t, found)
}

func TestAnObjectIsPickedWholeFromAnyCellInAnyPhase(t *testing.T) {
	for name, phases := range map[string]int64{
		"block": 1, "pulsar": 3, "pentadecathlon": 15, "figure-eight": 8, "queen-bee-shuttle": 30,
		"twin-bees-shuttle": 46, "glider": 4, "hwss": 4, "schick-engine": 12, "coe-ship": 16, "copperhead": 10,
		"gosper-glider-gun": 15, "simkin-glider-gun": 1, "new-gun": 1, "sir-robin": 1, "hexagonal-p10": 10,
		"bosco-bug": 1, "wireworld-clock": 1,
	} {
		object := fromLibrary(t, name)
		for phase := range phases {
			want := listed(t, object)
			u, err := object.Clone()
			must(t, err)
			bounds, _ := u.Bounds()
			must(t, u.Fill(grid.NewRect(bounds.X.Int64()-30, bounds.Y.Int64()-12, 2, 2), 1)) // no part of it
			for i := 0; i < len(want); i += 1 + len(want)/6 {
				got := objectAt(t, u, want[i].X, want[i].Y)
				slices.SortFunc(got, func(a, b grid.Cell) int { return int((a.Y-b.Y)*1000 + a.X - b.X) })
				if !slices.Equal(got, want) {
					t.Errorf("%s in phase %d has %d cells from %v, want %d", name, phase, len(got), want[i], len(want))
				}
			}
			must(t, object.Step(1))
		}
	}
}

func TestObjectsThatOnlyMeetAreApart(t *testing.T) {
	gun := fromLibrary(t, "gosper-glider-gun")
	must(t, gun.Step(300))
	cells := listed(t, gun)
	first, last := cells[0], cells[len(cells)-1]
	collision := read(t, "bo$2bo$3o4$6b2o$6b2o!").Universe
	trail := read(t, under("LifeHistory", "2A8B2A$2A8B2A5$3D!")).Universe
	for name, c := range map[string]struct {
		u          *grid.Universe
		x, y, want int64
	}{
		"a gun without its stream":        {gun, first.X, first.Y, 36},
		"a glider in a stream":            {gun, last.X, last.Y, 5},
		"a glider that will hit a block":  {collision, 1, 1, 5},
		"a block that a glider will hit":  {collision, 9, 9, 4},
		"nothing":                         {collision, 10, 9, 0},
		"a block that a trail links":      {trail, 0, 0, 4},
		"a label, where nothing is alive": {trail, 1, 6, 3},
		"one of two blocks":               {read(t, "2o2b2o$2o2b2o!").Universe, 0, 0, 4},
		"a long line":                     {read(t, under("B/S012", "3000o!")).Universe, 5, 0, 3000},
	} {
		if got := objectAt(t, c.u, c.x, c.y); int64(len(got)) != c.want {
			t.Errorf("%s has %d cells, want %d", name, len(got), c.want)
		}
	}
}

// One of this gun's parts is an oscillator, which is left alone for many of its own periods.
func TestASlowGunIsPickedWholeFromAnyPart(t *testing.T) {
	gun := fromLibrary(t, "b-52-bomber")
	sizes := map[int]int{}
	for _, cell := range listed(t, gun) {
		sizes[len(objectAt(t, gun, cell.X, cell.Y))]++
	}
	if want := map[int]int{80: 80, 5: 5}; !maps.Equal(sizes, want) { // with a glider that has left
		t.Errorf("the sizes that its cells give are %v, want %v", sizes, want)
	}
}

func TestAVastObjectIsRefused(t *testing.T) {
	u := read(t, "o!").Universe
	must(t, u.Fill(grid.Centred(1<<40, 1<<40), 1))
	if _, err := census.ObjectAt(u, new(big.Int), new(big.Int)); !errors.Is(err, census.ErrTooLarge) {
		t.Errorf("it gives %v", err)
	}
}

func TestRewindGivesTheGenerationBefore(t *testing.T) {
	for _, name := range []string{"block", "pulsar", "glider", "hwss", "sir-robin", "hexagonal-glider", "bosco-bug"} {
		u := fromLibrary(t, name)
		var past [][]grid.Cell
		for range 5 {
			past = append(past, listed(t, u))
			must(t, u.Step(1))
		}
		for generation, want := range slices.Backward(past) {
			must(t, census.Rewind(u))
			if !slices.Equal(listed(t, u), want) {
				t.Errorf("%s does not go back to generation %d", name, generation)
			}
		}
	}
	if err := census.Rewind(fromLibrary(t, "r-pentomino")); !errors.Is(err, census.ErrNoPast) {
		t.Errorf("a methuselah gives %v", err)
	}
}

func TestRewindLeavesLabelsAndMakesNoTrail(t *testing.T) {
	u := read(t, under("LifeHistory", "$3A2.D!")).Universe
	must(t, census.Rewind(u))
	want := listed(t, read(t, under("LifeHistory", ".A$.A3.D$.A!")).Universe)
	if got := listed(t, u); !slices.Equal(got, want) {
		t.Errorf("the cells are %v, want %v", got, want)
	}
}
