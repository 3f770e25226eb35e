package census_test

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

func identify(t *testing.T, u *grid.Universe) census.Identity {
	t.Helper()
	id, err := census.Identify(t.Context(), u, census.Options{Name: pattern.Name})
	must(t, err)
	return id
}

// put adds a pattern, some generations on, with its origin at (x, y).
func put(t *testing.T, u *grid.Universe, text string, generations, x, y int64) {
	t.Helper()
	other := read(t, text).Universe
	must(t, other.Step(generations))
	must(t, other.Translate(big.NewInt(x), big.NewInt(y)))
	must(t, u.Paste(other))
}

func TestALargeArrayHasThePeriodOfItsObjects(t *testing.T) {
	for code, want := range map[string]string{
		"xs4_33":       "still-life 1 0",
		"xp2_7":        "oscillator 2 0",
		"xp15_4r4z4r4": "oscillator 15 0",
		"xq4_153":      "spaceship 4 0",
		"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "oscillator 3 0",
	} {
		u := read(t, "!").Universe
		for i := range int64(200) {
			put(t, u, code, 0, i%20*24, i/20*24)
		}
		id := identify(t, u)
		if got := fmt.Sprint(id.Kind, " ", id.Period, id.StartsAt); got != want {
			t.Errorf("200 of %s are %s, want %s", code, got, want)
		}
	}
}

func TestALargeArrayThatAShipLeavesIsCounted(t *testing.T) {
	u := read(t, "!").Universe
	for i := range int64(600) {
		put(t, u, []string{"xs4_33", "xp2_7", "xp15_4r4z4r4"}[i%3], i%7, i%30*24, i/30*24)
	}
	put(t, u, "bo$2bo$3o!", 0, 800, 0)
	id := identify(t, u)
	if got := fmt.Sprint(id.Kind, " ", id.Period, id.Census); got != "stabilises 15 map[xp15_4r4z4r4:200 xp2_7:200 xq4_153:1 xs4_33:200]" {
		t.Errorf("got %s", got)
	}
}

// A glider goes back and forth between two pentadecathlons. While it flies, the population is periodic.
func TestAShuttleIsAnOscillatorHoweverLong(t *testing.T) {
	const pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!"
	for extra := range int64(8) {
		u := read(t, pentadecathlon).Universe
		put(t, u, "o$b2o$2o!", 0, 16, 3)
		put(t, u, pentadecathlon, 0, 55+45*extra, 34+45*extra)
		if id := identify(t, u); id.Kind != census.Oscillator || id.Period != 300+360*extra {
			t.Errorf("a shuttle of period %d is %s, with period %d", 300+360*extra, id.Kind, id.Period)
		}
	}
}

// Whatever is said of a soup must still be so long afterwards.
func TestSoupsAgreeWithALongPlainRun(t *testing.T) {
	soups := []*grid.Universe{
		// This one is quiet for a while, before a glider hits the ash.
		read(t, "obo2bo2bo4b2o$2o4b2obo3b3o$ob4o5bobobo$2bob2obob2o$bo2bob2o4b2obo$2o2bo2bo2bob2obo$o4b2o2bobob2o$2obobo3bo2bobo$"+
			"4o2b3o5b2o$o2b2ob3obo2b2o$2bo4bob2o2bobo$b3obo2b4ob3o$obo3bob2o$3bobo4b3o2bo$bo2bob7obo$2o2b2o2b2o2bob2o!").Universe,
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		u := read(t, "!").Universe
		must(t, u.Randomize(grid.Centred(16, 16), 0.5, random.Uint64()))
		soups = append(soups, u)
	}
	for i, u := range soups {
		id := identify(t, u)
		if id.Kind == census.Dies {
			continue
		}
		var populations []int64
		for range id.Generation.Int64() + 3000 {
			populations = append(populations, u.Population().Int64())
			must(t, u.Step(1))
		}
		from := int64(len(populations)) - id.Period
		for from > 0 && populations[from-1] == populations[from-1+id.Period] {
			from--
		}
		if id.Kind == census.Unknown || from > id.StartsAt.Int64() || id.Kind == census.Stabilises && from != id.StartsAt.Int64() {
			t.Fatalf("soup %d is %s from %v, but its population is periodic from %d", i, id.Kind, id.StartsAt, from)
		}
		if later := identify(t, u); id.Kind == census.Stabilises && !maps.Equal(later.Census, id.Census) {
			t.Errorf("soup %d leaves %v, and later has %v", i, id.Census, later.Census)
		}
	}
}

func TestWallsCountButTrailsDoNot(t *testing.T) {
	for cells, want := range map[string]string{
		".A$2.A$3A8$F!":      "stabilises 0 map[xq4_153:1]",
		".A$2.A$3A8$9.FFFF!": "still-life",
	} {
		id := identify(t, read(t, "x = 0, y = 0, rule = LifeHistory\n"+cells).Universe)
		if got := fmt.Sprint(id.Kind, " ", id.StartsAt, id.Census); !strings.HasPrefix(got, want) {
			t.Errorf("%s is %s, want %s", cells, got, want)
		}
	}
}

func TestAGunWhoseStreamWillBeEatenDoesNotGrow(t *testing.T) {
	entry, _ := pattern.Lookup("gosper-glider-gun")
	p, err := entry.Open(pattern.ReadOptions{})
	must(t, err)
	put(t, p.Universe, "2o$obo$2bo$2b2o!", 0, 524, 510)
	if id := identify(t, p.Universe); id.Kind != census.Oscillator || id.Period != 30 {
		t.Errorf("it is %s, with period %d", id.Kind, id.Period)
	}
}
