package document

import (
	"errors"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A Touch is a pen that is put down on a cell.
type Touch struct {
	At  edit.Point
	Pen uint8 // the state that it draws
}

// ink returns the state that a touch gives. If the cell already has the pen's state, the pen erases.
// A pen of state 1 also erases a live cell that has a mark, as in LifeHistory.
func (d *Document) ink(touch Touch) uint8 {
	under := d.Now().Cell(touch.At.X, touch.At.Y)
	if under == touch.Pen || d.Now().Rule().Unmarked(under) == touch.Pen {
		return 0
	}
	return touch.Pen
}

// StartStroke draws a cell or erases it, and drops the selection.
func (d *Document) StartStroke(touch Touch) error {
	d.stroke = edit.Line{From: touch.At, To: touch.At, State: d.ink(touch)}
	err := d.Edit(d.stroke)
	d.selection = nil
	return err
}

// ContinueStroke draws a line from the stroke's last cell to another.
func (d *Document) ContinueStroke(to edit.Point) error {
	if d.stroke.To.X == nil {
		return errors.New("no stroke has been started")
	}
	d.stroke.From = d.stroke.To
	d.stroke.To = to
	err := d.Edit(d.stroke)
	if errors.Is(err, edit.ErrLongLine) { // the user has zoomed far out in mid-stroke, and means no line
		return nil
	}
	return err
}

// A Flood is a touch that spreads to all the cells which join that one, and are in the same state.
type Flood struct {
	Touch
	Within grid.Rect // where it stops, unless it starts in the selection
}

// Flood fills or erases from a cell.
func (d *Document) Flood(flood Flood) error {
	if d.selection != nil && d.selection.Contains(flood.At.Rect()) {
		flood.Within = *d.selection
	}
	return d.Edit(edit.Flood{At: flood.At, State: d.ink(flood.Touch), Within: flood.Within})
}

// Randomize fills the selection with a soup or, if there is none, the soup's own area.
func (d *Document) Randomize(soup edit.Randomize) error {
	if d.selection != nil {
		soup.Area = *d.selection
	}
	return d.Edit(soup)
}
