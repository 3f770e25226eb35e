package main

import (
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A width is an instruction set of amd64, described by the few things in which
// the sweeps differ from one to another. A strip is the rows of a tile that one
// of its vectors holds.
type width struct {
	name      string // ends the names of its functions
	stripRows int

	newVector   func() VecVirtual
	accumulator []VecPhysical // enough registers to hold a tile

	move    func(from, to Op)
	setOnes func(v VecVirtual)
	gates   [logic.AndNot + 1]func(...Op) // take a, b and out, of which only a may be memory
	fanIn   int                           // 3 if any function of three vectors is one instruction, and otherwise 2

	// sideways gives each cell's left and right neighbours, given the strips to the west and east.
	sideways func(west Mem, cell VecVirtual, east Mem, left, right VecVirtual)

	// overlap keeps in out what rowUp and rowDown need of two strips, one above the other.
	overlap func(upper, lower, out VecVirtual)
	// rowUp returns the strip that starts a row above a strip, given its overlap with the strip above.
	rowUp func(overlap, strip VecVirtual) VecVirtual
	// rowDown returns the strip that starts a row below a strip, given the strip below and their overlap.
	rowDown func(strip, below, overlap VecVirtual) VecVirtual

	// equalRows sets a bit of out for each row in which two strips are equal.
	equalRows func(a Op, b VecVirtual, out Register)
	// unionOfRows returns a vector whose first word is the union of a strip's rows.
	unionOfRows func(strip VecVirtual) Register

	// spreader returns a function that fills a vector with a byte, 0 or 1, for each cell.
	spreader func() func(cells Mem) VecVirtual
	// storeTopBits writes a cell for each byte of a vector.
	storeTopBits func(bytes VecVirtual, cells Mem)
	// translator returns a function that looks bytes up in a table, which has 16 entries for AVX2 and 64 for AVX-512.
	translator func(table Mem) func(indices VecVirtual) VecVirtual
}

// target is the width that is being generated. Like avo's own state, it is global.
var target width

func vectorBytes() int { return target.stripRows * rowBytes }
