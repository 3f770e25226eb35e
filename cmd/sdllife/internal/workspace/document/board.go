package document

import (
	"errors"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/rules"
)

// board returns the size of the rule's board or, on the unbounded plane, the size that frames the view.
func (d *Document) board() source.Board {
	if rule := d.Now().Rule(); rule.Board().Topology != rules.Infinite {
		return source.BoardOf(rule)
	}
	return d.planeBoard
}

// SetBoard gives the document a board. One that is Infinite and has a size is open: cells may leave it and live on.
// A pattern that would hang over the edge is centred. One that is too large stays where it is, and loses
// the cells beyond any edges. SetBoard returns how many those are.
func (d *Document) SetBoard(board rules.Board) (lost *big.Int, err error) {
	bounds, alive := d.Now().Bounds()
	area := source.Board{Width: board.Width, Height: board.Height}.Rect(bounds)
	centred := edit.Moved(area, edit.Middle(bounds).Minus(edit.Middle(area)))
	if alive && !area.Contains(bounds) && centred.Contains(bounds) {
		return new(big.Int), d.makeBoard(board, edit.Corner(area).Minus(edit.Corner(centred)))
	}
	lost = new(big.Int)
	if alive && board.Topology != rules.Infinite {
		kept, err := d.Now().Copy(area)
		if err != nil {
			return nil, err
		}
		if kept.Population().Sign() == 0 {
			return nil, errors.New("the pattern is too large for that board, and none of its cells are on it")
		}
		lost.Sub(d.Now().Population(), kept.Population())
	}
	return lost, d.makeBoard(board, edit.At(0, 0))
}

// makeBoard moves the cells, clears those that are then beyond the edges of a board, and changes to that board.
func (d *Document) makeBoard(board rules.Board, by edit.Point) error {
	var open source.Board
	if board.Topology == rules.Infinite {
		open = source.Board{Width: board.Width, Height: board.Height, Open: board.Width > 0}
		board = rules.Board{}
	}
	if err := board.Check(); err != nil {
		return err
	}
	old := d.Now().Rule()
	switch {
	case old.Board() != board || !by.IsZero():
		bounds, _ := d.Now().Bounds()
		d.finishIfDrawnIn()
		err := d.Edit(edit.Sequence{
			edit.SetRule{Rule: onPlane(old)}, edit.Translate{By: by},
			edit.Crop{Area: edit.Moved(bounds, by).Clip(board)}, edit.SetRule{Rule: old.On(board)},
		})
		if err != nil {
			return err
		}
		d.selection = nil
	case open != d.planeBoard:
		d.Mark()
	}
	d.planeBoard = open
	return nil
}
