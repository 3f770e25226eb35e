package grid

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Rect is a rectangle of cells with its top-left at (X, Y). No field may be
// nil. Copies share their numbers, so treat those as immutable.
type Rect struct{ X, Y, Width, Height *big.Int }

// NewRect returns a rectangle from small numbers.
func NewRect(x, y, width, height int64) Rect {
	return Rect{big.NewInt(x), big.NewInt(y), big.NewInt(width), big.NewInt(height)}
}

// Centred returns where a board of a size lies: from (−⌊width/2⌋, −⌊height/2⌋).
func Centred(width, height int64) Rect { return NewRect(-(width / 2), -(height / 2), width, height) }

var one = big.NewInt(1)

func sum(a, b *big.Int) *big.Int        { return new(big.Int).Add(a, b) }
func difference(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }

// rectOf takes the first and last column and row.
func rectOf(left, top, right, bottom *big.Int) Rect {
	return Rect{left, top, sum(difference(right, left), one), sum(difference(bottom, top), one)}
}

func (r Rect) box() hashlife.Box {
	return hashlife.Box{Left: r.X, Top: r.Y, Right: sum(r.X, r.Width), Bottom: sum(r.Y, r.Height)}
}

func (r Rect) empty() bool { return r.Width.Sign() <= 0 || r.Height.Sign() <= 0 }

// Contains reports whether every cell of another rectangle is in this one.
func (r Rect) Contains(other Rect) bool {
	a, b := r.box(), other.box()
	return a.Left.Cmp(b.Left) <= 0 && a.Top.Cmp(b.Top) <= 0 && a.Right.Cmp(b.Right) >= 0 && a.Bottom.Cmp(b.Bottom) >= 0
}

// Union returns the smallest rectangle that contains both.
func (r Rect) Union(other Rect) Rect {
	a, b := r.box(), other.box()
	left, top := lesser(a.Left, b.Left), lesser(a.Top, b.Top)
	return Rect{left, top, difference(greater(a.Right, b.Right), left), difference(greater(a.Bottom, b.Bottom), top)}
}

// Clip returns the part of the rectangle that is on a board, which may be empty.
func (r Rect) Clip(board rules.Board) Rect {
	clip := func(start, length *big.Int, size int64) (*big.Int, *big.Int) {
		if size == 0 {
			return start, length
		}
		first := greater(start, big.NewInt(-(size / 2)))
		return first, greater(new(big.Int), difference(lesser(sum(start, length), big.NewInt(size-size/2)), first))
	}
	r.X, r.Width = clip(r.X, r.Width, board.Width)
	r.Y, r.Height = clip(r.Y, r.Height, board.Height)
	return r
}

func onBoard(r Rect, board rules.Board) bool { return r.Clip(board).Contains(r) }

// inReach reports whether a rectangle can be addressed with int64.
func inReach(r Rect) bool {
	return NewRect(-edge.Reach, -edge.Reach, 2*edge.Reach, 2*edge.Reach).Contains(r)
}

func lesser(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func greater(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
