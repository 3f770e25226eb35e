package source

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

func TestALongTextKeepsToTheMemoryLimit(t *testing.T) {
	const limit = 1 << 20
	long := spec{name: textScheme + strings.Repeat("W", 10_000)} // a list of its cells would take 16 MB
	l := &loader{options: pattern.ReadOptions{Grid: grid.Options{MaxMemory: limit}}}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := l.add(long)
	runtime.ReadMemStats(&after)
	if !errors.Is(err, grid.ErrMemory) || len(err.Error()) > 200 {
		t.Errorf("got %.300v", err)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 8*limit {
		t.Errorf("it allocated %d bytes", allocated)
	}
}
