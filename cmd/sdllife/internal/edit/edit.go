// Package edit lists the changes that can be made to a universe's cells and rule.
//
// Each is a value that holds its arguments, and gives the same cells whenever it is
// applied to the same ones. So the history can keep an edit in place of its result.
package edit

import (
	"errors"
	"math"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An Edit is one change. If Apply fails, part of the change may have been made, unless the error is a refusal.
type Edit interface {
	Apply(*grid.Universe) error
}

// A refusal is an error after which the universe is as it was.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func refuse(err error) error {
	if err == nil {
		return nil
	}
	return refusal{err}
}

// IsRefusal reports whether an error is from an edit that changed nothing.
func IsRefusal(err error) bool { return errors.As(err, new(refusal)) }

// Fill gives a state to every cell of an area.
type Fill struct {
	Area  grid.Rect
	State uint8
}

// Apply implements Edit.
func (f Fill) Apply(u *grid.Universe) error { return refuse(u.Fill(f.Area, f.State)) }

// Line gives a state to the cells of a straight line, with both its ends.
type Line struct {
	From, To Point
	State    uint8
}

// ErrLongLine reports a Line whose ends are too far apart.
var ErrLongLine = errors.New("a line can be at most 65,535 cells long")

// Apply implements Edit.
func (l Line) Apply(u *grid.Universe) error {
	way := l.To.Minus(l.From)
	if max(way.X.BitLen(), way.Y.BitLen()) > 16 {
		return refuse(ErrLongLine)
	}
	dx, dy := way.X.Int64(), way.Y.Int64()
	steps := max(dx, -dx, dy, -dy, 1)
	along := func(distance, step int64) int64 {
		return int64(math.Floor(float64(distance*step)/float64(steps) + 0.5))
	}
	for step := range steps + 1 {
		cell := l.From.Plus(At(along(dx, step), along(dy, step)))
		if err := u.Fill(cell.Rect(), l.State); err != nil {
			return err
		}
	}
	return nil
}

// Randomize replaces the cells of an area with a soup.
type Randomize struct {
	Area    grid.Rect
	Density float64
	Seed    uint64
}

// Apply implements Edit.
func (r Randomize) Apply(u *grid.Universe) error {
	const most = 1 << 30 // takes about a second
	area := r.Area.Clip(u.Rule().Board())
	if new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(most)) > 0 {
		return refuse(errors.New("that is too large to fill: zoom in, or select at most a billion cells"))
	}
	return u.Randomize(area, r.Density, r.Seed)
}

// Move takes the cells out of an area, turns them, and puts them down with the area's top-left at To.
type Move struct {
	Area grid.Rect
	Turn grid.Turn
	To   Point
}

// Apply implements Edit.
func (m Move) Apply(u *grid.Universe) error {
	cells, err := m.movedCells(u)
	if err == nil {
		err = u.Fill(m.Area, 0)
	}
	if err != nil {
		return refuse(err)
	}
	return u.Paste(cells)
}

func (m Move) movedCells(u *grid.Universe) (*grid.Universe, error) {
	cells, err := u.Copy(m.Area)
	if err != nil {
		return nil, err
	}
	if err := cells.Turn(m.Turn); err != nil {
		return nil, err
	}
	by := m.To.Minus(Corner(m.Turn.Of(m.Area)))
	return cells, cells.Translate(by.X, by.Y)
}

// Paste lays cells over those that are there, moved by an offset. It takes the cells over.
type Paste struct {
	Cells  *grid.Universe // on the unbounded plane
	Offset Point
}

// Apply implements Edit.
func (p Paste) Apply(u *grid.Universe) error {
	moved, err := p.Cells.Clone()
	if err == nil {
		err = moved.Translate(p.Offset.X, p.Offset.Y)
	}
	if err == nil {
		err = u.Paste(moved)
	}
	return refuse(err)
}

// Memory returns the bytes that keeping the edit costs.
func (p Paste) Memory() int64 { return p.Cells.Memory() }

// SetRule changes the rule and the board.
type SetRule struct{ Rule rules.Rule }

// Apply implements Edit. It fails if the chosen engine cannot run the rule.
func (s SetRule) Apply(u *grid.Universe) error {
	trial, err := grid.New(s.Rule, u.Options())
	if err == nil {
		err = trial.Step(0)
	}
	if err == nil {
		err = u.SetRule(s.Rule)
	}
	return refuse(err)
}
