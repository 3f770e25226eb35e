package family

import "image"

// An Icon is the picture of a state: either bitmaps, or polygons in the state's colour.
type Icon struct {
	// Bitmaps has the same square picture in several sizes, from the smallest. Black is transparent.
	Bitmaps []*image.RGBA
	// Gray says that the bitmaps' brightness is the share of the state's colour in each pixel.
	Gray bool

	// Polygons are filled. One that runs the other way round makes a hole.
	Polygons []Polygon
}

// A Polygon is a list of corners, in a cell that reaches from −1 to 1 each way.
type Polygon []Corner

// A Corner is a point in a cell. Y grows downwards.
type Corner struct{ X, Y float32 }

// Turned returns the polygon after so many quarter turns anticlockwise.
func (p Polygon) Turned(quarters int) Polygon {
	turned := make(Polygon, len(p))
	for i, corner := range p {
		for range quarters {
			corner = Corner{corner.Y, -corner.X}
		}
		turned[i] = corner
	}
	return turned
}
