package rules_test

import (
	"testing"

	"github.com/sdllife/sdllife/pkg/rules"
)

func TestLabelsGetAHarmlessState(t *testing.T) {
	for spelling, want := range map[string]uint8{
		"Life": 1, "StarWars": 1, "R2,C0,S2-3,B3": 1,
		"LifeHistory": 4, "LifeSuper": 4, "B3/S23Investigator": 5, "WireWorld": 3, "JvN29": 9,
	} {
		rule, err := rules.Parse(spelling)
		if err != nil || rule.LabelState() != want {
			t.Errorf("%s has labels in state %d, want %d: %v", spelling, rule.LabelState(), want, err)
		}
	}
}
