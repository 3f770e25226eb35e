package grid

import (
	"fmt"
	"math/big"

	"github.com/sdllife/sdllife/pkg/rules"
)

// fits returns an error unless every cell is on a board.
func (u *Universe) fits(board rules.Board) error { return u.staysOnBoard(board, Identity.Of) }

// staysOnBoard returns an error unless every cell would be on a board after a move.
func (u *Universe) staysOnBoard(board rules.Board, move func(Rect) Rect) error {
	if board.Topology == rules.Infinite {
		return nil
	}
	bounds, alive := u.Bounds()
	moved := move(bounds)
	if alive && !moved.Clip(board).Contains(moved) {
		return offBoard(moved, board)
	}
	return nil
}

func offBoard(r Rect, board rules.Board) error {
	if one := big.NewInt(1); r.Width.Cmp(one) == 0 && r.Height.Cmp(one) == 0 {
		return fmt.Errorf("the cell at %v,%v does not fit on the board %s", r.X, r.Y, board.String()[1:])
	}
	size := fmt.Sprintf("%v×%v cells", r.Width, r.Height)
	return fmt.Errorf("a pattern of %s at %v,%v does not fit on the board %s", size, r.X, r.Y, board.String()[1:])
}
