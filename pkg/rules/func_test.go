package rules_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// In a cyclic automaton, a cell takes the next state as soon as three of its neighbours have it.
func ExampleFromFunc() {
	const states = 4
	rule, err := rules.FromFunc("Cyclic", states, func(c rules.Cells) uint8 {
		if next := (c.Centre + 1) % states; c.Count(next) >= 3 {
			return next
		}
		return c.Centre
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule.On(rules.Board{Topology: rules.Torus, Width: 80, Height: 60}))
	// Output: Cyclic:T80,60
}

func fromFunc(t *testing.T, name string, states int, next func(rules.Cells) uint8) rules.Rule {
	t.Helper()
	rule, err := rules.FromFunc(name, states, next)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func stays(c rules.Cells) uint8 { return c.Centre }

func TestAFunctionIsGivenTheCellsByName(t *testing.T) {
	var got rules.Cells
	rule := fromFunc(t, "Spy", 10, func(c rules.Cells) uint8 {
		got = c
		return 0
	})
	family.Of(rule).Next([]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}, false)
	want := rules.Cells{NW: 1, N: 2, NE: 3, W: 4, Centre: 5, E: 6, SW: 7, S: 8, SE: 9}
	if got != want || got.Neighbours() != [8]uint8{2, 3, 6, 9, 8, 7, 4, 1} || got.Count(5) != 0 || got.Count(9) != 1 {
		t.Errorf("got %+v, with the neighbours %v", got, got.Neighbours())
	}
}

func TestBadFunctionsAreRefused(t *testing.T) {
	for _, c := range []struct {
		name   string
		states int
		next   func(rules.Cells) uint8
		want   string
	}{
		{"", 2, stays, "a name is a letter"},
		{"My rule", 2, stays, "a name is a letter"},
		{"Mine:T8", 2, stays, "a name is a letter"},
		{"highlife", 2, stays, "built-in rule"},
		{"B3S23", 2, stays, "built-in rule"},
		{"WireWorld", 9, stays, "built-in rule"},
		{"Mine", 1, stays, "2 to 256 states, not 1"},
		{"Mine", 257, stays, "2 to 256 states, not 257"},
		{"Mine", 2, nil, "the function is nil"},
		{"Mine", 2, func(c rules.Cells) uint8 { return 1 - c.Centre }, "empty space must stay empty"},
		{"Mine", 256, func(c rules.Cells) uint8 { return c.Centre + 1 }, "empty space must stay empty"},
		{"Mine", 256, func(c rules.Cells) uint8 { return 1 / c.N }, "panics on {NW:0 N:0"},
		{"Mine", 3, func(c rules.Cells) uint8 { return c.S + c.Centre }, "returns 3 for {NW:0 N:0 NE:0 W:0 Centre:2"},
		{"Mine", 3, func(c rules.Cells) uint8 { return []uint8{0, 1}[c.E] }, "E:2 SW:0 S:0 SE:0}: runtime error"},
	} {
		if _, err := rules.FromFunc(c.name, c.states, c.next); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with %d states: got %v, want %q", c.name, c.states, err, c.want)
		}
	}
}

func TestWhichFunctionsAreEqual(t *testing.T) {
	small := fromFunc(t, "Mine", 3, stays)
	reread, err := rules.Finder{Inside: small.Source()}.Find("Mine")
	if err != nil || reread != small || small != fromFunc(t, "Mine", 3, func(c rules.Cells) uint8 { return c.Centre }) {
		t.Errorf("a small function is not equal to its file, or to another with the same answers: %v", err)
	}
	dies := func(rules.Cells) uint8 { return 0 }
	if small == fromFunc(t, "Other", 3, stays) || small == fromFunc(t, "Mine", 3, dies) {
		t.Error("different small functions are equal")
	}
	if large := fromFunc(t, "Mine", 7, stays); large == fromFunc(t, "Mine", 7, stays) || large.Source() != "" {
		t.Error("a large function is equal to another, or has a file")
	}
}

// A function that follows no pattern has the largest tree.
func TestTheFileOfAFunctionGivesItsAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, states := range []int{2, 3, 6} {
		rule := fromFunc(t, "Noise", states, func(c rules.Cells) uint8 {
			hash := uint64(c.Centre)
			for _, state := range c.Neighbours() {
				hash = (hash + uint64(state)) * 0x9e3779b97f4a7c15
				hash ^= hash >> 29
			}
			return uint8(hash % uint64(states))
		})
		// Under its own name, the file would give back the same rule, which calls the function.
		reread, err := rules.Finder{}.Read("", strings.NewReader(strings.Replace(rule.Source(), "Noise", "Copy", 1)))
		if err != nil {
			t.Fatal(err)
		}
		around := make([]uint8, 9)
		for range 10_000 {
			for i := range around {
				around[i] = uint8(random.IntN(states))
			}
			if got, want := family.Of(reread).Next(around, false), family.Of(rule).Next(around, false); got != want {
				t.Fatalf("with %d states, the file gives %d for %v, want %d", states, got, around, want)
			}
		}
	}
}
