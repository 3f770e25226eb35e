package pattern

import (
	"cmp"
	"math"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
)

type point struct{ x, y int64 }

type cell struct {
	point
	state uint8
}

// A shape is cells in reading order, moved so that their bounds start at the origin.
type shape []cell

// cellsOf lists a universe's cells, relative to its bounds, if there are at most so many.
func cellsOf(u *grid.Universe, most int64) (s shape, bounds grid.Rect, ok bool) {
	runs, bounds, err := flatten(u, most)
	if err != nil {
		return nil, bounds, false
	}
	for run := range runs {
		for i := range run.Length {
			s = append(s, cell{point{run.X + i, run.Y}, run.State})
		}
	}
	return s, bounds, true
}

// normalised makes a shape of cells, in place.
func normalised(cells []cell) shape {
	corner := point{math.MaxInt64, math.MaxInt64}
	for _, c := range cells {
		corner = point{min(corner.x, c.x), min(corner.y, c.y)}
	}
	for i := range cells {
		cells[i].x -= corner.x
		cells[i].y -= corner.y
	}
	slices.SortFunc(cells, func(a, b cell) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) })
	return cells
}

// orientations returns the shape under the eight symmetries of a square.
func (s shape) orientations() (all [8]shape) {
	for i := range all {
		turned := slices.Clone(s)
		for j := range turned {
			c := &turned[j]
			if i&4 != 0 {
				c.x, c.y = c.y, c.x
			}
			c.x, c.y = c.x*int64(1-2*(i&1)), c.y*int64(1-i&2)
		}
		all[i] = normalised(turned)
	}
	return all
}

// universe returns the shape at the origin of a universe like another.
func (s shape) universe(like *grid.Universe) (u *grid.Universe, err error) {
	u = like.Blank()
	for i := 0; err == nil && i < len(s); i++ {
		err = u.Set(s[i].x, s[i].y, 1, s[i].state)
	}
	return u, err
}
