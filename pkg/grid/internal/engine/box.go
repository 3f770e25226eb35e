package engine

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
)

// A Box is the cells from (Left, Top) up to, but not including, (Right, Bottom).
type Box struct{ Left, Top, Right, Bottom *big.Int }

// BoxOf returns the box that has the same cells as some limits.
func BoxOf(l edge.Limits) Box {
	return Box{big.NewInt(l.Left), big.NewInt(l.Top), big.NewInt(l.Right + 1), big.NewInt(l.Bottom + 1)}
}

// Limits returns the part of the box that an engine with int64 positions can hold.
func (b Box) Limits() edge.Limits {
	return edge.Limits{Left: clamp(b.Left), Top: clamp(b.Top), Right: clamp(b.Right) - 1, Bottom: clamp(b.Bottom) - 1}
}

func clamp(n *big.Int) int64 {
	const furthest = 2 * edge.Reach
	if !n.IsInt64() {
		return int64(n.Sign()) * furthest
	}
	return min(max(n.Int64(), -furthest), furthest)
}

// InReach reports whether every cell of the box is within edge.Reach.
func (b Box) InReach() bool {
	l := b.Limits()
	return min(l.Left, l.Top) >= -edge.Reach && max(l.Right, l.Bottom) < edge.Reach
}
