package grid

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
	"github.com/sdllife/sdllife/pkg/rules"
)

// The edits here work on patterns of any size, in time that follows their
// distinct parts. After an error the universe is as it was.

// Fill gives a state to the cells of a rectangle that are on the board.
func (u *Universe) Fill(r Rect, state uint8) error {
	r = r.Clip(u.rule.Board())
	if r.empty() {
		return nil
	}
	if err := u.hasState(state); err != nil {
		return err
	}
	// A pencil stroke is not worth moving every cell to the tree.
	if u.tiles != nil && inReach(r) && r.Height.Cmp(one) == 0 && r.Width.Cmp(one) == 0 {
		return u.Set(r.X.Int64(), r.Y.Int64(), 1, state)
	}
	return u.editTree(func(t *hashlife.Tree) error { return t.Fill(r.box(), u.transition.Codes[state]) })
}

// Crop clears the cells outside a rectangle.
func (u *Universe) Crop(r Rect) error {
	return u.editTree(func(t *hashlife.Tree) error { return t.Crop(r.box()) })
}

// Translate moves the cells. They must stay on the board.
func (u *Universe) Translate(dx, dy *big.Int) error {
	if dx.Sign() == 0 && dy.Sign() == 0 {
		return nil
	}
	if err := u.staysOnBoard(func(r Rect) Rect { return Rect{sum(r.X, dx), sum(r.Y, dy), r.Width, r.Height} }); err != nil {
		return err
	}
	return u.editTree(func(t *hashlife.Tree) error {
		t.Translate(dx, dy)
		return nil
	})
}

func (u *Universe) staysOnBoard(move func(Rect) Rect) error {
	if board := u.rule.Board(); board.Topology != rules.Infinite {
		if bounds, alive := u.Bounds(); alive && !onBoard(move(bounds), board) {
			return offBoard(move(bounds), board)
		}
	}
	return nil
}

// A Turn is a rotation or a reflection.
type Turn uint8

// The turns. Rotations are clockwise.
const (
	Identity  Turn = iota
	Rotate90       // the top goes to the right
	Rotate180      // the top goes to the bottom
	Rotate270      // the top goes to the left
	FlipX          // left and right swap
	FlipY          // top and bottom swap
)

// Turn rotates or reflects the plane about the top-left corner of the cell
// (0, 0). The cells must stay on the board.
func (u *Universe) Turn(turn Turn) error {
	if turn == Identity {
		return nil
	}
	if err := u.staysOnBoard(turn.Of); err != nil {
		return err
	}
	return u.editTree(func(t *hashlife.Tree) error { return t.Reflect(turn.reflections()) })
}

func (t Turn) reflections() (transpose, flipX, flipY bool) {
	return t == Rotate90 || t == Rotate270, t == Rotate90 || t == Rotate180 || t == FlipX, t == Rotate180 || t == Rotate270 || t == FlipY
}

// Of returns where Universe.Turn takes a rectangle.
func (t Turn) Of(r Rect) Rect {
	transpose, flipX, flipY := t.reflections()
	if transpose {
		r = Rect{r.Y, r.X, r.Height, r.Width}
	}
	if flipX {
		r.X = new(big.Int).Neg(sum(r.X, r.Width))
	}
	if flipY {
		r.Y = new(big.Int).Neg(sum(r.Y, r.Height))
	}
	return r
}

// Paste lays another universe's cells over this one's, except those in state 0.
// They must be on this board. States are converted as by SetRule.
func (u *Universe) Paste(other *Universe) error {
	if err := other.fits(u.rule.Board()); err != nil {
		return err
	}
	if err := other.useTree(); err != nil {
		return err
	}
	codes := other.recoding(u.rule, u.transition)
	return u.editTree(func(t *hashlife.Tree) error { return t.Paste(other.tree, codes) })
}
