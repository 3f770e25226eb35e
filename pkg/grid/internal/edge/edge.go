// Package edge is the geometry of boards: where they end, and which cell lies
// across an edge.
package edge

import "github.com/sdllife/sdllife/pkg/rules"

// Reach bounds the coordinates that can be set as int64. Cells spread by one a
// generation at most, so from there they cannot overflow in any feasible run.
const Reach = 1 << 61

// Limits holds the first and last column and row of a board, or of any other area.
type Limits struct{ Left, Top, Right, Bottom int64 }

// Everywhere is the limits of the unbounded plane.
var Everywhere = LimitsOf(rules.Board{})

// LimitsOf returns a board's limits. An unbounded side gets twice Reach.
func LimitsOf(b rules.Board) Limits {
	span := func(size int64) (first, last int64) {
		if size == 0 {
			return -2 * Reach, 2*Reach - 1
		}
		return -(size / 2), size - size/2 - 1
	}
	var l Limits
	l.Left, l.Right = span(b.Width)
	l.Top, l.Bottom = span(b.Height)
	return l
}

// Contains reports whether a cell is within the limits.
func (l Limits) Contains(x, y int64) bool {
	return l.Left <= x && x <= l.Right && l.Top <= y && y <= l.Bottom
}

// Union returns the smallest limits that contain both l and m.
func (l Limits) Union(m Limits) Limits {
	return Limits{min(l.Left, m.Left), min(l.Top, m.Top), max(l.Right, m.Right), max(l.Bottom, m.Bottom)}
}

// Within returns the area that is inside both l and m. If there is none, its sides are the wrong way round.
func (l Limits) Within(m Limits) Limits {
	return Limits{max(l.Left, m.Left), max(l.Top, m.Top), min(l.Right, m.Right), min(l.Bottom, m.Bottom)}
}

// Widened adds some cells on each side.
func (l Limits) Widened(cells int64) Limits {
	return Limits{l.Left - cells, l.Top - cells, l.Right + cells, l.Bottom + cells}
}

// Masks takes a square of 64×64 cells with its top-left at (x, y), and returns a
// bit for each of its rows and columns that is within the limits.
func (l Limits) Masks(x, y int64) (rows, columns uint64) {
	return mask(y, l.Top, l.Bottom), mask(x, l.Left, l.Right)
}

func mask(start, first, last int64) uint64 {
	first, last = max(first, start), min(last, start+63)
	if first > last {
		return 0
	}
	return 1<<(last-start+1) - 1<<(first-start)
}

// Wrap returns the cell that is seen at (x, y), which is on the board or one
// step off it. On a bounded board or a torus with no shift, it may be any way
// off. Wrap reports false beyond a dead edge.
func Wrap(b rules.Board, x, y int64) (toX, toY int64, ok bool) {
	l := LimitsOf(b)
	if l.Contains(x, y) {
		return x, y, true
	}
	offX, offY := x < l.Left || x > l.Right, y < l.Top || y > l.Bottom
	nearX, nearY := min(max(x, l.Left), l.Right), min(max(y, l.Top), l.Bottom)
	mirrorX, mirrorY := l.Left+l.Right-x, l.Top+l.Bottom-y

	switch {
	case b.Topology <= rules.Bounded:
		return 0, 0, false
	case b.Topology >= rules.CrossSurface && offX && offY: // a corner meets itself
		return nearX, nearY, true
	case b.Topology == rules.Sphere:
		return nearY, nearX, true
	case offY && (b.Topology == rules.CrossSurface || b.Topology == rules.Klein && !b.TwistSides):
		x = mirrorX - b.ShiftX // Golly subtracts the shift, although its manual shows it added
	case offX && (b.Topology == rules.CrossSurface || b.Topology == rules.Klein && b.TwistSides):
		y = mirrorY - b.ShiftY
	case b.Topology == rules.Torus:
		x, y = x+(y-nearY)*b.ShiftX, y+(x-nearX)*b.ShiftY
	}
	return around(x, l.Left, b.Width), around(y, l.Top, b.Height), true
}

// around brings a coordinate back into a side of some size, which starts at first.
func around(v, first, size int64) int64 {
	if size == 0 {
		return v
	}
	return first + ((v-first)%size+size)%size
}
