package direct

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A line starts at a cell of a tile, and moves by (dx, dy).
type line struct {
	tile         key
	x, y, dx, dy int
}

func lineAt(x, y int64) line {
	return line{tile: keyAt(x, y), x: int(x & (side - 1)), y: int(y & (side - 1)), dx: 1}
}

// extend adds a cell to the end of a line of some length. It reports false if the cell does not lie there.
func (l line) extend(length int, to line) (line, bool) {
	if dx, dy := to.x-l.x, to.y-l.y; length == 1 && dx*dx+dy*dy == 1 {
		l.dx, l.dy = dx, dy
	}
	return l, to.tile == l.tile && to.x == l.x+length*l.dx && to.y == l.y+length*l.dy
}

// read returns the cells along the line, from bit 0.
func (l line) read(plane *simd.Plane, length int) uint64 {
	cells, start := plane[l.y], l.x
	if l.dx == 0 {
		cells, start = simd.Column(plane, l.x), l.y
	}
	if l.dx+l.dy < 0 {
		cells, start = bits.Reverse64(cells), side-1-start
	}
	return cells >> start & (1<<length - 1)
}

// write sets cells along a line that runs right or down.
func (l line) write(plane *simd.Plane, cells uint64) {
	if l.dx == 1 {
		plane[l.y] |= cells << l.x
		return
	}
	for column := uint64(1) << l.x; cells != 0; cells &= cells - 1 {
		plane[(l.y+bits.TrailingZeros64(cells))&(side-1)] |= column
	}
}
