package edit

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Point is the position of a cell, or a distance. Its numbers are never changed.
type Point struct{ X, Y *big.Int }

// At returns a point from small numbers.
func At(x, y int64) Point { return Point{big.NewInt(x), big.NewInt(y)} }

// Plus returns the sum of two points.
func (p Point) Plus(q Point) Point {
	return Point{new(big.Int).Add(p.X, q.X), new(big.Int).Add(p.Y, q.Y)}
}

// Minus returns the distance from another point to this one.
func (p Point) Minus(q Point) Point {
	return Point{new(big.Int).Sub(p.X, q.X), new(big.Int).Sub(p.Y, q.Y)}
}

// IsZero reports whether the point is the origin.
func (p Point) IsZero() bool { return p.X.Sign() == 0 && p.Y.Sign() == 0 }

// Rect returns the rectangle of this one cell.
func (p Point) Rect() grid.Rect { return PlacedAt(grid.NewRect(0, 0, 1, 1), p) }

// Corner returns a rectangle's top-left cell.
func Corner(r grid.Rect) Point { return Point{r.X, r.Y} }

// Middle returns a rectangle's middle cell, or the one after the middle along a side of even length.
func Middle(r grid.Rect) Point {
	return Corner(r).Plus(Point{new(big.Int).Rsh(r.Width, 1), new(big.Int).Rsh(r.Height, 1)})
}

// PlacedAt returns a rectangle of the same size, with its top-left at a point.
func PlacedAt(r grid.Rect, corner Point) grid.Rect {
	return grid.Rect{X: corner.X, Y: corner.Y, Width: r.Width, Height: r.Height}
}

// Turned returns where a rectangle is after a turn about its middle. Four quarter turns bring it back.
func Turned(r grid.Rect, turn grid.Turn) grid.Rect {
	after := turn.Of(r)
	shrinkage := Point{r.Width, r.Height}.Minus(Point{after.Width, after.Height})
	two := big.NewInt(2)
	shift := Point{new(big.Int).Quo(shrinkage.X, two), new(big.Int).Quo(shrinkage.Y, two)}
	return PlacedAt(after, Corner(r).Plus(shift))
}

// OnBoard reports whether all of a rectangle is on a rule's board.
func OnBoard(r grid.Rect, rule rules.Rule) bool { return r.Clip(rule.Board()).Contains(r) }

// Moved returns a rectangle of the same size, some distance away.
func Moved(r grid.Rect, by Point) grid.Rect { return PlacedAt(r, Corner(r).Plus(by)) }
