package render

import (
	"bytes"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/internal/enlarge"
)

// A drawing is a snapshot on its way to a canvas, once the axes have been measured.
type drawing struct {
	*Renderer
	snapshot *grid.Snapshot
	palette  *palette
	used     int          // every block's byte is less than this
	others   [kinds]Color // of the pixels that show no block
}

func (d *drawing) blocksOf(y int) []uint8 {
	if d.palette == &d.aged {
		return d.ages.row(y)
	}
	return d.snapshot.Row(y)
}

// drawSmall draws a pixel for each block, and then a column and a row for each other kind of pixel.
func (d *drawing) drawSmall(frame *enlarge.Frame) {
	width, height := int(d.columns.blocks), int(d.rows.blocks)
	for y := range height {
		d.lookUp(frame.Row(y)[:width], d.blocksOf(y))
		copy(frame.Row(y)[width:], asWords(d.others[:]))
	}
	for kind := range kinds {
		row := frame.Row(height + kind)
		for x := range row {
			row[x] = uint32(d.others[max(kind, x-width)])
		}
	}
}

// drawFullSize draws every pixel of the canvas. It copies most rows from earlier ones, since
// cells are several pixels high, and much of a pattern is empty.
func (d *drawing) drawFullSize(c *Canvas) {
	d.colors = slices.Grow(d.colors[:0], int(d.columns.blocks)+kinds)[:d.columns.blocks+kinds]
	copy(d.colors[d.columns.blocks:], asWords(d.others[:]))
	var (
		drawn      [kinds]int // for each kind, 1 more than a row that already shows it, or 0
		lastBlocks []uint8
		lastRow    []Color
	)
	for y, shows := range d.rows.shows {
		switch kind := shows - d.rows.blocks; {
		case y > 0 && shows == d.rows.shows[y-1]:
			copy(c.row(y), c.row(y-1))
		case kind < 0 && lastRow != nil && bytes.Equal(d.blocksOf(int(shows)), lastBlocks):
			copy(c.row(y), lastRow)
		case kind < 0:
			lastBlocks = d.blocksOf(int(shows))
			d.drawBlocks(asWords(c.row(y)), lastBlocks, asWords(lastRow))
			lastRow = c.row(y)
		case drawn[kind] > 0:
			copy(c.row(y), c.row(drawn[kind]-1))
		default:
			drawn[kind] = y + 1
			for x, column := range d.columns.shows {
				c.row(y)[x] = d.others[max(kind, column-d.columns.blocks)]
			}
		}
	}
}

// drawBlocks draws one row of blocks. Earlier is another such row that has been drawn, or is empty.
func (d *drawing) drawBlocks(line []uint32, blocks []uint8, earlier []uint32) {
	a := &d.columns
	if a.from == a.to || len(earlier) == 0 {
		d.lookUp(d.colors[:len(blocks)], blocks)
		for x, shows := range a.shows {
			line[x] = d.colors[shows]
		}
		return
	}
	// At a pixel a block they go straight to the line, and what lies to each side is the same in every row.
	copy(line[:a.from], earlier)
	d.lookUp(line[a.from:a.to], blocks[a.shows[a.from]:])
	copy(line[a.to:], earlier[a.to:])
}
