package direct

import (
	"cmp"
	"iter"
	"math"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A key is a tile's position, counted in tiles.
type key struct{ x, y int64 }

func keyAt(x, y int64) key     { return key{x >> sideBits, y >> sideBits} }
func keyOf(t *simd.Tile) key   { return key{t.X, t.Y} }
func (k key) beside(d int) key { return key{k.x + simd.Offsets[d][0], k.y + simd.Offsets[d][1]} }

// A keyRange is a rectangle of tiles, from its top-left one to its bottom-right one.
type keyRange struct{ first, last key }

// keysIn returns the tiles that overlap an area.
func keysIn(area edge.Limits) keyRange {
	return keyRange{keyAt(area.Left, area.Top), keyAt(area.Right, area.Bottom)}
}

func (r keyRange) contains(k key) bool {
	return r.first.x <= k.x && k.x <= r.last.x && r.first.y <= k.y && k.y <= r.last.y
}

func (r keyRange) across() int64 { return r.last.x - r.first.x + 1 }
func (r keyRange) down() int64   { return r.last.y - r.first.y + 1 }

// cells returns the area that the tiles cover.
func (r keyRange) cells() edge.Limits {
	end := r.last.beside(simd.SE)
	return edge.Limits{Left: r.first.x * side, Top: r.first.y * side, Right: end.x*side - 1, Bottom: end.y*side - 1}
}

// with returns the smallest range that also has another tile.
func (r keyRange) with(k key) keyRange {
	return keyRange{key{min(r.first.x, k.x), min(r.first.y, k.y)}, key{max(r.last.x, k.x), max(r.last.y, k.y)}}
}

// within returns the tiles that are in another range too.
func (r keyRange) within(other keyRange) keyRange { return keysIn(r.cells().Within(other.cells())) }

// widened adds some tiles on each side.
func (r keyRange) widened(tiles int64) keyRange { return keysIn(r.cells().Widened(tiles * side)) }

// count returns the number of tiles, or the largest int64 if there are more.
func (r keyRange) count() int64 {
	across, down := r.across(), r.down()
	switch {
	case across <= 0 || down <= 0:
		return 0
	case across > math.MaxInt64/down:
		return math.MaxInt64
	}
	return across * down
}

// all yields the keys in reading order.
func (r keyRange) all() iter.Seq[key] {
	return func(yield func(key) bool) {
		across := r.across()
		for i := range r.count() {
			if !yield(key{r.first.x + i%across, r.first.y + i/across}) {
				return
			}
		}
	}
}

func inReadingOrder(a, b *simd.Tile) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
