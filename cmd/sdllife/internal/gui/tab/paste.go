package tab

import (
	"errors"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A PasteStatus describes a paste that is waiting to be placed.
type PasteStatus struct {
	Population *big.Int
	Corner     edit.Point // where its top-left would be
	Phase      int
	Mode       edit.PasteMode
	// NewRule is the rule that placing it will change to. OwnRule is another one, which it was made for. Each may be nil.
	NewRule, OwnRule *rules.Rule
}

// Floating reports whether there are cells that follow the pointer.
func (e *Editor) Floating() bool { return e.floating != nil }

// Pasting reports whether those are a paste.
func (e *Editor) Pasting() bool { return e.floating != nil && e.floating.clipping != nil }

// PasteStatus describes the paste. There must be one.
func (t *Tab) PasteStatus() PasteStatus {
	f := t.Editor.floating
	status := PasteStatus{Population: f.population, Corner: edit.Corner(f.landing(t.Mouse.Cell())), Phase: f.phase(), Mode: t.Editor.pasteMode}
	if f.rule != t.link.frame.Rule {
		status.NewRule = new(f.rule)
	}
	if own := f.clipping.Rule; own != nil && ruleOnBoardOf(*own, f.rule).String() != f.rule.String() {
		status.OwnRule = new(ruleOnBoardOf(*own, f.rule))
	}
	return status
}

// Paste reads a clipping in the background, and then puts it under the pointer. Read is given the tab's rule.
func (e *Editor) Paste(read func(rules.Rule) (*document.Clipping, error), fail func(error)) {
	rule, isEmpty := e.link.frame.Rule, e.link.frame.Population.Sign() == 0
	release := e.link.mail.Hold()
	e.link.mail.Go(func() func() {
		var f *floating
		clipping, err := read(rule)
		if err == nil {
			f, err = newPaste(clipping, rule, isEmpty)
		}
		return func() {
			release()
			if err != nil {
				fail(err)
			} else if !e.link.closed {
				e.startPasting(f)
			}
		}
	})
}

func (e *Editor) startPasting(f *floating) {
	c := f.clipping
	f.dropped = e.selection
	e.selection = nil
	e.link.host.Say(c.Warnings...)
	bringsBoard := f.adopts && c.Rule != nil && c.Rule.Board().Topology != rules.Infinite && c.Rule.Board() != e.link.frame.Rule.Board()
	if bringsBoard { // on which its cells already have their place
		e.floating = nil
		e.link.change(func(d *document.Document) error { return d.Adopt(edit.Paste{Cells: c.Cells}, *c.Rule, c.Caption) })
		return
	}
	e.floating = f
}

// updatePaste brings any paste up to date with a frame's rule.
func (e *Editor) updatePaste(frame *runner.Frame) {
	if e.Pasting() {
		e.report(e.floating.adaptTo(frame.Rule, frame.Population.Sign() == 0))
	}
}

// NextPhase moves the paste on by a generation. There must be one.
func (e *Editor) NextPhase() { e.report(e.floating.change(nextPhase)) }

// PreviousPhase takes that back.
func (e *Editor) PreviousPhase() { e.report(e.floating.takeBackPhase()) }

// NextPasteMode changes how pastes land, and returns the new mode.
func (e *Editor) NextPasteMode() edit.PasteMode {
	e.pasteMode = e.pasteMode.Next()
	return e.pasteMode
}

// place puts the paste down. If that fails, it is picked up again.
func (e *Editor) place(pointer edit.Point) {
	f := e.floating
	cells, err := f.cells.Clone()
	if f.population.Sign() == 0 {
		err = errors.New("the paste has died out; Backspace takes its phase back")
	}
	if !edit.OnBoard(f.landing(pointer), f.rule) {
		err = errors.New("it does not fit on the board there")
	}
	if err != nil {
		e.report(err)
		return
	}
	e.floating = nil
	paste := edit.Paste{Cells: cells, Offset: pointer.Minus(f.grip), Mode: e.pasteMode}
	land := func(d *document.Document) error { return d.ApplyTo(f.dropped, paste) }
	if rule, caption := f.rule, f.clipping.Caption; f.adopts {
		land = func(d *document.Document) error { return d.Adopt(paste, rule, caption) }
	}
	e.link.edits++
	e.link.askAndHold(func(d *document.Document) (func(), error) {
		err := land(d)
		return func() {
			if err != nil && e.floating == nil {
				e.floating = f
			}
			e.report(err)
		}, nil
	})
}
