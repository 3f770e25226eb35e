package rules

import "github.com/sdllife/sdllife/pkg/internal/family"

// A shape is one of Larger than Life's named neighbourhoods.
type shape struct {
	// weight returns what the cell at an offset counts for at range r. The offset must be within reach.
	weight       func(x, y, r int) int
	tiling       family.Tiling
	longestRange int64
}

const longestRange = 500

// reach returns how far the shape extends at some range. Triangles are half as wide as they are long.
func (s shape) reach(r int) int {
	if s.tiling == family.Triangular {
		return 2 * r
	}
	return r
}

// solid returns a shape in which each cell counts for 1 or 0.
func solid(tiling family.Tiling, has func(x, y, r int) bool) shape {
	weight := func(x, y, r int) int { return int(oneIf(has(x, y, r))) }
	s := shape{weight: weight, tiling: tiling}
	s.longestRange = int64(longestRange / s.reach(1))
	return s
}

func abs(n int) int { return max(n, -n) }

// shapeLetters lists the keys of largerShapes, and then the letters of the neighbourhoods that are spelt out.
const shapeLetters = "M N C 2 B D + X * # H A 3 L G @ W"

// largerShapes has each shape by its letter, in lower case.
var largerShapes = map[byte]shape{
	'm': solid(family.Square, func(_, _, _ int) bool { return true }),
	'n': solid(family.Square, func(x, y, r int) bool { return abs(x)+abs(y) <= r }),
	'c': solid(family.Square, func(x, y, r int) bool { return x*x+y*y <= r*r+r }),
	'2': solid(family.Square, func(x, y, r int) bool { return x*x+y*y <= r*r }),
	'b': solid(family.Square, func(x, y, _ int) bool { return (x+y)%2 != 0 }),
	'd': solid(family.Square, func(x, y, _ int) bool { return (x+y)%2 == 0 }),
	'+': solid(family.Square, func(x, y, _ int) bool { return x*y == 0 }),
	'x': solid(family.Square, func(x, y, _ int) bool { return abs(x) == abs(y) }),
	'*': solid(family.Square, func(x, y, _ int) bool { return x*y == 0 || abs(x) == abs(y) }),
	'#': solid(family.Square, func(x, y, _ int) bool { return abs(x) == 1 || abs(y) == 1 }),
	'h': solid(family.Hexagonal, func(x, y, r int) bool { return abs(x-y) <= r }),
	'a': solid(family.Hexagonal, func(x, y, _ int) bool { return x*y == 0 || x == y }),
	'3': solid(family.Hexagonal, func(x, y, _ int) bool { return x*y == 0 && x+y <= 0 || x == y && x > 0 }),
	'l': solid(family.Triangular, func(x, y, r int) bool { return abs(y) <= r && abs(x) <= 2*r-max(y, -y-1) }),
	'g': {func(x, y, r int) int { return (r + 1 - abs(x)) * (r + 1 - abs(y)) }, family.Square, 50},
}
