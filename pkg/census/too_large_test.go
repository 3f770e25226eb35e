package census_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
)

// besideABlock returns a pattern that has a block 2^bits cells to its left.
func besideABlock(t *testing.T, text string, bits uint) *grid.Universe {
	t.Helper()
	u := read(t, text).Universe
	must(t, u.Translate(new(big.Int).Lsh(big.NewInt(1), bits), new(big.Int)))
	put(t, u, "2o$2o!", 0, 0, 0)
	return u
}

func TestWhatIsTooLargeToExamineIsNotCalledUnknown(t *testing.T) {
	gunAt := func(generation int64) *grid.Universe {
		gun := fromLibrary(t, "gosper-glider-gun")
		must(t, gun.Step(generation))
		return gun
	}
	for _, c := range []struct {
		u     *grid.Universe
		limit string
	}{
		{gunAt(1e17), "20 million cells"},
		{gunAt(1e9), "20 million cells"},
		{besideABlock(t, "3o!", 64), "2^40 cells across"},
		{besideABlock(t, "bo$2bo$3o!", 50), "2^40 cells across"},
	} {
		id, err := census.Identify(t.Context(), c.u, census.Options{Generations: 60})
		if !errors.Is(err, census.ErrTooLarge) || !strings.Contains(err.Error(), c.limit) {
			t.Errorf("got %s, %v; want the limit of %s", id.Kind, err, c.limit)
		}
	}
}

func TestAshThatIsTooLargeToSplitIsNotCalledUnknown(t *testing.T) {
	row := strings.Repeat("2o2b", 700)
	u := read(t, strings.Repeat(row+"$"+row+"3$", 700)+"!").Universe
	put(t, u, "xp15_4r4z4r4", 0, -50, 50)
	put(t, u, "xp2_318c", 0, -50, 150)
	put(t, u, "3o$o$bo!", 0, -50, -50)
	id, err := census.Identify(t.Context(), u, census.Options{Generations: 125})
	if !errors.Is(err, census.ErrTooLarge) || !strings.Contains(err.Error(), "split it into objects") {
		t.Errorf("got %s, %v", id.Kind, err)
	}
}

func TestAWidePatternThatRepeatsIsAnswered(t *testing.T) {
	if id := identify(t, besideABlock(t, "3o!", 60)); id.Kind != census.Oscillator || id.Period != 2 {
		t.Errorf("it is %s, with period %d", id.Kind, id.Period)
	}
}
