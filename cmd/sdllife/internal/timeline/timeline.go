// Package timeline gives a universe a past: any generation of a run can be gone
// back to, and any edit or run undone, within a budget of memory.
//
// Each edit starts an era. Within an era every generation follows from the one
// before, so going back means running forward from the nearest checkpoint.
// Undoing restores an earlier chain of eras, and a generation in it.
package timeline

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A moment is a state that can be returned to.
type moment struct {
	tip        *era
	generation *big.Int
}

// A Timeline is a universe, a generation that it is heading for, and its history.
type Timeline struct {
	now        *grid.Universe
	generation *big.Int // now's; like all numbers here, it is replaced and never changed
	goal       *big.Int
	furthest   *big.Int

	tip     *era // the latest era
	current *era // the one that now is in
	origin  *era // the last era that began at the first generation
	edited  bool // now has edits that are in no era yet

	undo, redo []moment
	stepping   bool // the last change was a step, and more steps join it

	budget   int64
	effort   time.Duration // of stepping since the last checkpoint
	copyTime time.Duration
}

// New starts a timeline, which takes over the universe.
func New(u *grid.Universe, budget int64) *Timeline {
	first := u.Generation()
	return &Timeline{now: u, generation: first, goal: first, furthest: first, edited: true, budget: budget}
}

// Now returns the present universe. Use Edit to change it.
func (t *Timeline) Now() *grid.Universe { return t.now }

// Generation returns the present generation. Like Goal and Span, it must not be changed.
func (t *Timeline) Generation() *big.Int { return t.generation }

// Goal returns the generation that Work is heading for.
func (t *Timeline) Goal() *big.Int { return t.goal }

// Span returns the earliest generation that can be gone back to, and the latest that has been reached.
func (t *Timeline) Span() (first, last *big.Int) {
	if t.tip == nil {
		return t.generation, t.furthest
	}
	return t.tip.oldest().start(), t.furthest
}

// Arrived reports whether there is no Work to do.
func (t *Timeline) Arrived() bool { return t.goal.Cmp(t.generation) == 0 }

func (t *Timeline) capture() (checkpoint, error) {
	const overhead = 8 << 10
	start := time.Now()
	u, err := t.now.Clone()
	if err != nil {
		return checkpoint{}, err
	}
	t.effort, t.copyTime = 0, time.Since(start)
	return checkpoint{t.generation, u, u.Memory() + overhead}, nil
}

// seal turns the latest edits into an era. Doing that late spares a copy of the
// universe for every dab of a stroke.
func (t *Timeline) seal() error {
	if !t.edited {
		return nil
	}
	base, err := t.capture()
	if err != nil {
		return err
	}
	e := &era{parent: t.current, checkpoints: []checkpoint{base}}
	if t.current != nil && t.current.start().Cmp(t.generation) == 0 {
		e.parent = t.current.parent // the era that it replaces has no generations left
	}
	t.tip, t.current, t.edited = e, e, false
	t.findOrigin()
	t.trim()
	return nil
}

func (t *Timeline) findOrigin() {
	if oldest := t.tip.oldest(); t.origin == nil || oldest.start().Cmp(t.origin.start()) == 0 {
		t.origin = oldest
	}
}

// remember makes the present generation quick to return to.
func (t *Timeline) remember() {
	i := t.current.before(t.generation)
	if t.current.checkpoints[i].generation.Cmp(t.generation) == 0 || t.now.Memory() > t.budget/2 && t.now.Engine() == grid.Direct {
		return
	}
	if c, err := t.capture(); err == nil { // without it, going back is only slower
		t.current.checkpoints = slices.Insert(t.current.checkpoints, i+1, c)
		t.trim()
	}
}

// load goes to the last checkpoint of an era that is not after a generation.
func (t *Timeline) load(e *era, generation *big.Int) error {
	c := e.checkpoints[e.before(generation)]
	u, err := c.universe.Clone()
	if err == nil {
		t.now, t.generation, t.current, t.edited, t.effort = u, c.generation, e, false, 0
	}
	return err
}

// Edit changes the universe as one step to undo, or as part of the last edit if
// joined is set. A change that fails, and is not joined, leaves no trace.
func (t *Timeline) Edit(joined bool, change func(*grid.Universe) error) error {
	if !joined {
		if err := t.seal(); err != nil {
			return err
		}
		t.remember()
	}
	before := moment{t.tip, t.generation}
	err := change(t.now)
	if err != nil && !joined {
		return errors.Join(err, t.load(t.current, t.generation))
	}
	if !joined {
		t.undo = append(t.undo, before)
	}
	t.edited, t.stepping, t.redo, t.furthest = true, false, nil, t.generation
	return err
}

// Seek sets the goal. Unless it is joined to the seek before, it is a step to undo.
func (t *Timeline) Seek(generation *big.Int, joined bool) error {
	if err := t.seal(); err != nil {
		return err
	}
	if first := t.tip.at(generation).start(); generation.Cmp(first) < 0 {
		generation = first
	}
	if generation.Cmp(t.goal) == 0 {
		return nil
	}
	if !joined || !t.stepping {
		t.undo = append(t.undo, moment{t.tip, t.goal})
	}
	t.goal, t.stepping, t.redo = generation, true, nil
	return nil
}

// Halt gives up the goal, and ends the step to undo.
func (t *Timeline) Halt() { t.goal, t.stepping = t.generation, false }

// Reset returns to the start, and drops the edits that were made after it. It can be undone.
func (t *Timeline) Reset() error {
	if err := t.seal(); err != nil || t.tip == t.origin && t.goal.Cmp(t.origin.start()) == 0 {
		return err
	}
	t.undo, t.redo = append(t.undo, moment{t.tip, t.goal}), nil
	t.tip, t.goal, t.furthest, t.stepping = t.origin, t.origin.start(), t.origin.start(), false
	return t.load(t.tip, t.goal)
}

// Undo goes back before the last edit or run. It reports false if there is none.
func (t *Timeline) Undo() (bool, error) { return t.swap(&t.undo, &t.redo) }

// Redo reverses Undo.
func (t *Timeline) Redo() (bool, error) { return t.swap(&t.redo, &t.undo) }

func (t *Timeline) swap(from, to *[]moment) (bool, error) {
	if err := t.seal(); err != nil || len(*from) == 0 {
		return false, err
	}
	m := (*from)[len(*from)-1]
	if err := t.load(m.tip.at(m.generation), m.generation); err != nil {
		return false, err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, moment{t.tip, t.goal})
	t.tip, t.goal, t.stepping = m.tip, m.generation, false
	t.findOrigin()
	return true, nil
}

// LastEdit returns a copy of the universe as the latest edit left it.
func (t *Timeline) LastEdit() (*grid.Universe, error) {
	if t.edited {
		return t.now.Clone()
	}
	return t.tip.checkpoints[0].universe.Clone()
}

// Work heads for the goal until it is there or ctx ends. After any error but
// ctx's, it gives the goal up.
func (t *Timeline) Work(ctx context.Context) error {
	err := t.work(ctx)
	if t.generation.Cmp(t.furthest) > 0 {
		t.furthest = t.generation
	}
	if err != nil && !errors.Is(err, ctx.Err()) {
		t.Halt()
		return err
	}
	return nil
}

func (t *Timeline) work(ctx context.Context) error {
	if t.Arrived() {
		return nil
	}
	if err := t.seal(); err != nil {
		return err
	}
	e := t.tip.at(t.goal)
	// What HashLife remembers is worth more than a checkpoint further on.
	shortcut := e.checkpoints[e.before(t.goal)].generation.Cmp(t.generation) > 0 && t.now.Engine() == grid.Direct
	if e != t.current || t.goal.Cmp(t.generation) < 0 || shortcut {
		if err := t.load(e, t.goal); err != nil {
			return err
		}
	}
	start := time.Now()
	err := t.now.Advance(ctx, new(big.Int).Sub(t.goal, t.generation))
	t.generation = t.now.Generation()
	// A step back should take about a frame, but copying must not slow the run down.
	t.effort += time.Since(start)
	if t.effort > max(20*time.Millisecond, 20*t.copyTime) {
		t.remember()
	}
	return err
}
