package render

import (
	"math"

	"github.com/sdllife/sdllife/pkg/internal/simd"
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

// fade returns the background's share of a pixel at two depths in a corner, out of 256.
func fade(radius, across, down int) uint8 {
	if across == 0 || down == 0 {
		return 0
	}
	// The arc is a little longer than the strip is wide, since its ends hardly show.
	x, y := float64(across)+0.1, float64(down)+0.1
	outside := math.Sqrt(x*x+y*y) - (float64(radius) + 0.1)
	return uint8(255 * min(max(outside, 0), 1))
}

// mapFades works out how much each pixel along the axis fades, in a line of each depth.
func (a *axis) mapFades() {
	for down := range a.radius + 1 {
		var byDepth [largestRadius + 1]uint8
		for across := range a.radius + 1 {
			byDepth[across] = fade(a.radius, across, down)
		}
		a.fades[down] = resized(a.fades[down], a.pixels)
		for pixel, across := range a.depths {
			a.fades[down][pixel] = byDepth[across]
		}
	}
}

// addCorners completes a small picture that has a pixel for each block. It adds a copy for each other pair of depths.
func (d *drawing) addCorners(frame *enlarge.Frame) {
	width, height, depths := d.columns.pitch(), d.rows.pitch(), d.columns.radius+1
	for copied := 1; copied < depths*depths; copied++ {
		across, down := copied%depths, copied/depths
		d.weights = filled(d.weights, width, fade(d.columns.radius, across, down))
		clear(d.weights[d.columns.blocks:])
		for y := range height {
			if y == int(d.rows.blocks) { // only blocks fade
				clear(d.weights)
			}
			simd.Mix(frame.Row(down*height + y)[across*width:][:width], frame.Row(y), d.emptyLine, d.weights)
		}
	}
}
