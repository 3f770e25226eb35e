package document

import (
	"errors"
	"fmt"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
)

// Invert swaps the selection's live and dead cells. Under a rule of n states, each state s becomes n − 1 − s.
func (d *Document) Invert() error {
	return d.Edit(edit.Inversion(*d.selection, d.Now().Rule().States()))
}

// A Replacement is a state, and the one that is to take its place.
type Replacement struct{ From, To uint8 }

// ReplaceState changes all the cells of one state in the selection or, if there is none, everywhere.
func (d *Document) ReplaceState(r Replacement) error {
	states := d.Now().Rule().States()
	if int(max(r.From, r.To)) >= states {
		return fmt.Errorf("there is no state %d: this rule's states go up to %d", max(r.From, r.To), states-1)
	}
	area, _ := d.Now().Bounds()
	switch board := source.BoardOf(d.Now().Rule()); {
	case d.selection != nil:
		area = *d.selection
	case board.IsFinite():
		area = board.Rect(area)
	case r.From == 0:
		return errors.New("state 0 goes on for ever, so select the area in which to replace it")
	}
	return d.Edit(edit.Replacement(area, states, r.From, r.To))
}
