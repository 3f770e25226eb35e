package simd

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// tileKernels makes a sweep out of kernels that step one tile. It serves the sets
// that do not have a whole sweep in assembly.
type tileKernels struct {
	stripRows int
	// life steps a range of rows of the plane at the offset source into out.
	life func(t *Tile, source uintptr, out *Plane, from, to int) Change
	// front fills the registers of a front's features from those of the first plane.
	front   func(front int, registers *uint64, rows int)
	runCode func(code Code, registers []uint64, rows int)
}

func (k tileKernels) sweep(s *Stepper, tiles []*Tile, phase int, program *logic.Program) (attention uint64) {
	return sweepWith(tiles, phase, func(t *Tile, rows uint64) Change {
		from, to := k.strips(rows)
		if s.rule.Life {
			return k.life(t, PlaneOffset(0, phase), t.Plane(0, phase^1), from, to)
		}
		return k.runProgram(s, t, phase, program, from, to)
	})
}

// sweepWith steps the due tiles with a function, which must step at least the rows that it
// is given. It returns a bit for each tile that needs attention, as Stepper.Sweep describes.
func sweepWith(tiles []*Tile, phase int, step func(t *Tile, rows uint64) Change) (attention uint64) {
	for i, t := range tiles {
		if t.Rim != 0 {
			attention |= 1 << i
			continue
		}
		var change Change
		if rows := t.Due(phase); rows != 0 {
			change = step(t, rows)
		}
		t.Changed[phase^1] = change
		if change.Touches()&t.Dormant != 0 {
			attention |= 1 << i
		}
	}
	return attention
}

// strips returns the range of whole strips that holds a set of rows.
func (k tileKernels) strips(rows uint64) (from, to int) {
	within := k.stripRows - 1
	return bits.TrailingZeros64(rows) &^ within, (bits.Len64(rows) + within) &^ within
}

func (k tileKernels) runProgram(s *Stepper, t *Tile, phase int, program *logic.Program, from, to int) (change Change) {
	for plane := range s.rule.Planes {
		if plane < s.rule.Seen {
			first := logic.Input(logic.Neighbourhood(plane)[logic.NW])
			gather(t, PlaneOffset(plane, phase), s.registers[first:], from, to)
		} else {
			copy(s.register(logic.Input(logic.Own(plane)))[:], t.Plane(plane, phase)[from:to])
		}
	}
	k.front(int(program.Front), &s.registers[0], to-from)
	k.runCode(program.Code, s.registers, to-from)
	for plane, output := range program.Outputs {
		change.Add(commitGo(t.Plane(plane, phase^1), s.register(output), ^uint64(0), from, to))
	}
	return change
}
