package document

import (
	"errors"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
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
	return d.applyMoving(selection, selection, nil, change)
}

// applyMoving is for an edit that leaves another selection, which may have layers.
func (d *Document) applyMoving(before, after *grid.Rect, layersAfter *layers, change edit.Edit) error {
	if err := d.Edit(change, false); err != nil {
		return err
	}
	layersBefore := d.layers
	d.layers = layersAfter
	d.Attach(func() { d.restored, d.layers = before, layersBefore }, func() { d.restored, d.layers = after, layersAfter })
	return nil
}

// TakeRestoredSelection returns the selection that the last Undo or Redo has brought back, or nil if that step had none.
func (d *Document) TakeRestoredSelection() *grid.Rect {
	selection := d.restored
	d.restored = nil
	return selection
}

// isLayered reports whether a selection is the one that was last moved, and nothing has changed since.
func (d *Document) isLayered(area grid.Rect) bool {
	revision, _ := d.Revisions()
	l := d.layers
	return l != nil && l.revision == revision && l.generation.Cmp(d.Generation()) == 0 && l.area.Contains(area) && area.Contains(l.area)
}

// liesOverOthers reports whether a selection has been moved over cells that are not its own.
func (d *Document) liesOverOthers(area grid.Rect) bool {
	return d.isLayered(area) && d.layers.under.Population().Sign() > 0
}

// layersOf returns the layers of a selection. Their cells must not be changed.
func (d *Document) layersOf(area grid.Rect) (*layers, error) {
	if d.isLayered(area) {
		return d.layers, nil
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
	d.finishIfDrawnIn()
	defer func() { d.drawings.drawnIn = false }() // the cells that it puts down were run, and not drawn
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
	moved := &layers{cells: cells, under: under, area: to, generation: d.Generation()}
	if err == nil {
		err = d.applyMoving(&from, &to, moved, append(lift, edit.Paste{Cells: cells}))
	}
	moved.revision, _ = d.Revisions()
	return err
}

// Clear kills the cells of a selection. Those that it has been moved over stay.
func (d *Document) Clear(area grid.Rect) error {
	if d.liesOverOthers(area) {
		d.finishIfDrawnIn()
		return d.ApplyTo(&area, edit.Sequence{edit.Fill{Area: area}, edit.Paste{Cells: d.layers.under}})
	}
	return d.ApplyTo(&area, edit.Fill{Area: area})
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
	if l == d.layers {
		d.layers = new(*l)
		d.layers.area = bounds
	}
	return bounds, nil
}
