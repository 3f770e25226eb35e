package timeline

import (
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A checkpoint is a generation whose universe is never changed or advanced.
type checkpoint struct {
	generation *big.Int
	universe   *grid.Universe
	bytes      int64
}

// An era lasts from an edit until the next.
type era struct {
	parent      *era
	checkpoints []checkpoint // in order; the first is the edit itself, and is never dropped
}

func (e *era) start() *big.Int { return e.checkpoints[0].generation }

// at returns the era in a chain that holds a generation, or else the oldest.
func (e *era) at(generation *big.Int) *era {
	for e.parent != nil && e.start().Cmp(generation) > 0 {
		e = e.parent
	}
	return e
}

// oldest returns the first era of a chain.
func (e *era) oldest() *era {
	for e.parent != nil {
		e = e.parent
	}
	return e
}

// before returns the index of the last checkpoint that is not after a generation.
func (e *era) before(generation *big.Int) int {
	i, found := slices.BinarySearchFunc(e.checkpoints, generation, func(c checkpoint, g *big.Int) int { return c.generation.Cmp(g) })
	if found {
		return i
	}
	return max(i-1, 0)
}
