package document

import (
	"errors"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Paste is cells that float over a document until they are placed. It is replaced, and never changed.
type Paste struct {
	// Cells shows what will land. The document never uses it, so one other goroutine may.
	Cells      *grid.Universe
	Box        grid.Rect // where the cells are in their own universe
	Population *big.Int
	Grip       edit.Point // the place in that universe by which they are held
	Rule       rules.Rule // that the document will have once they have landed

	// The cells can be made again from these, for another rule or an earlier phase.
	clipping *Clipping
	changes  []change

	adopts    bool       // the document is empty, and will take on the clipping's rule and caption
	keepsRule bool       // the user has chosen a rule since pasting, so the clipping's does not count
	dropped   *grid.Rect // the selection that pasting has ended, or nil
}

// A change is a turn of a paste, or else nextPhase.
type change grid.Turn

const nextPhase = change(grid.Identity)

// Phase returns how many times the paste has been moved on by a generation.
func (p *Paste) Phase() (phase int) {
	for _, c := range p.changes {
		if c == nextPhase {
			phase++
		}
	}
	return phase
}

// OwnRule returns the rule that the paste was made for, if that is not the one under which it will land.
// Else it is nil.
func (p *Paste) OwnRule() *rules.Rule {
	if p.clipping.Rule == nil {
		return nil
	}
	own := onBoardOf(*p.clipping.Rule, p.Rule)
	if own.String() == p.Rule.String() {
		return nil
	}
	return &own
}

// onBoardOf returns one rule on the board of another or, if it cannot run there, on the plane.
func onBoardOf(rule, other rules.Rule) rules.Rule {
	if moved := rule.On(other.Board()); moved.Check() == nil {
		return moved
	}
	return onPlane(rule)
}

// Landing returns where the cells would be, if the paste were placed with its grip on some cell.
func (p *Paste) Landing(at edit.Point) grid.Rect { return edit.Moved(p.Box, at.Minus(p.Grip)) }

// remakePaste makes a paste's cells from its clipping, and puts it in place of any other.
func (d *Document) remakePaste(p Paste) error {
	cells, err := p.clipping.Cells.Clone()
	if err == nil {
		err = cells.SetRule(onPlane(p.Rule))
	}
	if err != nil {
		return err
	}
	return d.setPaste(p, cells, p.changes...)
}

// setPaste makes some changes to cells, which then become those of the paste. After an error the last paste stays.
func (d *Document) setPaste(p Paste, cells *grid.Universe, changes ...change) (err error) {
	for _, c := range changes {
		if c == nextPhase {
			err = edit.NextPhase(cells)
		} else {
			err = cells.Turn(grid.Turn(c))
		}
		if err != nil {
			return err
		}
	}
	p.Cells, err = cells.Clone()
	if err != nil {
		return err
	}
	p.Population = cells.Population()
	if box, alive := cells.Bounds(); alive {
		p.Box = box
	}
	d.paste, d.landing = &p, cells
	return nil
}

// suited returns a paste with the rule under which it would land now.
func (d *Document) suited(p Paste) Paste {
	p.Rule = d.Now().Rule()
	p.adopts = d.Now().Population().Sign() == 0
	if own := p.clipping.Rule; p.adopts && own != nil && !p.keepsRule {
		p.Rule = onBoardOf(*own, p.Rule)
	}
	return p
}

// adaptPaste makes any paste again, if the document's rule has changed or it has become empty.
// A paste that cannot be made for the new rule is dropped.
func (d *Document) adaptPaste() error {
	if d.paste == nil {
		return nil
	}
	suited := d.suited(*d.paste)
	if suited.Rule == d.paste.Rule {
		d.paste = &suited
		return nil
	}
	d.DropPaste()
	return d.remakePaste(suited)
}

// StartPaste makes a clipping float, held by its middle, and drops the selection.
// But if the document is empty and the clipping has another board, it lands at once, on that board.
func (d *Document) StartPaste(c *Clipping) error {
	p := d.suited(Paste{clipping: c, dropped: d.selection})
	d.selection = nil
	hasBoard := c.Rule != nil && c.Rule.Board().Topology != rules.Infinite
	if p.adopts && hasBoard && c.Rule.Board() != d.Now().Rule().Board() {
		d.DropPaste()
		return d.adopt(edit.Paste{Cells: c.Cells}, *c.Rule, c.Caption)
	}
	p.Box, _ = c.Cells.Bounds()
	if err := d.remakePaste(p); err != nil {
		return err
	}
	d.paste.Grip = edit.Middle(d.paste.Box)
	return nil
}

// adopt pastes into an empty document, which takes on a rule and, unless that is nil, a caption.
func (d *Document) adopt(paste edit.Paste, rule rules.Rule, caption *Caption) error {
	err := d.Edit(edit.Sequence{edit.SetRule{Rule: rule}, paste})
	if err == nil && caption != nil {
		d.caption = caption
	}
	return err
}

// The methods below need a paste. The table of operations sees to that.

// changePaste turns the paste about its grip, or moves it on by a generation.
func (d *Document) changePaste(c change) error {
	cells, err := d.landing.Clone()
	if err != nil {
		return err
	}
	p := *d.paste
	p.changes = append(slices.Clip(p.changes), c)
	p.Grip = edit.Corner(grid.Turn(c).Of(p.Grip.Rect()))
	return d.setPaste(p, cells, c)
}

// NextPhase moves the paste on by a generation.
func (d *Document) NextPhase() error { return d.changePaste(nextPhase) }

// PreviousPhase takes the last NextPhase back, if there has been one.
func (d *Document) PreviousPhase() error {
	p := *d.paste
	for i, c := range slices.Backward(p.changes) {
		if c == nextPhase {
			p.changes = slices.Concat(p.changes[:i], p.changes[i+1:])
			return d.remakePaste(p)
		}
	}
	return nil
}

// PlacePaste puts the paste down, with its grip on a cell. If that fails, it goes on floating.
func (d *Document) PlacePaste(at edit.Point) error {
	if err := d.adaptPaste(); err != nil { // a run may have changed the document since the last operation
		return err
	}
	p := d.paste
	switch {
	case !edit.OnBoard(p.Landing(at), p.Rule):
		return errors.New("it does not fit on the board there")
	case p.Population.Sign() == 0:
		return errors.New("the paste has died out; Backspace takes its phase back")
	}

	var err error
	selection := d.selection
	d.selection = p.dropped // so that undoing brings it back
	paste := edit.Paste{Cells: d.landing, Offset: at.Minus(p.Grip), Mode: d.pasteMode}
	if p.adopts {
		err = d.adopt(paste, p.Rule, p.clipping.Caption)
	} else {
		err = d.Edit(paste)
	}
	d.selection = selection
	if err == nil {
		d.DropPaste()
	}
	return err
}

// DropPaste takes any paste away, without placing it.
func (d *Document) DropPaste() { d.paste, d.landing = nil, nil }

// SetPasteMode chooses how pastes land.
func (d *Document) SetPasteMode(mode edit.PasteMode) { d.pasteMode = mode }
