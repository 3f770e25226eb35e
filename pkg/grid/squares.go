package grid

import (
	"errors"
	"iter"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
	"github.com/sdllife/sdllife/pkg/grid/internal/listing"
	"github.com/sdllife/sdllife/pkg/internal/memory"
)

// A Square is one entry in a quadtree that is written as a list, children first. It is how a pattern of any size is
// saved and loaded. It is 2^Level cells across. At level 3, which is the least, Cells holds the states in reading
// order. Above that, Quarters holds the north-west, north-east, south-west and south-east squares: their places in
// the list from 1, or 0 for an empty one.
type Square = listing.Entry

// Squares lists the pattern's squares, each once unless memory is short. The last
// holds it all, with the cell (x, y) at the top-left of its south-east quarter. An empty
// pattern has none. The universe must not be used while they are read.
func (u *Universe) Squares(x, y *big.Int) (iter.Seq[Square], error) {
	bounds, alive := u.engines.Cells().Bounds()
	if !alive {
		return func(func(Square) bool) {}, nil
	}
	level := levelAround(bounds, x, y)
	if level > hashlife.MaxLevel-2 {
		return nil, hashlife.ErrTooDeep
	}
	const farthest = 60 // bits of a position; only a quadtree can list cells that are further from (x, y)
	if max(x.BitLen(), y.BitLen(), level-2) > farthest {
		if _, err := u.tree(); err != nil {
			return nil, err
		}
	}
	x, y = new(big.Int).Set(x), new(big.Int).Set(y)
	return func(yield func(Square) bool) {
		account := memory.NewAccount(u.options.MaxMemory-u.Memory(), u.options.Budget)
		defer account.Record(0)
		lister := listing.NewLister(&u.transition.Encoding, account, yield)
		if tree, isTree := hashlife.Of(u.engines.Cells()); isTree {
			tree.List(lister, x, y, level)
		} else {
			lister.Engine(u.engines.Cells(), x.Int64(), y.Int64(), level)
		}
	}, nil
}

// levelAround returns the level of a root that is centred on (x, y), and holds a box.
func levelAround(box engine.Box, x, y *big.Int) int {
	const least = 7
	across := max(difference(box.Left, x).BitLen(), difference(box.Right, x).BitLen())
	down := max(difference(box.Top, y).BitLen(), difference(box.Bottom, y).BitLen())
	return max(across+1, down+1, least)
}

// SetSquares replaces the cells by a list such as Squares gives. It stops
// reading at a square that is wrong, and then leaves the universe as it was.
func (u *Universe) SetSquares(x, y *big.Int, squares iter.Seq[Square]) error {
	loaded := u.blank(u.rule, u.transition, hashlife.Kind)
	tree, _ := hashlife.Of(loaded.engines.Cells())
	err := tree.Build(squares)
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
