package census_test

import (
	"strings"
	"testing"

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
