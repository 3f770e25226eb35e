package timeline

import (
	"context"
	"math/big"
	"slices"
)

// A retraction holds what some steps have displaced, so that they can be taken back with no trace.
type retraction struct {
	steps    int // how many of the last steps to undo they are
	redo     []moment
	furthest *big.Int
}

// BeginTentative lets Retract take back the edits and runs that follow. Any other step, such as an undo or a
// reset, makes them final. So does a group that has a step already.
func (t *Timeline) BeginTentative() {
	t.retraction = nil
	if !t.groupHasStep {
		t.retraction = &retraction{redo: t.redo, furthest: t.furthest}
	}
}

// Retract goes back to where BeginTentative was called. Unlike Undo it leaves nothing to redo, but for what could be
// redone then. It reports false if there are no such steps, or if they are final or forgotten.
func (t *Timeline) Retract() (done bool, err error) {
	t.closeEdits()
	r := t.retraction
	if r == nil || r.steps == 0 || r.steps > len(t.undo) {
		return false, nil
	}
	first := len(t.undo) - r.steps
	if err := t.headFor(t.undo[first]); err != nil {
		return false, err
	}
	t.undo = slices.Delete(t.undo, first, len(t.undo))
	t.redo = r.redo
	t.furthest = r.furthest
	return true, t.Work(context.Background())
}
