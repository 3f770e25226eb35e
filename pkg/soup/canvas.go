package soup

import (
	"image"
	"iter"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A canvas is a rectangle of cells that keeps a symmetry, whatever is set in it. Its top-left is the origin.
type canvas struct {
	Group
	width, height int64
	stride        int64    // words in a row
	words         []uint64 // with a bit for each cell, in reading order
}

func newCanvas(g Group, width, height int64) *canvas {
	stride := (width + 63) / 64
	return &canvas{g, width, height, stride, make([]uint64, stride*height)}
}

// turned returns where a turn about the canvas's middle takes a cell.
func (c *canvas) turned(turn grid.Turn, x, y int64) (toX, toY int64) {
	// The middle may lie between cells, so distances from it are counted in half cells.
	right, bottom := c.width-1, c.height-1
	toX, toY = turn.Apply(2*x-right, 2*y-bottom)
	return (toX + right) >> 1, (toY + bottom) >> 1
}

// isFirstCopy reports whether no turn takes a cell to an earlier place in reading order.
func (c *canvas) isFirstCopy(x, y int64) bool {
	return !slices.ContainsFunc(c.turns, func(turn grid.Turn) bool {
		toX, toY := c.turned(turn, x, y)
		return toY < y || toY == y && toX < x
	})
}

// setCopies sets a cell, and every cell that the turns take it to.
func (c *canvas) setCopies(x, y int64) {
	c.set(x, y)
	for _, turn := range c.turns {
		c.set(c.turned(turn, x, y))
	}
}

func (c *canvas) set(x, y int64) { c.words[y*c.stride+x>>6] |= 1 << (x & 63) }

// all yields the cells 64 at a time, in reading order, with the place of the leftmost of them.
func (c *canvas) all() iter.Seq2[image.Point, uint64] {
	return func(yield func(image.Point, uint64) bool) {
		stride := int(c.stride)
		for i, word := range c.words {
			if !yield(image.Pt(i%stride*64, i/stride), word) {
				return
			}
		}
	}
}
