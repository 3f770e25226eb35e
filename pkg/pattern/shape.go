package pattern

import (
	"cmp"
	"math"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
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

// A symmetry is one of the eight of a square. Its bits flip x, flip y, and first swap them.
type symmetry uint8

func (s symmetry) of(p point) point {
	if s&4 != 0 {
		p.x, p.y = p.y, p.x
	}
	return point{p.x * (1 - 2*int64(s&1)), p.y * (1 - int64(s&2))}
}

// neighbourhood returns the nine cells, in states 0 and 1, that are the bits of an index.
func neighbourhood(index int, turn symmetry) (around [9]uint8) {
	for position := range around {
		to := turn.of(point{}.near(position))
		around[3*(to.y+1)+to.x+1] = uint8(index >> position & 1)
	}
	return around
}

// symmetriesOf lists those that leave a pattern's fate as it is. Hexagonal and
// MAP rules do not have all eight.
func symmetriesOf(rule rules.Rule) (kept []symmetry) {
	for turn := range symmetry(8) {
		same := true
		for index := 0; same && index < 512; index++ {
			same = rule.Next(neighbourhood(index, turn), false) == rule.Next(neighbourhood(index, 0), false)
		}
		if same {
			kept = append(kept, turn)
		}
	}
	return kept
}

// orientations returns the shape under some symmetries.
func (s shape) orientations(symmetries []symmetry) (all []shape) {
	for _, turn := range symmetries {
		turned := slices.Clone(s)
		for i := range turned {
			turned[i].point = turn.of(turned[i].point)
		}
		all = append(all, normalised(turned))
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
