package chart

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// A pen collects smooth shapes. They all run the same way round, so that overlapping ones do not cancel.
type pen struct{ *vector.Rasterizer }

func newPen(size image.Point) pen { return pen{vector.NewRasterizer(size.X, size.Y)} }

// stroke adds a straight line with round ends.
func (p pen) stroke(fromX, fromY, toX, toY, thickness float64) {
	const cornersEachEnd = 8
	heading := math.Atan2(toY-fromY, toX-fromX)
	draw := p.MoveTo
	for end, middle := range [2][2]float64{{toX, toY}, {fromX, fromY}} {
		for corner := range cornersEachEnd + 1 {
			sin, cos := math.Sincos(heading + math.Pi*(float64(end)+float64(corner)/cornersEachEnd-0.5))
			draw(float32(middle[0]+cos*thickness/2), float32(middle[1]+sin*thickness/2))
			draw = p.LineTo
		}
	}
	p.ClosePath()
}

func (p pen) dot(x, y, radius float64) { p.stroke(x, y, x, y, 2*radius) }

func (p pen) mask() *image.Alpha {
	mask := image.NewAlpha(p.Bounds())
	p.Draw(mask, mask.Bounds(), image.Opaque, image.Point{})
	return mask
}
