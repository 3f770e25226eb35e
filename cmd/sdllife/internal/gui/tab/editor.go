package tab

import (
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An Editor is a tab's selection, its paste and its pen.
type Editor struct {
	link     *link
	playback *Playback

	pen       int        // the state that the mouse draws
	selection *grid.Rect // or nil
	floating  *floating  // or nil
	pasteMode edit.PasteMode
}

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

// apply makes an edit. Undoing it brings the present selection back.
func (e *Editor) apply(change edit.Edit) {
	selection := e.selection
	e.link.change(func(d *document.Document) error { return d.ApplyTo(selection, change) })
}

// Randomize fills the selection with a soup or, if there is none, the soup's own area.
func (e *Editor) Randomize(soup edit.Randomize) {
	if e.selection != nil {
		soup.Area = *e.selection
	}
	e.apply(soup)
}

// flood fills with the pen from a cell, or erases. It keeps to the selection if the cell is in it, and else to another area.
func (e *Editor) flood(at edit.Point, area grid.Rect) {
	selection, pen := e.selection, uint8(e.Pen())
	if selection != nil && selection.Contains(at.Rect()) {
		area = *selection
	}
	e.link.change(func(d *document.Document) error {
		return d.ApplyTo(selection, edit.Flood{At: at, State: d.Ink(at, pen), Within: area})
	})
}

// SetRule changes the rule and the board. A paste stays, and so does a selection that is still on the board.
func (e *Editor) SetRule(rule rules.Rule) {
	e.apply(edit.SetRule{Rule: rule})
	if e.selection != nil && !edit.OnBoard(*e.selection, rule) {
		e.selection = nil
	}
	if e.floating != nil {
		e.floating.keepsRule = true
	}
}

// SetCaption changes the pattern's name, author and comments.
func (e *Editor) SetCaption(caption document.Caption) {
	e.link.change(func(d *document.Document) error {
		d.SetCaption(caption)
		return nil
	})
}

// Undo takes back the last edit or run.
func (e *Editor) Undo() { e.travel((*document.Document).Undo, "Nothing to undo") }

// Redo reverses Undo.
func (e *Editor) Redo() { e.travel((*document.Document).Redo, "Nothing to redo") }

func (e *Editor) travel(move func(*document.Document) (bool, error), otherwise string) {
	e.playback.stop()
	e.link.edits++
	e.link.askAndHold(func(d *document.Document) (func(), error) {
		moved, err := move(d)
		restored := d.TakeRestoredSelection()
		return func() {
			if restored != nil {
				e.selection = restored
			}
			if !moved {
				e.link.host.Say(otherwise)
			}
		}, err
	})
}

// WithCopy hands over a copy of the cells in an area, or of all if that is nil.
func (e *Editor) WithCopy(area *grid.Rect, use func(*grid.Universe)) {
	e.link.askAndHold(func(d *document.Document) (func(), error) {
		cells, err := d.Copy(area)
		return func() { use(cells) }, err
	})
}

// Copy hands over the selection as text, or the whole pattern if there is none. Use reports whether it could keep it.
func (e *Editor) Copy(use func(text string) bool) {
	e.copy(func(c document.Copy) { use(c.Text) })
}

// Cut copies the selection, and then clears it if the text was kept. A run waits meanwhile.
func (e *Editor) Cut(use func(text string) bool) {
	if _, ok := e.selected(); !ok {
		return
	}
	resume := e.playback.running
	if resume {
		e.playback.Pause()
	}
	e.copy(func(c document.Copy) {
		if use(c.Text) {
			e.link.change(func(d *document.Document) error { return d.ClearCopied(c) })
		}
		if resume {
			e.playback.Start()
		}
	})
}

func (e *Editor) copy(use func(document.Copy)) {
	selection := e.selection
	e.link.askAndHold(func(d *document.Document) (func(), error) {
		area, _ := d.Now().Bounds()
		if selection != nil {
			area = *selection
		}
		c, err := d.CopyText(area)
		return func() { use(c) }, err
	})
}
