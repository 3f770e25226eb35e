package census_test

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, text string) *pattern.Pattern {
	t.Helper()
	p, err := pattern.Read(strings.NewReader(text), pattern.ReadOptions{})
	must(t, err)
	return p
}

func identify(t *testing.T, u *grid.Universe) census.Identity {
	t.Helper()
	id, err := census.Identify(t.Context(), u, census.Options{})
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

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

// identifyWithin looks at so many generations.
func identifyWithin(t *testing.T, u *grid.Universe, generations int64) census.Identity {
	t.Helper()
	id, err := census.Identify(t.Context(), u, census.Options{Generations: generations, Name: pattern.Name})
	must(t, err)
	return id
}

// under returns some cells in RLE as a file with a rule.
func under(rule, cells string) string { return "x = 0, y = 0, rule = " + rule + "\n" + cells }

// fromLibrary opens a pattern of the built-in library.
func fromLibrary(t *testing.T, name string) *grid.Universe {
	t.Helper()
	entry, exists := pattern.Lookup(name)
	if !exists {
		t.Fatalf("the library has no %s", name)
	}
	p, err := entry.Open(pattern.ReadOptions{})
	must(t, err)
	return p.Universe
}
