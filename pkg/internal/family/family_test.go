package family_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

func TestAStateBecomesItsNearestMatchUnderAnotherRule(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     []uint8 // for the first states
	}{
		{"LifeHistory", "Life", []uint8{0, 1, 0, 1, 0, 1, 0}},
		{"LifeHistory", "LifeSuper", []uint8{0, 1, 2, 3, 4, 5, 6}},
		{"LifeHistory", "LifeInvestigator", []uint8{0, 1, 0, 1, 0, 1, 3}},
		{"LifeSuper", "LifeHistory", []uint8{0, 1, 2, 3, 4, 5, 6, 3, 4, 1, 2, 1, 2, 1, 0}},
		{"StarWars", "BriansBrain", []uint8{0, 1, 2, 0}},
		{"LifeHistory", "WireWorld", []uint8{0, 1, 2, 3, 0, 1, 0}},
	} {
		from, fromErr := rules.Parse(c.from)
		to, toErr := rules.Parse(c.to)
		if err := errors.Join(fromErr, toErr); err != nil {
			t.Fatal(err)
		}
		if got := family.Conversion(family.Of(from), family.Of(to)); !slices.Equal(got[:len(c.want)], c.want) {
			t.Errorf("the states of %s become %v under %s, want %v", c.from, got, c.to, c.want)
		}
	}
}

func TestAPolygonTurnsAnticlockwise(t *testing.T) {
	eastAndNorth := family.Polygon{{1, 0}, {0, -1}}
	northAndWest := family.Polygon{{0, -1}, {-1, 0}}
	if got := eastAndNorth.Turned(1); !slices.Equal(got, northAndWest) {
		t.Errorf("got %v, want %v", got, northAndWest)
	}
}
