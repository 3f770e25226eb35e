package ash

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// This file splits a field into clusters that do not affect each other.

// firstOf returns a tile's cells as they were when the last watch began.
func firstOf(t *simd.Tile) *simd.Plane { return t.Plane(1, 0) }

// envelopeOf returns those of a tile's cells that have lived during the last watch, and are in no cluster yet.
func envelopeOf(t *simd.Tile) *simd.Plane { return t.Plane(1, 1) }

// watch steps some generations, and notes every cell that is alive in one of them, up to the last but one.
func (f *Field) watch(generations int64) {
	for _, t := range f.tiles {
		*firstOf(t) = *t.Plane(0, f.phase())
		*envelopeOf(t) = *firstOf(t)
	}
	f.watching = true
	f.Step(1)
	f.addToEnvelope(f.tiles)
	for range generations - 2 {
		f.Step(1)
		f.addToEnvelope(f.awake) // the others only repeat the last two generations
	}
	f.Step(1)
	f.watching = false
}

func (f *Field) addToEnvelope(tiles []*simd.Tile) {
	for _, t := range tiles {
		envelope := envelopeOf(t)
		for y, row := range t.Plane(0, f.phase()) {
			envelope[y] |= row
		}
	}
}

// A spot is a cell of a tile.
type spot struct {
	tile *simd.Tile
	x, y int
}

// A flood collects one cluster at a time.
type flood struct {
	waiting []spot // are in the cluster, and may have neighbours that are too
	cells   []object.Cell
}

// clusters yields each cluster of the last watch, as the cells that it began with. They are valid until the next.
func (c *flood) clusters(f *Field, yield func([]object.Cell) bool) {
	for _, t := range f.tiles {
		envelope := envelopeOf(t)
		for y := range envelope {
			for envelope[y] != 0 {
				c.cells = c.cells[:0]
				c.take(t, y, envelope[y]&-envelope[y])
				c.spread()
				if !yield(c.cells) {
					return
				}
			}
		}
	}
}

// spread takes all that is joined to the waiting cells. Two cells are joined if some cell sees both.
func (c *flood) spread() {
	const reach = 2
	const span uint64 = 1<<(2*reach+1) - 1
	for len(c.waiting) > 0 {
		at := c.waiting[len(c.waiting)-1]
		c.waiting = c.waiting[:len(c.waiting)-1]
		for y := at.y - reach; y <= at.y+reach; y++ {
			t := at.tile
			west, east := simd.W, simd.E
			if y < 0 {
				t, west, east = t.Around[simd.N], simd.NW, simd.NE
			} else if y >= side {
				t, west, east = t.Around[simd.S], simd.SW, simd.SE
			}
			row := y & (side - 1)
			switch left := at.x - reach; {
			case left < 0:
				c.take(t, row, span>>-left)
				c.take(at.tile.Around[west], row, span<<(side+left))
			case at.x+reach >= side:
				c.take(t, row, span<<left)
				c.take(at.tile.Around[east], row, span>>(side-left))
			case envelopeOf(t)[row]>>left&span != 0:
				c.take(t, row, span<<left)
			}
		}
	}
}

// take moves the cells that some columns of a row have from the envelope to the cluster.
func (c *flood) take(t *simd.Tile, y int, columns uint64) {
	found := envelopeOf(t)[y] & columns
	envelopeOf(t)[y] &^= found
	for ; found != 0; found &= found - 1 {
		x := bits.TrailingZeros64(found)
		c.waiting = append(c.waiting, spot{t, x, y})
		if firstOf(t)[y]>>x&1 != 0 {
			c.cells = append(c.cells, cellOf(t, x, y))
		}
	}
}
