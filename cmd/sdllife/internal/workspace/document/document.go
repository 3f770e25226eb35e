// Package document is a pattern that is being worked on, and everything that can be
// done to it. It needs no window: keys, the mouse and the command line all call it.
package document

import (
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A Document is a scene with its history, and a record of how much of it is safe on
// disk. Its Timeline runs it, and goes back. It is not safe for concurrent use.
type Document struct {
	*timeline.Timeline
	scene  source.Scene // without its universe, which the timeline has
	stroke edit.Line    // the last part of the one that is being drawn

	caption  *Caption   // which replaces the scene's text
	layers   *layers    // of the selection that was last moved, or nil
	restored *grid.Rect // the selection that Undo or Redo has brought back, or nil

	saved    version     // the edits that the last save held
	written  store.Stamp // the file of the last save
	drawings drawings
}

// Options says what a document keeps. With the zero value it keeps nothing.
type Options struct {
	History  int64 // in bytes
	Recovery store.Recovery
}

// New returns a document, which takes over the scene's universe.
func New(sc *source.Scene, options Options) *Document {
	d := &Document{Timeline: timeline.New(sc.Universe, options.History), scene: *sc}
	d.scene.Universe = nil
	d.caption = captionOf(&sc.Pattern)
	if sc.FromLibrary {
		d.caption = libraryCaption(&sc.Pattern, sc.Title)
	}
	d.saved.caption = d.caption
	d.drawings = drawings{folder: options.Recovery, original: d.saved, finished: map[version]bool{}}
	return d
}

// Scene returns the present generation, with its text and its board. Its universe must not be changed.
func (d *Document) Scene() *source.Scene {
	sc := d.scene
	sc.Universe = d.Now()
	d.Caption().putOn(&sc.Pattern)
	return &sc
}

// SeekBy moves the goal by some generations, which may be negative. See Timeline.Seek.
func (d *Document) SeekBy(generations *big.Int, joined bool) {
	d.Seek(new(big.Int).Add(d.Goal(), generations), joined)
}

// Apply makes an edit, as one step to undo.
func (d *Document) Apply(change edit.Edit) error { return d.Edit(change, false) }

// Ink returns the state that a pen draws when it is put down on a cell. If the cell already has the pen's state,
// the pen erases. Where states are alive or dead with a mark, as in History, a pen of state 1 erases any that is alive.
func (d *Document) Ink(at edit.Point, pen uint8) uint8 {
	u := d.Now()
	hasMarks := !u.Rule().Alive(2)
	if under := u.Cell(at.X, at.Y); under == pen || pen == 1 && hasMarks && u.Rule().Alive(under) {
		return 0
	}
	return pen
}

// StartStroke draws a cell, or erases it. Dropped is the selection that the stroke ends, or nil.
func (d *Document) StartStroke(at edit.Point, pen uint8, dropped *grid.Rect) error {
	d.stroke = edit.Line{From: at, To: at, State: d.Ink(at, pen)}
	return d.ApplyTo(dropped, d.stroke)
}

// ContinueStroke draws a line on to another cell. The whole stroke is one step to undo.
func (d *Document) ContinueStroke(to edit.Point) error {
	d.stroke.From = d.stroke.To
	d.stroke.To = to
	return d.Edit(d.stroke, true)
}

// Copy returns the cells of an area, or all of them if that is nil.
func (d *Document) Copy(area *grid.Rect) (*grid.Universe, error) {
	if area == nil {
		return d.Now().Clone()
	}
	return d.Now().Copy(*area)
}
