package runner

import (
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
)

// Measures are what has been counted of the pattern. During a run they may be a few frames old.
type Measures struct {
	Population *big.Int
	Bounds     grid.Rect
	// Selected is the population of Selection, which is the focus's or an earlier one. Both may be nil.
	Selection *grid.Rect
	Selected  *big.Int
	// Action is where a camera should look, as of the generation ActionAt. That is nil until the focus asks for it.
	Action   grid.Rect
	ActionAt *big.Int
}

// A counter measures the pattern, but not so often that it slows a run down.
type counter struct {
	Measures
	focus            Focus
	counting, aiming throttle
	ignoresShips     bool // the last action left out most of the bounds
}

// A throttle keeps some work to a twentieth of the time.
type throttle struct {
	outdated bool
	next     time.Time // when it may be done again
}

func (c *throttle) isDue() bool { return c.outdated && !time.Now().Before(c.next) }

// done notes that the work, begun at some time, is finished. Quick work is done for every
// frame, unless frames are paced and may come by the thousand a second.
func (c *throttle) done(start time.Time, paced bool) {
	c.outdated = false
	if took := time.Since(start); took > time.Millisecond || paced {
		c.next = start.Add(20 * took)
	}
}

func (c *counter) isDue() bool { return c.counting.isDue() || c.aiming.isDue() }

// nextDue returns when there will be work to do. It reports false if all is up to date.
func (c *counter) nextDue() (time.Time, bool) {
	if c.counting.outdated {
		return c.counting.next, true
	}
	return c.aiming.next, c.aiming.outdated
}

func (c *counter) setFocus(focus Focus) {
	if focus.Selection != c.focus.Selection || focus.Follows && !c.focus.Follows {
		c.counting.outdated = true
	}
	c.focus = focus
}

// update does what is due.
func (c *counter) update(u *grid.Universe, paced bool) {
	if c.counting.isDue() {
		start := time.Now()
		c.count(u)
		c.counting.done(start, paced)
		c.aiming.outdated = c.focus.Follows
	}
	if c.aiming.isDue() {
		start := time.Now()
		c.findAction(u)
		c.aiming.done(start, paced)
	}
}

func (c *counter) count(u *grid.Universe) {
	c.Population = u.Population()
	c.Bounds, _ = u.Bounds()
	c.Selection = c.focus.Selection
	c.Selected = nil
	switch {
	case c.Selection == nil:
	case c.Selection.Contains(c.Bounds):
		c.Selected = c.Population
	default:
		if cells, err := u.Copy(*c.Selection); err == nil { // if memory is short, the count is left out
			c.Selected = cells.Population()
		}
	}
}

// findAction falls back on the bounds for a large pattern. But if its ships have been left out
// so far, as those of a gun are, the action stays where it was.
func (c *counter) findAction(u *grid.Universe) {
	if c.focus.HoldsAll {
		c.Action = c.Bounds
		c.ActionAt = u.Generation()
		return
	}
	action, found := census.Action(u)
	if !found {
		action, found = c.actionNearby(u)
	}
	switch {
	case found:
		c.Action = action
		c.ignoresShips = span(c.Bounds).BitLen() > span(action).BitLen()+1
	case !c.ignoresShips || c.Population.Sign() == 0:
		c.Action = c.Bounds
	}
	c.ActionAt = u.Generation()
}

// actionNearby looks only around the last action, for a pattern whose ships have flown too far to be examined.
func (c *counter) actionNearby(u *grid.Universe) (grid.Rect, bool) {
	const reach, mostCells = 1 << 58, 50_000
	if span(c.Bounds).BitLen() <= 60 || c.Population.Cmp(big.NewInt(mostCells)) > 0 {
		return grid.Rect{}, false
	}
	around := grid.Centred(2*reach, 2*reach)
	if c.ActionAt != nil && c.Action.X != nil {
		around.X.Add(around.X, c.Action.X)
		around.Y.Add(around.Y, c.Action.Y)
	}
	near, err := u.Copy(around)
	if err != nil {
		return grid.Rect{}, false
	}
	return census.Action(near)
}

func span(r grid.Rect) *big.Int { return new(big.Int).Add(r.Width, r.Height) }

// viewOfAction returns the focus's view or, if a camera that follows the action has lost it,
// a view like it that has the action in its middle.
// That way a ship is in every frame, however far it moves between them.
func (c *counter) viewOfAction() grid.View {
	view := c.focus.View
	if !c.focus.Follows || c.ActionAt == nil || c.Population.Sign() == 0 {
		return view
	}
	x, isOutAcross := centred(view.X, view.Width, view.Shift, c.Action.X, c.Action.Width)
	y, isOutDown := centred(view.Y, view.Height, view.Shift, c.Action.Y, c.Action.Height)
	if isOutAcross || isOutDown {
		view.X, view.Y = x, y
	}
	return view
}

// centred returns the first block of a view along one axis, so that some cells are in its middle.
// It reports whether their middle is out of the view as it is.
func centred(first *big.Int, blocks int, shift uint, start, length *big.Int) (moved *big.Int, isOut bool) {
	half := big.NewInt(int64(blocks / 2))
	moved = new(big.Int).Rsh(length, 1)
	moved.Add(moved, start)
	moved.Rsh(moved, shift)
	moved.Sub(moved, half)
	return moved, new(big.Int).Sub(moved, first).CmpAbs(half) > 0
}
