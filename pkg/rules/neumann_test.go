package rules_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// everyTransition lists the next state for all the ways that a cell and its four nearest neighbours can be.
// The cell's own state changes slowest, and then those of its neighbours to the east, north, west and south.
func everyTransition(states int, next func(around []uint8) uint8) (results []uint8) {
	around := make([]uint8, 9)
	var vary func(positions ...int)
	vary = func(positions ...int) {
		if len(positions) == 0 {
			results = append(results, next(around))
			return
		}
		for state := range states {
			around[positions[0]] = uint8(state)
			vary(positions[1:]...)
		}
	}
	vary(4, 5, 1, 3, 7)
	return results
}

// Each checksum is of results that bgolly 3.3 gave, in the order of everyTransition. They were read from one
// generation of patterns that hold every case: rows with every run of three states, between rows of one state each.
func TestEveryTransitionOfVonNeumannsRulesIsGollys(t *testing.T) {
	for name, want := range map[string]string{
		"JvN29":    "fa2813bae6c6cef4d0cd432f6c6ee2ea14dbc7fecb457f59eb2ef09a1677d4c2",
		"Nobili32": "6b58bdcfb4510538a29476a1e90ef95f4c55dc56ffd0d709ad36945a8c2ea059",
		"Hutton32": "dcfc59bc33efd88862f20dbbdd14453197f2eaecc94e42cae19bbb825e28a66d",
	} {
		diagram := mustParse(t, name).Compile().Lookup.Diagram
		results := everyTransition(diagram.States, diagram.Next)
		if got := fmt.Sprintf("%x", sha256.Sum256(results)); got != want {
			t.Errorf("the transitions of %s have the checksum %s, want %s", name, got, want)
		}
	}
}

// Some of von Neumann's states.
const (
	eastArrow, northArrow, southArrow = 9, 10, 12
	excitedEastArrow                  = 13
	confluent                         = 25
)

func TestNobiliAddsCrossingsAndMemory(t *testing.T) {
	const pulseOut = confluent + 2
	crossroads := []uint8{
		0, northArrow, 0,
		excitedEastArrow, confluent, eastArrow,
		0, northArrow, 0,
	}
	deadEnd := []uint8{
		0, southArrow, 0,
		0, pulseOut, 0,
		0, 0, 0,
	}
	for _, c := range []struct {
		rule   string
		around []uint8
		want   string
	}{
		{"JvN29", crossroads, "confluent"},
		{"Nobili32", crossroads, "crossing, east-west pulse"},
		{"JvN29", deadEnd, "confluent"},
		{"Nobili32", deadEnd, "confluent, pulse out"},
	} {
		rule := mustParse(t, c.rule)
		if got := rule.State(rule.Next(c.around, false)).Name; got != c.want {
			t.Errorf("under %s, the middle of %v becomes %q, want %q", c.rule, c.around, got, c.want)
		}
	}
}

// The trains are those that Hutton lists. Each is sent along an arm that points east.
func TestHuttonsArmWritesAndRetracts(t *testing.T) {
	rule := mustParse(t, "Hutton32")
	for train, want := range map[string]string{ // what is left at the arm's tip, and in front of it
		"100000": "ordinary east, ordinary east",
		"100010": "ordinary east, ordinary north",
		"10100":  "ordinary east, ordinary south",
		"100001": "ground, ordinary east",
		"100011": "ground, ordinary north",
		"10011":  "ground, ordinary west",
		"10101":  "ground, ordinary south",
		"101101": "ground, special east",
		"110001": "ground, special north",
		"110101": "ground, special west",
		"111001": "ground, special south",
		"1111":   "ground, confluent",
	} {
		var tip, front uint8 = eastArrow, 0
		for _, bit := range train + "0000" {
			behind := map[rune]uint8{'0': eastArrow, '1': excitedEastArrow}[bit]
			nextTip := rule.Next([]uint8{3: behind, 4: tip, 5: front, 8: 0}, false)
			front = rule.Next([]uint8{3: tip, 4: front, 8: 0}, false)
			tip = nextTip
		}
		if got := rule.State(tip).Name + ", " + rule.State(front).Name; got != want {
			t.Errorf("%s leaves %s; want %s", train, got, want)
		}
	}
}
