package timeline

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A moment is a state that can be returned to.
type moment struct {
	tip        *segment
	generation *big.Int
	// Besides the cells, arrive restores what goes with this moment, and leave what goes with the one after it. Both may be nil.
	arrive, leave func()
	// droppedEdits says that the step after it is a Reset which dropped some edits.
	droppedEdits bool
}

// ErrNoHistory reports a wish to go back in a timeline that has no history.
var ErrNoHistory = fmt.Errorf("this pattern has no history, because %w", grid.ErrMemory)

// addUndo starts a step to undo, which returns to a generation of the latest segments.
func (t *Timeline) addUndo(generation *big.Int) {
	if t.HasHistory() {
		t.undo = append(t.undo, moment{tip: t.tip, generation: generation})
	}
	t.redo = nil
}

// Mark starts a step to undo that changes no cells. It is for a change that Attach describes.
func (t *Timeline) Mark() {
	t.closeEdits()
	t.addUndo(t.goal)
	t.stepping = false
}

// Attach gives the step that Edit or Mark has just started something else to take back and to do again.
func (t *Timeline) Attach(undo, redo func()) {
	if last := len(t.undo) - 1; last >= 0 {
		t.undo[last].arrive = undo
		t.undo[last].leave = redo
	}
}

// Reset returns to the start, and drops the edits that were made after it. It can be undone.
func (t *Timeline) Reset() error {
	if !t.HasHistory() {
		return ErrNoHistory
	}
	t.closeEdits()
	start := t.origin.start()
	if t.tip == t.origin && t.goal.Cmp(start) == 0 {
		return nil
	}
	if err := t.load(t.origin, start); err != nil {
		return err
	}
	t.addUndo(t.goal)
	t.undo[len(t.undo)-1].droppedEdits = t.tip != t.origin
	t.tip = t.origin
	t.furthest = start
	t.Halt()
	return nil
}

// ResetDroppedEdits reports whether the last step was a Reset that dropped edits, which Undo would bring back.
func (t *Timeline) ResetDroppedEdits() bool {
	return len(t.undo) > 0 && t.undo[len(t.undo)-1].droppedEdits
}

// Undo heads back to before the last edit or run. It reports false if there is none.
func (t *Timeline) Undo() (bool, error) { return t.swap(&t.undo, &t.redo) }

// Redo reverses Undo.
func (t *Timeline) Redo() (bool, error) { return t.swap(&t.redo, &t.undo) }

// swap goes to the last moment of one stack, and puts the present on the other.
func (t *Timeline) swap(from, to *[]moment) (bool, error) {
	if !t.HasHistory() {
		return false, ErrNoHistory
	}
	t.closeEdits()
	last := len(*from) - 1
	if last < 0 {
		return false, nil
	}
	m := (*from)[last]
	if err := t.load(m.tip.at(m.generation), m.generation); err != nil {
		return false, err
	}
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, moment{t.tip, t.goal, m.leave, m.arrive, m.droppedEdits})
	if m.arrive != nil {
		m.arrive()
	}
	t.setTip(m.tip)
	t.stepping = false
	t.goal = m.generation
	if t.goal.Cmp(t.generation) < 0 { // that generation has been forgotten
		t.goal = t.generation
	}
	return true, nil
}
