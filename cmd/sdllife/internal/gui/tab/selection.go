package tab

import (
	"errors"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
)

// Selection returns the selected cells, or nil. They must not be changed.
func (e *Editor) Selection() *grid.Rect { return e.selection }

// Select selects the part of a rectangle that is on the board.
func (e *Editor) Select(r grid.Rect) {
	r = r.Clip(e.link.frame.Rule.Board())
	e.selection = nil
	if r.Width.Sign() > 0 && r.Height.Sign() > 0 {
		e.selection = &r
	}
}

// SelectAll selects the whole pattern.
func (e *Editor) SelectAll() {
	e.link.askAndHold(func(d *document.Document) (func(), error) {
		bounds, alive := d.Now().Bounds()
		if !alive {
			return nil, errors.New("there is nothing to select")
		}
		return func() { e.Select(bounds) }, nil
	})
}

// selected returns the selection, or says how to make one.
func (e *Editor) selected() (grid.Rect, bool) {
	if e.selection == nil {
		e.link.host.Say("Select something first: Shift+drag, or Ctrl+A")
		return grid.Rect{}, false
	}
	return *e.selection, true
}

// Shrink makes the selection just large enough for its cells, and then hands it over.
func (e *Editor) Shrink(then func(grid.Rect)) {
	if area, ok := e.selected(); ok {
		e.link.askAndHold(func(d *document.Document) (func(), error) {
			bounds, err := d.Shrink(area)
			return func() {
				e.selection = &bounds
				then(bounds)
			}, err
		})
	}
}

// Clear kills the selected cells.
func (e *Editor) Clear() {
	if area, ok := e.selected(); ok {
		e.link.change(func(d *document.Document) error { return d.Clear(area) })
	}
}

// ClearOutside kills all the others.
func (e *Editor) ClearOutside() {
	if area, ok := e.selected(); ok {
		e.apply(edit.Crop{Area: area})
	}
}

// AdvanceInside pauses, and moves only the selected cells on by a generation.
func (e *Editor) AdvanceInside() {
	if area, ok := e.selected(); ok {
		e.playback.Pause()
		e.link.edits++
		e.link.askAndHold(func(d *document.Document) (func(), error) {
			grown, err := d.AdvanceInside(area)
			return func() { e.selection = &grown }, err
		})
	}
}

// AdvanceOutside pauses, and moves all the others on by a generation.
func (e *Editor) AdvanceOutside() {
	if area, ok := e.selected(); ok {
		e.playback.Pause()
		e.apply(edit.AdvanceOutside{Area: area})
	}
}

// Turn turns the paste, or else the selection about its middle.
func (e *Editor) Turn(turn grid.Turn) {
	if e.floating != nil {
		e.report(e.floating.turn(turn))
	} else if area, ok := e.selected(); ok {
		e.move(area, turn, edit.Turned(area, turn))
	}
}

// Nudge moves the paste, or else the selection with its cells.
func (e *Editor) Nudge(by edit.Point) {
	if e.floating != nil {
		e.floating.grip = e.floating.grip.Minus(by)
	} else if area, ok := e.selected(); ok {
		e.move(area, grid.Identity, edit.PlacedAt(area, edit.Corner(area).Plus(by)))
	}
}

// move turns the cells of an area, and puts them and the selection in another.
func (e *Editor) move(from grid.Rect, turn grid.Turn, to grid.Rect) {
	if !edit.OnBoard(to, e.link.frame.Rule) {
		e.report(errors.New("the selection would leave the board"))
		return
	}
	e.selection = &to
	e.link.change(func(d *document.Document) error { return d.Move(from, turn, to) })
}

// report shows an error, if there is one.
func (e *Editor) report(err error) {
	if err != nil {
		e.link.host.Complain(err)
	}
}
