package ash

import (
	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// places finds tiles by where they are. The tiles near the origin are in an array, which is quicker than a map.
type places struct {
	near [nearSide][nearSide]*simd.Tile
	far  map[object.Point]*simd.Tile
}

const nearSide = 32

// slot returns nil for a place that is not in the array.
func (p *places) slot(place object.Point) **simd.Tile {
	x, y := uint64(place.X+nearSide/2), uint64(place.Y+nearSide/2)
	if x >= nearSide || y >= nearSide {
		return nil
	}
	return &p.near[y][x]
}

// at returns nil if there is no tile.
func (p *places) at(place object.Point) *simd.Tile {
	if slot := p.slot(place); slot != nil {
		return *slot
	}
	return p.far[place]
}

// set removes the place's tile if t is nil.
func (p *places) set(place object.Point, t *simd.Tile) {
	switch slot := p.slot(place); {
	case slot != nil:
		*slot = t
	case t == nil:
		delete(p.far, place)
	default:
		p.far[place] = t
	}
}
