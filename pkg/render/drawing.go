package render

import (
	"bytes"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/render/internal/enlarge"
)

// A drawing is a snapshot on its way to a canvas, once the axes have been measured.
type drawing struct {
	*Renderer
	snapshot *grid.Snapshot
	isAged   bool         // the blocks' bytes are their ages, and not the snapshot's
	palette  []Color      // for those bytes
	others   [kinds]Color // of the pixels that show no block
}

// resized returns a slice of some length, in the same memory if that is large enough.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// filled is resized, with one value in every place.
func filled[T any](s []T, length int, value T) []T {
	s = append(resized(s, length)[:0], value)[:length]
	for done := 1; done < length; done *= 2 {
		copy(s[done:], s[:done])
	}
	return s
}

func (d *drawing) blocksOf(y int) []uint8 {
	if d.isAged {
		return d.ages.row(y)
	}
	return d.snapshot.Row(y)
}

// areAlike reports whether two rows of blocks look the same.
func (d *drawing) areAlike(y, other int) bool {
	return bytes.Equal(d.blocksOf(y), d.blocksOf(other)) && bytes.Equal(d.snapshot.States(y), d.snapshot.States(other))
}

// drawSmall draws a pixel for each block, and then a column and a row for each other kind of pixel.
func (d *drawing) drawSmall(frame *enlarge.Frame) {
	width, height := int(d.columns.blocks), int(d.rows.blocks)
	for y := range height {
		d.lookUp(frame.Row(y)[:width], 0, y)
		copy(frame.Row(y)[width:], asWords(d.others[:]))
	}
	for kind := range kinds {
		row := frame.Row(height + kind)[:width+kinds]
		for x := range row {
			row[x] = uint32(d.others[max(kind, x-width)])
		}
	}
	d.addCorners(frame)
}

// drawFullSize draws every pixel of the canvas. It copies most rows from earlier ones, since
// cells are several pixels high, and much of a pattern is empty.
func (d *drawing) drawFullSize(c *Canvas) {
	d.colors = resized(d.colors, d.columns.pitch()+simd.StretchSlack)
	copy(d.colors[d.columns.blocks:], asWords(d.others[:]))
	for i := range d.lines {
		d.lines[i] = resized(d.lines[i], c.Width)
	}
	var ofKind [kinds][]Color // a line that already shows each kind, or nil
	var last drawnBlocks
	for y, shows := range d.rows.shows {
		line := c.row(y)
		switch kind := shows - d.rows.blocks; {
		case kind < 0 && d.rows.isBlended():
			d.drawBlended(asWords(line), int(shows), d.rows.weights[y], &last)
		case kind < 0:
			d.drawSharp(asWords(line), int(shows), d.rows.depths[y], &last)
		case ofKind[kind] != nil:
			copy(line, ofKind[kind])
		default:
			ofKind[kind] = line
			for x, column := range d.columns.shows {
				line[x] = d.others[max(kind, column-d.columns.blocks)]
			}
		}
	}
}

// drawnBlocks is the row of blocks that was drawn last.
type drawnBlocks struct {
	y       int
	atDepth [largestRadius + 1][]uint32 // a line that shows it at each depth, or nil
	above   []uint32                    // if lines are blended, one that shows the row above it
}

// drawSharp draws a line that shows one row of blocks, at some depth in their corners.
func (d *drawing) drawSharp(line []uint32, y int, depth uint8, last *drawnBlocks) {
	if plain := last.atDepth[0]; plain == nil || y != last.y && !d.areAlike(y, last.y) {
		target := line
		if depth > 0 {
			target = d.lines[0]
		}
		d.drawBlocks(target, y, plain)
		clear(last.atDepth[1 : d.rows.radius+1])
		last.atDepth[0] = target
	}
	last.y = y
	if drawn := last.atDepth[depth]; drawn != nil {
		copy(line, drawn)
		return
	}
	simd.Mix(line, last.atDepth[0], d.emptyLine, d.columns.fades[depth])
	last.atDepth[depth] = line
}

// drawBlended draws a line that shows a row of blocks, mixed by a weight with the row below it.
func (d *drawing) drawBlended(line []uint32, y int, weight uint8, last *drawnBlocks) {
	lowest := y + min(int(weight), 1)
	if last.atDepth[0] == nil || lowest != last.y {
		if weight > 0 && (last.atDepth[0] == nil || y != last.y) {
			d.drawSpare(y, last)
		}
		d.drawSpare(lowest, last)
	}
	if weight == 0 || &last.above[0] == &last.atDepth[0][0] {
		copy(line, last.atDepth[0])
		return
	}
	d.weights = filled(d.weights, len(line), weight)
	simd.Mix(line, last.above, last.atDepth[0], d.weights)
}

// drawSpare draws a row of blocks on whichever spare line does not have the last row, unless it looks like that row.
func (d *drawing) drawSpare(y int, last *drawnBlocks) {
	last.above = last.atDepth[0]
	if last.above == nil || !d.areAlike(y, last.y) {
		d.lines[0], d.lines[1] = d.lines[1], d.lines[0]
		d.drawBlocks(d.lines[0], y, last.above)
		last.atDepth[0] = d.lines[0]
	}
	last.y = y
}

// drawBlocks draws one row of blocks. Earlier is a line that shows another such row, or is empty.
func (d *drawing) drawBlocks(line []uint32, y int, earlier []uint32) {
	a := &d.columns
	isNarrow := a.from < a.to
	if isNarrow && len(earlier) > 0 { // what lies to each side of the blocks is the same in every row
		copy(line[:a.from], earlier)
		copy(line[a.to:], earlier[a.to:])
	} else {
		d.lookUp(d.colors[:a.blocks], 0, y)
		gather(line, d.colors, a.shows)
	}
	switch {
	case a.isBlended():
		d.lookUp(d.colors[:a.blocks], 0, y)
		simd.Stretch(line[a.from:a.to], d.colors, a.shows[a.from:], a.weights[a.from:])
	case isNarrow: // at a pixel a block they go straight to the line
		d.lookUp(line[a.from:a.to], int(a.shows[a.from]), y)
	}
}

// gather sets each pixel of a line to the colour at its index.
func gather(line, colors []uint32, indices []int32) {
	for x, index := range indices[:len(line)] {
		line[x] = colors[index]
	}
}
