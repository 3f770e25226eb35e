// Package object handles patterns that are small enough to list cell by cell: their
// shapes, their apgcodes, and the separating of one pattern into several objects.
package object

import (
	"cmp"
	"math"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A Point is the position of a cell.
type Point struct{ X, Y int64 }

// A Cell is a position and its state, which is not 0.
type Cell struct {
	Point
	State uint8
}

// A Shape is cells in reading order, moved so that their bounds start at the origin.
type Shape []Cell

// ShapeOf returns a universe's shape and its bounds. It reports false if there are more than so many cells.
func ShapeOf(u *grid.Universe, most int64) (shape Shape, bounds grid.Rect, ok bool) {
	runs, bounds, err := Flatten(u, most)
	if err != nil {
		return nil, bounds, false
	}
	for run := range runs {
		for i := range run.Length {
			shape = append(shape, Cell{Point{run.X + i, run.Y}, run.State})
		}
	}
	return shape, bounds, true
}

// normalised moves and sorts cells, in place, to make a shape of them.
func normalised(cells []Cell) Shape {
	corner := Point{math.MaxInt64, math.MaxInt64}
	for _, c := range cells {
		corner = Point{min(corner.X, c.X), min(corner.Y, c.Y)}
	}
	for i := range cells {
		cells[i].X -= corner.X
		cells[i].Y -= corner.Y
	}
	slices.SortFunc(cells, func(a, b Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return cells
}

// Orientations returns the shape as each of some symmetries turns it.
func (s Shape) Orientations(symmetries []family.Symmetry) (all []Shape) {
	for _, symmetry := range symmetries {
		turned := slices.Clone(s)
		for i, c := range turned {
			turned[i].X, turned[i].Y = symmetry.Apply(c.X, c.Y)
		}
		all = append(all, normalised(turned))
	}
	return all
}

// Add sets cells in a universe.
func Add(u *grid.Universe, cells []Cell) error {
	for _, c := range cells {
		if err := u.Set(c.X, c.Y, 1, c.State); err != nil {
			return err
		}
	}
	return nil
}
