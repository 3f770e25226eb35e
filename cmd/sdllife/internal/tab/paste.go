package tab

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// floating is cells that follow the pointer. They belong to the window's goroutine.
type floating struct {
	cells    *grid.Universe
	box      grid.Rect  // where they are in their own universe
	grip     edit.Point // where in the box the pointer is
	snapshot grid.Snapshot
}

// newFloating holds cells by their middle.
func newFloating(cells *grid.Universe) *floating {
	box, _ := cells.Bounds()
	middle := edit.Point{X: new(big.Int).Rsh(box.Width, 1), Y: new(big.Int).Rsh(box.Height, 1)}
	return &floating{cells: cells, box: box, grip: middle}
}

// offset returns how far the cells must move to be under the pointer.
func (f *floating) offset(pointer edit.Point) edit.Point {
	return pointer.Minus(f.grip).Minus(edit.Corner(f.box))
}

// movedBox returns where the cells would be after a move.
func (f *floating) movedBox(by edit.Point) grid.Rect {
	return edit.PlacedAt(f.box, edit.Corner(f.box).Plus(by))
}

func (f *floating) turn(turn grid.Turn) error {
	err := f.cells.Turn(turn)
	*f = *newFloating(f.cells)
	return err
}

// Floating reports whether there are cells that follow the pointer.
func (e *Editor) Floating() bool { return e.floating != nil }

// Paste reads a pattern in the background, and then puts it under the pointer. Read is
// given the tab's rule, without its board.
func (e *Editor) Paste(read func(rules.Rule) (*pattern.Pattern, error)) {
	rule := e.link.frame.Rule.On(rules.Board{})
	release := e.link.mail.Hold()
	e.link.mail.Go(func() func() {
		f, notes, err := readFloating(read, rule)
		return func() {
			release()
			e.link.deliver(func() {
				e.floating = f
				e.selection = nil
				e.link.host.Say(notes...)
			}, err)
		}
	})
}

func readFloating(read func(rules.Rule) (*pattern.Pattern, error), rule rules.Rule) (f *floating, notes []string, err error) {
	p, err := read(rule)
	if err != nil {
		return nil, nil, err
	}
	population := p.Universe.Population()
	if population.Sign() == 0 {
		return nil, nil, errors.New("the pattern has no cells to paste")
	}
	note := fmt.Sprintf("Click to place %s cells. < > X Y turn them, and Esc cancels.", words.Brief(population))
	if own := p.Universe.Rule().On(rules.Board{}); own.String() != rule.String() {
		note += fmt.Sprintf(" They were made for %v; U changes the rule.", own)
	}
	return newFloating(p.Universe), append(p.Warnings, note), nil
}

// place puts the floating cells down.
func (e *Editor) place(pointer edit.Point) {
	f := e.floating
	by := f.offset(pointer)
	if !edit.OnBoard(f.movedBox(by), e.link.frame.Rule) {
		e.link.host.Complain(errors.New("it does not fit on the board there"))
		return
	}
	e.floating = nil
	e.link.host.Say() // the hint on placing has done its job
	e.link.apply(edit.Paste{Cells: f.cells, Offset: by})
}
