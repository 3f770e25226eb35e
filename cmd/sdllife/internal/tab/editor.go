package tab

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An Editor is a tab's selection, its paste and its pen.
type Editor struct {
	link     *link
	playback *Playback

	pen       int        // the state that the mouse draws
	selection *grid.Rect // or nil
	floating  *floating  // or nil
}

// Selection returns the selected cells, or nil. They must not be changed.
func (e *Editor) Selection() *grid.Rect { return e.selection }

// SetPen chooses the state to draw.
func (e *Editor) SetPen(state int) {
	if states := e.link.frame.Rule.States(); state >= states {
		e.link.host.Say(fmt.Sprintf("This rule's states go up to %d", states-1))
		return
	}
	e.pen = state
	e.link.host.Say(strings.TrimSuffix(fmt.Sprintf("Drawing state %d: %s", state, e.link.frame.Rule.StateName(uint8(state))), ": "))
}

// Pen returns the state that the mouse draws.
func (e *Editor) Pen() int { return min(e.pen, e.link.frame.Rule.States()-1) }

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
	e.link.askAndHold(func(d *session.Document) (func(), error) {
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

// Clear kills the selected cells.
func (e *Editor) Clear() {
	if area, ok := e.selected(); ok {
		e.link.apply(edit.Fill{Area: area})
	}
}

// Randomize fills the selection with a soup or, if there is none, another area.
func (e *Editor) Randomize(area grid.Rect, density float64, seed uint64) {
	if e.selection != nil {
		area = *e.selection
	}
	e.link.apply(edit.Randomize{Area: area, Density: density, Seed: seed})
}

// Turn turns the paste, or else the selection about its middle.
func (e *Editor) Turn(turn grid.Turn) {
	if e.floating != nil {
		if err := e.floating.turn(turn); err != nil {
			e.link.host.Complain(err)
		}
	} else if area, ok := e.selected(); ok {
		e.move(area, edit.Turned(area, turn), turn)
	}
}

// move turns the cells of an area, and puts them and the selection in another.
func (e *Editor) move(from, to grid.Rect, turn grid.Turn) {
	if !edit.OnBoard(to, e.link.frame.Rule) {
		e.link.host.Complain(errors.New("the selection would leave the board"))
		return
	}
	e.selection = &to
	e.link.apply(edit.Move{Area: from, Turn: turn, To: edit.Corner(to)})
}

// SetRule changes the rule and the board.
func (e *Editor) SetRule(rule rules.Rule) {
	e.selection = nil
	e.floating = nil
	e.link.apply(edit.SetRule{Rule: rule})
}

// Undo takes back the last edit or run.
func (e *Editor) Undo() { e.travel((*session.Document).Undo, "Nothing to undo") }

// Redo reverses Undo.
func (e *Editor) Redo() { e.travel((*session.Document).Redo, "Nothing to redo") }

func (e *Editor) travel(move func(*session.Document) (bool, error), otherwise string) {
	e.playback.stop()
	e.selection = nil
	e.link.edits++
	e.link.ask(func(d *session.Document) (func(), error) {
		moved, err := move(d)
		if moved {
			return nil, err
		}
		return func() { e.link.host.Say(otherwise) }, err
	})
}

// WithCopy hands over a copy of the selected cells, or of all if there is no selection.
func (e *Editor) WithCopy(use func(*grid.Universe)) {
	area := e.selection
	e.link.ask(func(d *session.Document) (func(), error) {
		cells, err := d.Copy(area)
		return func() { use(cells) }, err
	})
}

// Copy hands over the selection as text. Use reports whether it could keep it.
func (e *Editor) Copy(use func(text string) bool) {
	e.copy(func(c session.Copy) { use(c.Text) })
}

// Cut is Copy, and then clears the selection if the text was kept. A run waits meanwhile.
func (e *Editor) Cut(use func(text string) bool) {
	resume := e.selection != nil && e.playback.running
	if resume {
		e.playback.Pause()
	}
	e.copy(func(c session.Copy) {
		if use(c.Text) {
			e.link.edits++
			e.link.do(func(d *session.Document) error { return d.ClearCopied(c) })
		}
		if resume {
			e.playback.Start()
		}
	})
}

func (e *Editor) copy(use func(session.Copy)) {
	if area, ok := e.selected(); ok {
		e.link.askAndHold(func(d *session.Document) (func(), error) {
			c, err := d.CopyText(area)
			return func() { use(c) }, err
		})
	}
}

// draw shows the selection, and whatever is being pasted or moved.
func (e *Editor) draw(p *ui.Painter, renderer *render.Renderer, camera render.Camera, pointer image.Point) {
	mark := func(r grid.Rect, opacity float64) {
		if camera.ShowsHexagons() {
			renderer.TintArea(p.Canvas, r, camera, p.Theme.Text.Alpha(opacity+0.1))
			return
		}
		box := camera.Pixels(r).Inset(-1).Intersect(p.Bounds().Inset(-p.Px(4)))
		p.Fill(box, p.Theme.Text.Alpha(opacity))
		p.Outline(box, p.Theme.Text.Alpha(0.7))
	}
	if e.selection != nil {
		mark(*e.selection, 0.13)
	}
	if f := e.floating; f != nil {
		by := f.offset(cellAt(camera, pointer))
		mark(f.movedBox(by), 0.05)
		moved := camera.Moved(by.X, by.Y)
		f.cells.Snapshot(&f.snapshot, moved.View())
		renderer.Tint(p.Canvas, &f.snapshot, moved, p.Theme.Cell.Mix(p.Theme.Text, 0.6).Alpha(0.8))
	}
}
