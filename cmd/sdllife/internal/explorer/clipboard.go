package explorer

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// floating is cells that follow the pointer, and belong to the explorer's goroutine.
type floating struct {
	cells    *grid.Universe
	box      grid.Rect // where they are in their own universe
	grip     cell      // where in the box the pointer is
	snapshot grid.Snapshot
}

func newFloating(cells *grid.Universe) *floating {
	box, _ := cells.Bounds()
	return &floating{cells: cells, box: box, grip: cell{new(big.Int).Rsh(box.Width, 1), new(big.Int).Rsh(box.Height, 1)}}
}

// offset returns how far the cells must move to be under the pointer.
func (f *floating) offset(pointer cell) cell { return pointer.minus(f.grip).minus(corner(f.box)) }

// movedBox returns where the cells would be after a move.
func (f *floating) movedBox(by cell) grid.Rect { return placedAt(f.box, corner(f.box).plus(by)) }

func (f *floating) turn(turn grid.Turn) error {
	err := f.cells.Turn(turn)
	*f = *newFloating(f.cells)
	return err
}

func (e *Explorer) copySelection(cut bool) {
	r, ok := e.selected()
	if !ok {
		return
	}
	copyOut := func(u *grid.Universe) error {
		text, err := clipboardText(u, r)
		if err == nil {
			e.mail.post(func() { e.offer(text) })
		}
		return err
	}
	e.hold()
	if !cut {
		e.do(func(t *timeline.Timeline) error { return copyOut(t.Now()) })
		return
	}
	e.edit(false, func(u *grid.Universe) error {
		if err := copyOut(u); err != nil {
			return err
		}
		return u.Fill(r, 0)
	})
}

// clipboardText returns plain RLE, as forums expect it, unless only macrocell is small enough.
func clipboardText(u *grid.Universe, r grid.Rect) (string, error) {
	cells, err := part(u, r)
	if err != nil {
		return "", err
	}
	population := cells.Population()
	if population.Sign() == 0 {
		return "", errors.New("the selection is empty")
	}
	var text strings.Builder
	p := pattern.Pattern{Universe: cells}
	if population.BitLen() > 24 || p.Write(&text, pattern.RLE) != nil {
		text.Reset()
		err = p.Write(&text, pattern.Macrocell)
		return text.String(), err
	}
	_, withoutPosition, _ := strings.Cut(text.String(), "\n")
	return withoutPosition, nil
}

func (e *Explorer) offer(text string) {
	if err := e.desktop.SetClipboard(text); err != nil {
		e.complain(fmt.Errorf("cannot copy: %w", err))
		return
	}
	e.Say("Copied")
}

func (e *Explorer) paste() {
	text := e.desktop.Clipboard()
	if strings.TrimSpace(text) == "" {
		e.complain(errors.New("the clipboard has no text, or too much to hand over; a large pattern can be dropped here as a file"))
		return
	}
	options := pattern.ReadOptions{Grid: e.settings.Grid, Topology: new(rules.Infinite)}
	rule := e.frame.Rule.On(rules.Board{})
	e.float(rule, func() (*pattern.Pattern, error) {
		p, err := pattern.Read(strings.NewReader(text), options)
		options.Rule = &rule
		if err != nil && rule.States() > 2 { // bare cells may need this rule's states
			p, err = pattern.Read(strings.NewReader(text), options)
		}
		if entry, known := pattern.Lookup(strings.TrimSpace(text)); err != nil && known {
			return entry.Open(options)
		} else if err != nil {
			return nil, fmt.Errorf("cannot paste: %w", err)
		}
		return p, nil
	})
}

// float reads a pattern in the background, and then puts it under the pointer.
func (e *Explorer) float(rule rules.Rule, read func() (*pattern.Pattern, error)) {
	e.hold()
	e.background(func() (func(), error) {
		p, err := read()
		if err != nil {
			return nil, err
		}
		population := p.Universe.Population()
		if population.Sign() == 0 {
			return nil, errors.New("the pattern has no cells to paste")
		}
		note := fmt.Sprintf("Click to place %s cells. < > X Y turn them, and Esc cancels.", words.Brief(population))
		if own := p.Universe.Rule().On(rules.Board{}); own != rule {
			note += fmt.Sprintf(" They were made for %v; U changes the rule.", own)
		}
		f := newFloating(p.Universe)
		return func() {
			e.floating, e.selection = f, nil
			e.Say(append(p.Warnings, note)...)
		}, nil
	})
}

// place puts the floating cells down.
func (e *Explorer) place() {
	f := e.floating
	by := f.offset(e.pointed())
	if !e.onBoard(f.movedBox(by)) {
		e.complain(errors.New("it does not fit on the board there"))
		return
	}
	e.floating, e.message = nil, message{}
	e.edit(false, func(u *grid.Universe) error { return errors.Join(translate(f.cells, by), u.Paste(f.cells)) })
}
