package source

import (
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/search"
)

// A parity is what the length of a side must be, for a symmetry's middle to lie rightly.
type parity uint8

const (
	anyLength parity = iota
	odd              // the middle is in a cell
	even             // it is between two
)

// fills says how a rectangle gets each of Catagolue's symmetries but C1. The names are those of edit.Symmetries.
var fills = map[search.Symmetry]struct {
	name          string
	width, height parity
}{
	"C2_1": {"C2", odd, odd}, "C2_2": {"C2", even, odd}, "C2_4": {"C2", even, even},
	"C4_1": {"C4", odd, odd}, "C4_4": {"C4", even, even},
	"D2_+1": {"D2 -", anyLength, odd}, "D2_+2": {"D2 -", anyLength, even}, "D2_x": {`D2 \`, anyLength, anyLength},
	"D4_+1": {"D4 +", odd, odd}, "D4_+2": {"D4 +", even, odd}, "D4_+4": {"D4 +", even, even},
	"D4_x1": {"D4 x", odd, odd}, "D4_x4": {"D4 x", even, even},
	"D8_1": {"D8", odd, odd}, "D8_4": {"D8", even, even},
}

// fit shortens a side by a cell, if it must.
func (p parity) fit(side int64) int64 {
	if p == odd && side%2 == 0 || p == even && side%2 == 1 {
		return side - 1
	}
	return side
}

// randomFill returns the edit that fills a board with a symmetry.
func randomFill(width, height int64, symmetry search.Symmetry) edit.Randomize {
	wanted := fills[symmetry]
	fill := edit.Randomize{Area: grid.Centred(wanted.width.fit(width), wanted.height.fit(height))}
	if i := slices.IndexFunc(edit.Symmetries, func(s edit.Symmetry) bool { return s.Name == wanted.name }); i >= 0 {
		fill.Symmetry = edit.Symmetries[i]
	}
	return fill
}
