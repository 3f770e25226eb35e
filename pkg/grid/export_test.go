package grid

import (
	"testing"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
)

// Register adds an engine for the length of a test.
func Register(t *testing.T, kind *engine.Kind) Engine {
	before := kinds
	t.Cleanup(func() { kinds = before })
	kinds = append(kinds[:len(kinds):len(kinds)], kind)
	return Engine(len(kinds))
}

// Holder returns the engine that has the cells.
func (u *Universe) Holder() engine.Engine { return u.engines.Cells() }

// MoveTo moves the cells to an engine.
func (u *Universe) MoveTo(e Engine) error { return u.engines.MoveTo(e.kind()) }
