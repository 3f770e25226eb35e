package listing

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// This file lists an engine that is not a quadtree, through the squares that it hands over.

const squareLevel = 6

// A place is the position of a 64×64 square of the listing, counted in such squares from its centre.
type place struct{ x, y int64 }

type squareLister struct {
	*Lister
	from engine.Engine
	x, y int64
}

// Engine lists an engine's cells under a root of some level, whose south-east quarter
// starts at (x, y). They must be within reach, and in squares whose corners are multiples of 64.
func (l *Lister) Engine(from engine.Engine, x, y int64, level int) {
	rows, _ := from.Rows(edge.Everywhere) // it fails only beyond reach
	var places []place
	for row := range rows {
		for i := range row {
			left, top := row[i].X-x, row[i].Y-y
			for down := top >> squareLevel; down <= (top+simd.Side-1)>>squareLevel; down++ {
				for across := left >> squareLevel; across <= (left+simd.Side-1)>>squareLevel; across++ {
					places = append(places, place{across, down})
				}
			}
		}
	}
	half := int64(1) << (level - 1 - squareLevel)
	// Empty squares may lie outside the root.
	places = slices.DeleteFunc(places, func(p place) bool { return min(p.x, p.y) < -half || max(p.x, p.y) >= half })
	squareLister{l, from, x, y}.visit(places, place{-half, -half}, level)
}

// visit lists the square of a level that starts at a corner. Places must include all of it that has cells.
func (s squareLister) visit(places []place, corner place, level int) int {
	switch {
	case len(places) == 0 || s.stopped:
		return 0
	case level == squareLevel:
		var planes [logic.MaxPlanes]simd.Plane
		s.gather(planes[:s.encoding.Planes], s.x+corner.x*simd.Side, s.y+corner.y*simd.Side)
		return s.part(planes[:s.encoding.Planes], 0, 0, level)
	}
	half := int64(1) << (level - 1 - squareLevel)
	north, south := split(places, func(p place) bool { return p.y < corner.y+half })
	var parts [4][]place
	parts[0], parts[1] = split(north, func(p place) bool { return p.x < corner.x+half })
	parts[2], parts[3] = split(south, func(p place) bool { return p.x < corner.x+half })
	var quarters [4]int
	for i, part := range parts {
		quarters[i] = s.visit(part, place{corner.x + int64(i%2)*half, corner.y + int64(i/2)*half}, level-1)
	}
	return s.Node(level, quarters)
}

// split reorders places, and returns those that pass a test and those that do not.
func split(places []place, test func(place) bool) (pass, fail []place) {
	passed := 0
	for i, p := range places {
		if test(p) {
			places[i], places[passed] = places[passed], p
			passed++
		}
	}
	return places[:passed], places[passed:]
}

// gather fills empty planes with the cells from (x, y) on, which lie in up to four of the engine's squares.
func (s squareLister) gather(planes []simd.Plane, x, y int64) {
	rows, _ := s.from.Rows(edge.Limits{Left: x, Top: y, Right: x + simd.Side - 1, Bottom: y + simd.Side - 1})
	for row := range rows {
		for i := range row {
			right, down := row[i].X-x, row[i].Y-y
			for p := range planes {
				for to := max(down, 0); to < min(down+simd.Side, simd.Side); to++ {
					planes[p][to] |= row[i].Planes[p][to-down] << max(right, 0) >> max(-right, 0)
				}
			}
		}
	}
}

// part lists the square of a level that starts at (x, y) in some planes.
func (l *Lister) part(planes []simd.Plane, x, y, level int) int {
	if level == BlockLevel+1 {
		var leaf [logic.MaxPlanes]simd.Leaf
		for p := range planes {
			for i, row := range planes[p][y : y+simd.LeafSide] {
				leaf[p][i] = uint16(row >> x)
			}
		}
		return l.Leaf(leaf[:len(planes)])
	}
	var quarters [4]int
	for i := range quarters {
		quarters[i] = l.part(planes, x+i%2<<(level-1), y+i/2<<(level-1), level-1)
	}
	return l.Node(level, quarters)
}
