package raster

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A Square is 64×64 cells with its top-left at (X, Y): what engines exchange.
type Square struct {
	X, Y   int64
	Planes [logic.MaxPlanes]*simd.Plane // as many as the rule has
}

// Occupied returns the cells of a row that are not in state 0.
func (s *Square) Occupied(y int) (row uint64) {
	row = s.Planes[0][y]
	for p := 1; p < len(s.Planes) && s.Planes[p] != nil; p++ {
		row |= s.Planes[p][y]
	}
	return row
}

// Alike returns the code of one cell, and all the cells of its row that have that code.
func (s *Square) Alike(x, y int) (code int, cells uint64) {
	cells = ^uint64(0)
	for p := 0; p < len(s.Planes) && s.Planes[p] != nil; p++ {
		row := s.Planes[p][y]
		bit := row >> x & 1
		code |= int(bit) << p
		cells &^= row ^ -bit // drops the cells whose bit differs
	}
	return code, cells
}
