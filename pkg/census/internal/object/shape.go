// Package object handles patterns that are small enough to list cell by cell: their
// shapes, their apgcodes, their motion, and how they fall into clusters and objects.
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

// A Cell is a position and its state. That is not 0, unless a function says otherwise.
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
	return AppendRuns(make(Shape, 0, u.Population().Int64()), runs), bounds, true
}

// AppendRuns adds the cells of some runs to a list.
func AppendRuns(cells []Cell, runs iter.Seq[grid.Run]) []Cell {
	for run := range runs {
		for i := range run.Length {
			cells = append(cells, Cell{Point{run.X + i, run.Y}, run.State})
		}
	}
	return cells
}

// Normalise moves and sorts cells, in place, to make a shape of them. It returns where their top-left was.
func Normalise(cells []Cell) (corner Point) {
	corner = CornerOf(cells)
	Move(cells, -corner.X, -corner.Y)
	slices.SortFunc(cells, func(a, b Cell) int { return a.Compare(b.Point) })
	return corner
}

// Move moves cells in place, and returns them.
func Move(cells []Cell, dx, dy int64) []Cell {
	for i := range cells {
		cells[i].X += dx
		cells[i].Y += dy
	}
	return cells
}

// Compare compares two points in reading order.
func (p Point) Compare(q Point) int {
	if p.Y != q.Y {
		return cmp.Compare(p.Y, q.Y)
	}
	return cmp.Compare(p.X, q.X)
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
func (s Shape) Key() string { return string(AppendKey(nil, s, Point{})) }

// AppendKey adds the key of a shape to some bytes, given its cells in reading order and their top-left.
func AppendKey(key []byte, cells []Cell, corner Point) []byte {
	for _, c := range cells {
		key = binary.AppendUvarint(key, uint64(c.X-corner.X))
		key = binary.AppendUvarint(key, uint64(c.Y-corner.Y))
		key = append(key, c.State)
	}
	return key
}

// Orientations yields the shape as each of some symmetries turns it. Each is valid until the next.
func (s Shape) Orientations(symmetries []grid.Turn) iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		turned := make(Shape, len(s))
		for _, turn := range symmetries {
			s.turnInto(turned, turn)
			Normalise(turned)
			if !yield(turned) {
				return
			}
		}
	}
}

// turnInto fills a list with the shape's cells, turned and moved back to the origin. They are then out of order.
func (s Shape) turnInto(turned []Cell, turn grid.Turn) {
	for i, c := range s {
		turned[i] = c
		turned[i].X, turned[i].Y = turn.Apply(c.X, c.Y)
	}
	corner := CornerOf(turned)
	Move(turned, -corner.X, -corner.Y)
}

// Add sets cells in a universe.
func Add(u *grid.Universe, cells []Cell) error {
	for _, c := range cells {
		if err := u.Set(c.X, c.Y, c.State); err != nil {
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
