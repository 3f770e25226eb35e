package sim

import (
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A counter measures the pattern, but not so often that it slows a run down.
type counter struct {
	population *big.Int
	bounds     grid.Rect
	outdated   bool
	next       time.Time // when it may count again
}

func (c *counter) isDue() bool { return c.outdated && !time.Now().Before(c.next) }

// update counts if that is due.
func (c *counter) update(u *grid.Universe, paced bool) {
	if !c.isDue() {
		return
	}
	start := time.Now()
	c.population = u.Population()
	c.bounds, _ = u.Bounds()
	c.outdated = false
	// A quick count is made for every frame, unless frames may come by the thousand a second.
	if took := time.Since(start); took > time.Millisecond || paced {
		c.next = start.Add(20 * took)
	}
}
