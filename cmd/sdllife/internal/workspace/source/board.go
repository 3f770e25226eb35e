package source

import (
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Board is the size that a scene is given. On the unbounded plane it only frames
// the view. A side of 0 has no bound.
type Board struct {
	Width, Height int64
	// Open says that the user has asked for this size on the unbounded plane.
	// As in the original program, cells may leave such a board and live on.
	Open bool
}

// BoardOf returns the size of a rule's board.
func BoardOf(rule rules.Rule) Board {
	return Board{Width: rule.Board().Width, Height: rule.Board().Height}
}

// IsZero reports whether there is no board at all.
func (b Board) IsZero() bool { return b == Board{} }

// IsFinite reports whether the board has no unbounded side.
func (b Board) IsFinite() bool { return b.Width > 0 && b.Height > 0 }

// Rect returns where the board lies. An unbounded side takes the extent of some cells.
func (b Board) Rect(cells grid.Rect) grid.Rect {
	r := grid.Centred(b.Width, b.Height)
	if b.Width == 0 {
		r.X = cells.X
		r.Width = cells.Width
	}
	if b.Height == 0 {
		r.Y = cells.Y
		r.Height = cells.Height
	}
	return r
}
