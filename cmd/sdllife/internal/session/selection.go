package session

import (
	"errors"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
)

// Layers are the cells of a selection that has been moved, and those that it has come to lie over.
// Keeping them apart lets a selection be nudged across other cells without picking them up.
type layers struct {
	cells, under *grid.Universe

	// They hold for this selection, while the document stays as it is.
	area       grid.Rect
	revision   timeline.Revision
	generation *big.Int
}

// ApplyTo is Apply for an edit that was made with a selection, which may be nil. Undoing and redoing it restore that.
func (d *Document) ApplyTo(selection *grid.Rect, change edit.Edit) error {
	return d.applyMoving(selection, selection, change)
}

func (d *Document) applyMoving(before, after *grid.Rect, change edit.Edit) error {
	if err := d.Edit(change, false); err != nil {
		return err
	}
	d.Attach(func() { d.restored = before }, func() { d.restored = after })
	return nil
}

// TakeRestoredSelection returns the selection that the last Undo or Redo has brought back, or nil if that step had none.
func (d *Document) TakeRestoredSelection() *grid.Rect {
	selection := d.restored
	d.restored = nil
	return selection
}

// layersOf returns the layers of a selection. Their cells must not be changed.
func (d *Document) layersOf(area grid.Rect) (*layers, error) {
	revision, _ := d.Revisions()
	l := d.layers
	if l != nil && l.revision == revision && l.generation.Cmp(d.Generation()) == 0 && l.area.Contains(area) && area.Contains(l.area) {
		return l, nil
	}
	cells, err := d.Now().Copy(area)
	if err != nil {
		return nil, err
	}
	return &layers{cells: cells, under: cells.Blank()}, nil
}

// Lift returns a copy of the cells that moving a selection would move.
func (d *Document) Lift(area grid.Rect) (*grid.Universe, error) {
	l, err := d.layersOf(area)
	if err != nil {
		return nil, err
	}
	return l.cells.Clone()
}

// Move turns the cells of a selection, and puts them and the selection in another area.
func (d *Document) Move(from grid.Rect, turn grid.Turn, to grid.Rect) error {
	cells, err := d.Lift(from)
	if err == nil {
		err = cells.Turn(turn)
	}
	if err == nil {
		by := edit.Corner(to).Minus(edit.Corner(turn.Of(from)))
		err = cells.Translate(by.X, by.Y)
	}
	if err != nil {
		return err
	}
	return d.replace(from, to, cells)
}

// AdvanceInside moves the cells of a selection on by a generation, as if they were alone. The generation's
// number stays. It returns the selection, which grows to hold any cells that have left it.
func (d *Document) AdvanceInside(area grid.Rect) (grid.Rect, error) {
	rule := d.Now().Rule()
	cells, err := d.Lift(area)
	if err == nil {
		err = cells.SetRule(rule) // which brings the board's edges
	}
	if err == nil {
		err = edit.Advance(cells)
	}
	if err == nil {
		err = cells.SetRule(onPlane(rule))
	}
	if err != nil {
		return area, err
	}
	grown := area
	if bounds, alive := cells.Bounds(); alive {
		grown = area.Union(bounds)
	}
	return grown, d.replace(area, grown, cells)
}

// replace lifts the cells of one selection, and puts others down as those of the next.
func (d *Document) replace(from, to grid.Rect, cells *grid.Universe) error {
	old, err := d.layersOf(from)
	if err != nil {
		return err
	}
	lift := edit.Sequence{edit.Fill{Area: from}, edit.Paste{Cells: old.under}}
	under, err := d.Now().Copy(to)
	if err == nil {
		err = append(lift, edit.Crop{Area: to}).Apply(under)
	}
	if err == nil {
		err = d.applyMoving(&from, &to, append(lift, edit.Paste{Cells: cells}))
	}
	if err != nil {
		return err
	}
	d.layers = &layers{cells: cells, under: under, area: to, generation: d.Generation()}
	d.layers.revision, _ = d.Revisions()
	return nil
}

// Shrink returns the smallest rectangle around the cells of a selection.
func (d *Document) Shrink(area grid.Rect) (grid.Rect, error) {
	l, err := d.layersOf(area)
	if err != nil {
		return area, err
	}
	bounds, alive := l.cells.Bounds()
	if !alive {
		return area, errors.New("the selection is empty")
	}
	return bounds, nil
}
