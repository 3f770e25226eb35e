// Package object handles patterns that are small enough to list cell by cell: their
// shapes, their apgcodes, and the separating of one pattern into several objects.
package object

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A Point is the position of a cell.
type Point struct{ X, Y int64 }

// A Cell is a position and its state, which is not 0.
type Cell struct {
	Point
	State uint8
}

// CellBytes is the size of a Cell.
const CellBytes = int64(unsafe.Sizeof(Cell{}))

// A Shape is cells in reading order, moved so that their bounds start at the origin.
type Shape []Cell

// ShapeOf returns a universe's shape and its bounds. It reports false if there are more than so many cells.
func ShapeOf(u *grid.Universe, most int64) (shape Shape, bounds grid.Rect, ok bool) {
	runs, bounds, err := u.Flatten(most)
	if err != nil {
		return nil, bounds, false
	}
	shape = make(Shape, 0, u.Population().Int64())
	for run := range runs {
		for i := range run.Length {
			shape = append(shape, Cell{Point{run.X + i, run.Y}, run.State})
		}
	}
	return shape, bounds, true
}

// Normalise moves and sorts cells, in place, to make a shape of them. It returns where their top-left was.
func Normalise(cells []Cell) (corner Point) {
	corner = CornerOf(cells)
	for i := range cells {
		cells[i].X -= corner.X
		cells[i].Y -= corner.Y
	}
	Sort(cells)
	return corner
}

// Sort puts cells in reading order.
func Sort(cells []Cell) { slices.SortFunc(cells, Compare) }

// Compare compares the places of two cells, in reading order.
func Compare(a, b Cell) int {
	if a.Y != b.Y {
		return cmp.Compare(a.Y, b.Y)
	}
	return cmp.Compare(a.X, b.X)
}

// CornerOf returns the top-left of some cells' bounds.
func CornerOf(cells []Cell) Point {
	corner := Point{math.MaxInt64, math.MaxInt64}
	for _, c := range cells {
		corner = Point{min(corner.X, c.X), min(corner.Y, c.Y)}
	}
	return corner
}

// Key returns a string that is the same for equal shapes, and for no others.
func (s Shape) Key() string {
	var key []byte
	for _, c := range s {
		key = binary.AppendVarint(key, c.X)
		key = binary.AppendVarint(key, c.Y)
		key = append(key, c.State)
	}
	return string(key)
}

// Orientations yields the shape as each of some symmetries turns it. Each is valid until the next.
func (s Shape) Orientations(symmetries []grid.Turn) iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		turned := make(Shape, len(s))
		for _, symmetry := range symmetries {
			for i, c := range s {
				turned[i] = c
				turned[i].X, turned[i].Y = symmetry.Apply(c.X, c.Y)
			}
			Normalise(turned)
			if !yield(turned) {
				return
			}
		}
	}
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

// SameShape reports whether two universes have the same cells, wherever those lie. It
// reports false if there are more than so many.
func SameShape(a, b *grid.Universe, most int64) bool {
	runsOfA, _, errA := a.Flatten(most)
	runsOfB, _, errB := b.Flatten(most)
	if errA != nil || errB != nil {
		return false
	}
	nextOfB, stop := iter.Pull(runsOfB)
	defer stop()
	for run := range runsOfA {
		if other, _ := nextOfB(); other != run {
			return false
		}
	}
	_, more := nextOfB()
	return !more
}
