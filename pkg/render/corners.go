package render

import (
	"math"

	"github.com/sdllife/sdllife/pkg/render/internal/enlarge"
)

// A cell's corner is rounded by fading some of its pixels into the background. How much a pixel fades depends only on
// its depth along each axis: how far it reaches into the strip, as wide as the radius, that runs inside a cell's edge.
// So a cell has only a few different columns and rows, and a GPU can still enlarge it by repeating them.

const (
	smallestRounded = 5 // pixels across a cell, within its gaps
	largestRadius   = 8
)

// radiusFor returns the radius of the corners of a cell that is so many pixels across.
func radiusFor(size int) int {
	if size < smallestRounded {
		return 0
	}
	return min((size+2)/5, largestRadius)
}

// covers has, for each radius and each two depths, how much of that pixel is within the cell, up to 255.
var covers = func() (table [largestRadius + 1][largestRadius + 1][largestRadius + 1]uint8) {
	for radius := range table {
		curve := float64(radius) + 0.6 // a little wider than the strip, since the ends of an arc hardly show
		for down := range radius + 1 {
			for across := range radius + 1 {
				inside := 1.0
				if across > 0 && down > 0 {
					inside = curve + 0.5 - math.Hypot(float64(across)+0.1, float64(down)+0.1)
				}
				table[radius][down][across] = uint8(255 * min(max(inside, 0), 1))
			}
		}
	}
	return table
}()

// cover returns how much of a pixel at two depths is within its cell, up to 255.
func (r *Renderer) cover(across, down uint8) uint32 {
	return uint32(covers[r.columns.radius][down][across])
}

// roundCorners fades those pixels of a line that are in the corners of cells, given the line's own depth.
func (d *drawing) roundCorners(line []uint32, down uint8) {
	background := d.style.Theme.Background
	for across := uint8(d.columns.radius); d.cover(across, down) < 255; across-- {
		cover := d.cover(across, down)
		for _, x := range d.columns.atDepth[across] {
			line[x] = uint32(blend(background, Color(line[x]), cover))
		}
	}
}

// addCorners completes a small picture that has a pixel for each block. It adds a copy for each other pair of depths.
func (d *drawing) addCorners(frame *enlarge.Frame) {
	background := d.style.Theme.Background
	width, height, depths := d.columns.pitch(), d.rows.pitch(), d.columns.radius+1
	for copied := 1; copied < depths*depths; copied++ {
		across, down := copied%depths, copied/depths
		cover := d.cover(uint8(across), uint8(down))
		for y := range height {
			row := frame.Row(down*height + y)[across*width:][:width]
			copy(row, frame.Row(y))
			if cover == 255 || y >= int(d.rows.blocks) {
				continue
			}
			for x, color := range row[:d.columns.blocks] {
				row[x] = uint32(blend(background, Color(color), cover))
			}
		}
	}
}
