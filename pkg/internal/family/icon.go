package family

import (
	"image"
	"math"
	"slices"
)

// An Icon is the picture of a state: either bitmaps, or polygons in the state's colour.
type Icon struct {
	// Bitmaps has the same square picture in several sizes, from the smallest. Black is transparent.
	Bitmaps []*image.RGBA
	// Gray says that the bitmaps' brightness is the share of the state's colour in each pixel.
	Gray bool

	// Polygons are filled. One that runs the other way round makes a hole.
	Polygons []Polygon
}

// IconOf returns an icon that is made of polygons.
func IconOf(polygons ...Polygon) *Icon { return &Icon{Polygons: polygons} }

// A Polygon lists the x and y of its corners, in a cell that reaches from −1 to 1 each way. Y grows downwards.
type Polygon [][2]float32

// Turned returns the polygon after a number of quarter turns anticlockwise.
func (p Polygon) Turned(quarters int) Polygon {
	turned := slices.Clone(p)
	for range quarters {
		for i, corner := range turned {
			turned[i] = [2]float32{corner[1], -corner[0]}
		}
	}
	return turned
}

// Regular returns a regular polygon that has a corner at the top, and runs clockwise.
func Regular(corners int, radius float64) Polygon {
	p := make(Polygon, corners)
	for i := range p {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		p[i] = [2]float32{float32(radius * sin), float32(-radius * cos)}
	}
	return p
}

// Reversed returns the polygon running the other way round.
func (p Polygon) Reversed() Polygon {
	reversed := slices.Clone(p)
	slices.Reverse(reversed)
	return reversed
}

// The plain shapes. Hexagon is slanted, as a hexagonal cell is when its grid is drawn as squares.
var (
	Circle  = IconOf(Regular(24, 1))
	Diamond = IconOf(Regular(4, 1))
	Hexagon = IconOf(Polygon{{-1, -1}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}})
)
