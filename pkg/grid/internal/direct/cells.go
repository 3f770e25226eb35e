package direct

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// Set gives a code to up to 64 cells of a row: bit i of cells is (x + i, y). They
// must be on the board.
func (w *World) Set(x, y int64, cells uint64, code uint16) error {
	column, row := uint(x&(side-1)), y&(side-1)
	for i, part := range [2]uint64{cells << column, cells >> (side - column)} {
		if part == 0 {
			continue
		}
		t, err := w.edit(keyAt(x+int64(i)*side, y))
		if err != nil {
			return err
		}
		for p := range w.rule.Planes {
			word := &t.Plane(p, w.phase)[row]
			*word = *word&^part | part&-uint64(code>>p&1)
		}
		t.Changed[w.phase].Add(simd.Change{Rows: 1 << row, Columns: part})
	}
	return nil
}

// Add merges a square into cells that are in state 0. Its live cells must be on the board.
func (w *World) Add(square *raster.Square) error {
	column, top := uint(square.X&(side-1)), int(square.Y&(side-1))
	for quarter := range 4 {
		right, lower := quarter%2, quarter/2
		first, end := lower*(side-top), side-top+lower*top
		toLeft, toRight := uint(right)*(side-column), uint(1-right)*column
		var t *simd.Tile
		for p, plane := range square.Planes[:w.rule.Planes] {
			for y := first; y < end && toLeft < side; y++ {
				cells := plane[y] >> toLeft << toRight
				if cells == 0 {
					continue
				}
				if t == nil {
					var err error
					t, err = w.edit(keyAt(square.X+int64(right)*side, square.Y+int64(lower)*side))
					if err != nil {
						return err
					}
				}
				row := (top + y) & (side - 1)
				t.Plane(p, w.phase)[row] |= cells
				t.Changed[w.phase].Add(simd.Change{Rows: 1 << row, Columns: cells})
			}
		}
	}
	return nil
}

// edit returns a tile that is about to be written to.
func (w *World) edit(k key) (t *simd.Tile, err error) {
	t = w.recent
	switch { // readers work along a row, which spares them the map
	case t != nil && keyOf(t) == k:
		return t, nil
	case t != nil && keyOf(t).beside(simd.E) == k:
		t = t.Around[simd.E]
	default:
		t = w.find(k)
	}
	if !t.Edited {
		t, err = w.wake(t, k)
		if err != nil {
			return nil, err
		}
		t.Edited = true
		w.edited = append(w.edited, t)
	}
	w.recent = t
	return t, nil
}

func (w *World) fill(square *raster.Square, t *simd.Tile) {
	square.X, square.Y = t.X*side, t.Y*side
	for p := range w.rule.Planes {
		square.Planes[p] = t.Plane(p, w.phase)
	}
}

// Code returns the code of one cell.
func (w *World) Code(x, y int64) int {
	var square raster.Square
	w.fill(&square, w.find(keyAt(x, y)))
	return square.Code(int(x&(side-1)), int(y&(side-1)))
}

// Rows yields the tiles row by row, each row from left to right. The squares
// are valid until the next row.
func (w *World) Rows() iter.Seq[[]raster.Square] {
	return func(yield func([]raster.Square) bool) {
		var row []raster.Square
		tiles := slices.SortedFunc(slices.Values(w.tiles), inReadingOrder)
		for i, t := range tiles {
			row = append(row, raster.Square{})
			w.fill(&row[len(row)-1], t)
			if i+1 == len(tiles) || tiles[i+1].Y != t.Y {
				if !yield(row) {
					return
				}
				row = row[:0]
			}
		}
	}
}

// Population counts the cells that are not in state 0.
func (w *World) Population() (n int64) {
	for _, t := range w.tiles {
		n += int64(t.Population(w.rule.Planes, w.phase))
	}
	return n
}

// Bounds returns the limits of the cells that are not in state 0, if there are any.
func (w *World) Bounds() (box edge.Limits, found bool) {
	var spare simd.Plane
	for _, t := range w.tiles {
		x, y := t.X*side, t.Y*side
		if found && box.Contains(x, y) && box.Contains(x+side-1, y+side-1) {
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
			box, found = own, true
		}
		box = edge.Limits{
			Left: min(box.Left, own.Left), Right: max(box.Right, own.Right),
			Top: min(box.Top, own.Top), Bottom: max(box.Bottom, own.Bottom),
		}
	}
	return box, found
}

// Forget makes the next steps compute every tile afresh, as after a change of rule.
func (w *World) Forget() {
	for _, t := range w.tiles {
		_, _ = w.edit(keyOf(t)) // the tile exists, so this cannot fail
		t.Changed[w.phase] = simd.Change{Rows: ^uint64(0), Columns: ^uint64(0)}
	}
}

// Edited reports whether any cell has been set since the last step.
func (w *World) Edited() bool { return len(w.edited) > 0 }
