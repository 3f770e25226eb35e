package census_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A piece is a pattern of the library, with its middle at some place.
type piece struct {
	name string
	x, y int64
	turn bool // its rows and columns change places, so that a ship flies across the board
}

// strip returns some pieces on a board that lies from left to right. An upright one is transposed.
func strip(t *testing.T, topology string, girth int, upright bool, pieces []piece) *grid.Universe {
	t.Helper()
	u := emptyStrip(t, "Life", topology, girth, upright)
	for _, p := range pieces {
		opened := fromLibrary(t, p.name)
		bounds, _ := opened.Bounds()
		left, top, width, height, _ := bounds.Int64s()
		for _, cell := range movedCells(t, opened, -left-width/2, -top-height/2) {
			x, y := cell.X, cell.Y
			if p.turn {
				x, y = y, x
			}
			x, y = x+p.x, y+p.y
			if upright {
				x, y = y, x
			}
			must(t, u.Set(x, y, 1))
		}
	}
	return u
}

func emptyStrip(t *testing.T, rule, topology string, girth int, upright bool) *grid.Universe {
	t.Helper()
	sides := fmt.Sprint("0,", girth)
	if upright {
		sides = fmt.Sprint(girth, ",0")
	}
	return read(t, under(rule+":"+topology+sides, "!")).Universe
}

// movedCells lists a universe's cells, moved by so much, as runs of one.
func movedCells(t *testing.T, u *grid.Universe, dx, dy int64) (cells []grid.Run) {
	t.Helper()
	runs, err := u.Runs()
	must(t, err)
	for run := range runs {
		for i := range run.Length {
			cells = append(cells, grid.Run{X: run.X + i + dx, Y: run.Y + dy, Length: 1, State: run.State})
		}
	}
	return cells
}

// identifyAndRun identifies a pattern, and then checks the answer against a plain run that goes far beyond it.
func identifyAndRun(t *testing.T, u *grid.Universe, limit int64) census.Identity {
	t.Helper()
	const beyond = 2500
	id := identifyWithin(t, u, limit)
	switch id.Kind {
	case census.Unknown:
	case census.Stabilises, census.LinearGrowth:
		must(t, u.Advance(t.Context(), id.StartsAt))
		var populations []int64
		for range id.Generation.Int64() + beyond {
			populations = append(populations, u.Population().Int64())
			must(t, u.Step(1))
		}
		added := func(i int64) int64 { return populations[i+id.Period] - populations[i] }
		for i := range int64(len(populations)) - 2*id.Period {
			if added(i) != added(i+id.Period) || (added(i) > 0) != (id.Kind == census.LinearGrowth) {
				t.Fatalf("under %v it is %s from %v, but not %d generations later", u.Rule(), id.Kind, id.StartsAt, i)
			}
		}
	default:
		must(t, u.Advance(t.Context(), id.StartsAt))
		laps := beyond/max(id.Period, 1) + 1
		want := movedCells(t, u, laps*id.DX, laps*id.DY)
		must(t, u.Advance(t.Context(), big.NewInt(laps*id.Period)))
		if !slices.Equal(movedCells(t, u, 0, 0), want) || (want == nil) != (id.Kind == census.Dies) {
			t.Fatalf("under %v it is %s from %v, but not %d periods later", u.Rule(), id.Kind, id.StartsAt, laps)
		}
	}
	return id
}

func TestEveryKindOnStripsAndTubes(t *testing.T) {
	const gun = "gosper-glider-gun"
	for _, c := range []struct {
		girth       int
		pieces      []piece
		strip, tube string
	}{
		{8, []piece{{name: "block"}}, "still-life 1", "still-life 1"},
		{20, []piece{{name: "pulsar"}}, "oscillator 3", "oscillator 3"},
		{60, []piece{{name: "diehard"}}, "dies 0", "dies 0"},
		{16, []piece{{name: "lwss"}}, "spaceship 4", "spaceship 4"},
		{16, []piece{{name: "glider"}}, "still-life 1", "spaceship 64"},
		{300, []piece{{name: "lwss", turn: true}}, "still-life 1", "oscillator 600"},
		{16, []piece{{name: "lwss"}, {name: "blinker", x: 30}}, "stabilises 2", "stabilises 2"},
		{16, []piece{{name: "lwss"}, {name: "block", x: -900}}, "still-life 1", "still-life 1"},
		{301, []piece{{name: "glider"}, {name: "block", x: -30}}, "still-life 1", "stabilises 1"},
		{400, []piece{{name: gun}}, "oscillator 60", "linear-growth 30"},
		{300, []piece{{name: gun}, {name: gun, x: -150, y: 60, turn: true}}, "oscillator 60", "linear-growth 30"},
		{40, []piece{{name: "blinker-puffer"}}, "linear-growth 8", "linear-growth 8"},
		{40, []piece{{name: "blinker-puffer"}, {name: "block", x: -700}}, "stabilises 6", "unknown 0"},
		{400, []piece{{name: "blinker-puffer", turn: true}}, "oscillator 2", "stabilises 1"},
		{100, []piece{{name: "space-rake"}}, "linear-growth 20", "linear-growth 20"},
	} {
		for topology, want := range map[string]string{"P": c.strip, "T": c.tube} {
			for _, upright := range []bool{false, true} {
				id := identifyAndRun(t, strip(t, topology, c.girth, upright, c.pieces), 3000)
				if got := fmt.Sprint(id.Kind, " ", id.Period); got != want {
					t.Errorf("%v on %s%d is %s, want %s", c.pieces, topology, c.girth, got, want)
				}
			}
		}
	}
}

func TestSoupsOnStripsAndTubesAgreeWithALongPlainRun(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	found := map[census.Kind]int{}
	for range 150 {
		rule := pick(random, "Life", "Life", "HighLife", "/2/3", "B2/S012345678", "B0123478/S01234678", "B2/S34H")
		u := emptyStrip(t, rule, pick(random, "P", "T"), 6+random.IntN(14), random.IntN(2) == 0)
		must(t, u.Randomize(grid.Centred(10, 10), 0.4, random.Uint64()))
		found[identifyAndRun(t, u, 600).Kind]++
	}
	for _, kind := range []census.Kind{
		census.Dies, census.StillLife, census.Oscillator, census.Spaceship,
		census.Stabilises, census.LinearGrowth,
	} {
		if found[kind] == 0 {
			t.Errorf("no soup is %s: %v", kind, found)
		}
	}
}
