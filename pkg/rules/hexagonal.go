package rules

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// This file holds Paul Callahan's letters, which name the ways to arrange two, three or
// four neighbours around a hexagon. They stand for ortho, meta and para, as in chemistry.

const hexagonalLetters = "omp"

const (
	ortho = iota // all side by side
	meta         // neither of the others
	para         // evenly spread
)

// hexagonalRing lists a hexagon's neighbours, clockwise.
var hexagonalRing = []int{logic.N, logic.E, logic.SE, logic.S, logic.W, logic.NW}

func hexagonalLetterOf(index int) uint8 {
	var ring uint8
	for _, position := range hexagonalRing {
		ring = ring<<1 | oneIf(index&logic.Bit(position) != 0)
	}
	turned := func(sixths int) uint8 { return (ring<<sixths | ring>>(6-sixths)) & 0b111111 }
	stretches := bits.OnesCount8(ring &^ turned(1))
	switch {
	case stretches <= 1:
		return ortho
	case ring == turned(2) || ring == turned(3):
		return para
	}
	return meta
}
