package simd

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

const vectorName = "avx2"

var hasVector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func (s *Stepper) sweep(tiles []*Tile, phase int, program *logic.Program) uint64 {
	switch list := (*byte)(unsafe.Pointer(&tiles[0])); {
	case !vector:
		return s.sweepGo(tiles, phase, program)
	case s.rule.Life:
		return sweepLifeAVX2(list, len(tiles), phase)
	case program.Totalistic:
		return sweepTotalisticAVX2(list, len(tiles), phase, &program.Coefficients[0])
	default:
		return sweepProgramAVX2(list, len(tiles), phase, (*byte)(unsafe.Pointer(program)), &s.registers[0], s.rule.Seen)
	}
}

func replace(plane, with *Plane, mask uint64) Change {
	if !vector {
		return commitGo(plane, with, mask, 0, Side)
	}
	rows, columns := replaceAVX2(&plane[0], &with[0], mask)
	return Change{rows, columns}
}

func lifeLeaves(out, nw, ne, sw, se *Leaf, generations int) {
	if !vector {
		lifeLeavesGo(out, nw, ne, sw, se, generations)
		return
	}
	lifeLeavesAVX2(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
}

// Prefetch starts to bring memory into the cache.
func Prefetch(address unsafe.Pointer) { prefetch((*byte)(address)) }

func lookUpVectors(out []uint32, indices []uint8, table *[256]uint32, used int) (done int) {
	const batch = 32
	done = len(out) &^ (batch - 1)
	switch {
	case !vector || done == 0:
		return 0
	case used <= 8:
		lookUpFewAVX2(&out[0], &indices[0], &table[0], done)
	default:
		lookUpManyAVX2(&out[0], &indices[0], &table[0], done)
	}
	return done
}

func shade(out []uint8, stride int, plane *Plane, shift uint) {
	switch {
	case !vector || shift == 1:
		shadeGo(out, stride, plane, shift)
	case shift == 0:
		spreadAVX2(&out[0], stride, &plane[0])
	case shift == 2:
		shadeFoursAVX2(&out[0], stride, &plane[0])
	case shift == 3:
		countEightsAVX2(&out[0], stride, &plane[0])
	case shift == 4:
		shadeSixteensAVX2(&out[0], stride, &plane[0])
	default:
		var counts [8][8]uint8
		countEightsAVX2(&counts[0][0], len(counts[0]), &plane[0])
		shadeFromEights(out, stride, &counts, shift)
	}
}
