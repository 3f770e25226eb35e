package engine

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A Part is cells on their way from one engine to another.
type Part struct {
	From   Engine
	Within *Box     // nil means all of From's cells
	Codes  []uint16 // the new code for each of From's; nil means that they stay
}

// Rows yields the part's cells as Engine.Rows does, but cropped, and converted to codes with so many planes.
func (p Part) Rows(planes int) (iter.Seq[[]raster.Square], error) {
	area := edge.Everywhere
	if p.Within != nil {
		area = p.Within.Limits()
	}
	rows, err := p.From.Rows(area)
	if err != nil || p.Within == nil && p.Codes == nil {
		return rows, err
	}
	return func(yield func([]raster.Square) bool) {
		var squares []raster.Square
		var room []simd.Plane
		for row := range rows {
			squares = slices.Grow(squares[:0], len(row))[:len(row)]
			room = slices.Grow(room[:0], len(row)*planes)[:len(row)*planes]
			for i := range row {
				p.convert(&squares[i], room[i*planes:][:planes], &row[i], area)
			}
			if !yield(squares) {
				return
			}
		}
	}, nil
}

// convert copies the cells of one square that are in an area to another, with new codes. Planes is memory for that.
func (p Part) convert(to *raster.Square, planes []simd.Plane, from *raster.Square, area edge.Limits) {
	clear(planes)
	to.X, to.Y = from.X, from.Y
	for i := range planes {
		to.Planes[i] = &planes[i]
	}
	rows, columns := area.Masks(from.X, from.Y)
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows)
		for cells := from.Occupied(y) & columns; cells != 0; {
			code, alike := from.Alike(bits.TrailingZeros64(cells), y)
			if p.Codes != nil {
				code = int(p.Codes[code])
			}
			for i := range planes {
				if code>>i&1 != 0 {
					planes[i][y] |= cells & alike
				}
			}
			cells &^= alike
		}
	}
}
