package grid

import (
	"errors"
	"iter"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
)

// A Square is one entry in a quadtree that is written as a list, children
// first. It is how a pattern of any size is saved and loaded.
type Square struct {
	// Level is at least 3. The square is 2^Level cells across.
	Level int
	// Cells holds, at level 3, the states in reading order.
	Cells [64]uint8
	// Quarters holds, above level 3, the north-west, north-east, south-west and
	// south-east squares: their places in the list from 1, or 0 for an empty one.
	Quarters [4]int
}

// Squares lists the pattern's distinct squares. The last holds it all, with the
// cell (x, y) at the top-left of its south-east quarter. An empty pattern has
// none. The universe must not be used while they are read.
func (u *Universe) Squares(x, y *big.Int) (iter.Seq[Square], error) {
	tree, err := u.tree()
	if err != nil {
		return nil, err
	}
	if err := tree.Recentre(x, y); err != nil {
		return nil, err
	}
	return func(yield func(Square) bool) {
		for entry := range tree.List() {
			if !yield(Square(entry)) {
				return
			}
		}
	}, nil
}

// SetSquares replaces the cells by a list such as Squares gives. It stops
// reading at a square that is wrong, and then leaves the universe as it was.
func (u *Universe) SetSquares(x, y *big.Int, squares iter.Seq[Square]) error {
	loaded := u.blank(u.rule, u.transition, hashlife.Kind)
	tree, _ := hashlife.Of(loaded.engines.Edit())
	err := tree.Build(func(yield func(hashlife.Entry) bool) {
		for square := range squares {
			if !yield(hashlife.Entry(square)) {
				return
			}
		}
	})
	tree.Translate(x, y)
	err = errors.Join(err, loaded.fits(u.rule.Board()))
	if err != nil {
		loaded.engines.Release()
		return err
	}
	loaded.engines.Expect(hashlife.Kind)
	u.takeOver(loaded)
	return nil
}
