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

// A stroke is what the pen has drawn since it was put down.
type stroke struct {
	edit.Line // its last part

	// These are for taking it back.
	version   version   // that it has made
	drawings  drawings  // as they were before it
	firstCell edit.Fill // as that was before it
}

// StartStroke draws a cell or erases it, and drops the selection.
func (d *Document) StartStroke(touch Touch) error {
	d.stroke = stroke{
		Line:      edit.Line{From: touch.At, To: touch.At, State: d.ink(touch)},
		drawings:  d.drawings,
		firstCell: edit.Fill{Area: touch.At.Rect(), State: d.Now().Cell(touch.At.X, touch.At.Y)},
	}
	d.BeginTentative()
	err := d.drawStroke()
	d.selection = nil
	return err
}

func (d *Document) drawStroke() error {
	err := d.Edit(d.stroke.Line)
	if err == nil {
		d.stroke.version = d.latestVersion()
	}
	return err
}

// takeBackStroke takes back the last stroke, and any run since, as if they had never been. It does nothing if
// there has been another edit, or there is a selection. With no history, it can only put the first cell back.
func (d *Document) takeBackStroke() error {
	last := d.stroke
	d.stroke = stroke{}
	if last.version != d.latestVersion() || d.selection != nil {
		return nil
	}
	if !d.HasHistory() {
		return d.Timeline.Edit(last.firstCell)
	}
	done, err := d.Retract()
	if !done {
		return err
	}
	return errors.Join(err, d.restoreDrawings(last.drawings))
}

// ContinueStroke draws a line from the stroke's last cell to another.
func (d *Document) ContinueStroke(to edit.Point) error {
	if d.stroke.To.X == nil {
		return errors.New("no stroke has been started")
	}
	d.stroke.From = d.stroke.To
	d.stroke.To = to
	err := d.drawStroke()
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
