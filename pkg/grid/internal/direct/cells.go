package direct

import (
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// show points a square at the present generation of a tile.
func (w *World) show(square *raster.Square, t *simd.Tile) {
	square.X, square.Y = t.X*side, t.Y*side
	for p := range w.rule.Planes {
		square.Planes[p] = t.Plane(p, w.phase)
	}
}

// Code returns the code of one cell.
func (w *World) Code(x, y *big.Int) int {
	if !x.IsInt64() || !y.IsInt64() {
		return 0
	}
	var square raster.Square
	w.show(&square, w.find(keyAt(x.Int64(), y.Int64())))
	code, _ := square.Alike(int(x.Int64()&(side-1)), int(y.Int64()&(side-1)))
	return code
}

// tilesIn lists, in reading order, the tiles that overlap an area. It visits the area or all tiles, whichever is less.
func (w *World) tilesIn(area edge.Limits) (found []*simd.Tile) {
	keys := keysIn(area)
	if keys.count() < int64(len(w.tiles)) {
		for k := range keys.all() {
			if t := w.find(k); t != w.missing {
				found = append(found, t)
			}
		}
		return found
	}
	found = slices.DeleteFunc(slices.Clone(w.tiles), func(t *simd.Tile) bool { return !keys.contains(keyOf(t)) })
	slices.SortFunc(found, inReadingOrder)
	return found
}

// Rows yields the tiles that overlap an area.
func (w *World) Rows(area edge.Limits) (iter.Seq[[]raster.Square], error) {
	return func(yield func([]raster.Square) bool) {
		var row []raster.Square
		tiles := w.tilesIn(area)
		for i, t := range tiles {
			row = append(row, raster.Square{})
			w.show(&row[len(row)-1], t)
			if i+1 < len(tiles) && tiles[i+1].Y == t.Y {
				continue
			}
			if !yield(row) {
				return
			}
			row = row[:0]
		}
	}, nil
}

// Area returns the number of tiles.
func (w *World) Area() *big.Int { return big.NewInt(int64(len(w.tiles))) }

// Population counts the cells that are not in state 0.
func (w *World) Population() *big.Int {
	w.makeRoomForCounts()
	var n int64
	for _, t := range w.tiles {
		n += int64(w.populationOf(t))
	}
	return big.NewInt(n)
}

// Bounds returns the box around the cells that are not in state 0, if there are any.
func (w *World) Bounds() (engine.Box, bool) {
	all, found := w.liveLimits()
	return engine.BoxOf(all), found
}

func (w *World) liveLimits() (all edge.Limits, found bool) {
	var spare simd.Plane
	for _, t := range w.tiles {
		x, y := t.X*side, t.Y*side
		if found && all.Contains(x, y) && all.Contains(x+side-1, y+side-1) {
			continue
		}
		var rows, columns uint64
		for i, row := range t.Occupied(w.rule.Planes, w.phase, &spare) {
			columns |= row
			rows |= min(row, 1) << i
		}
		if rows == 0 {
			continue
		}
		own := edge.Limits{
			Left: x + int64(bits.TrailingZeros64(columns)), Right: x + int64(bits.Len64(columns)) - 1,
			Top: y + int64(bits.TrailingZeros64(rows)), Bottom: y + int64(bits.Len64(rows)) - 1,
		}
		if !found {
			all = own
			found = true
		}
		all = all.Union(own)
	}
	return all, found
}
