package simd

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

const vectorName = "avx2"

var hasVector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func lifeTile(t *Tile, source uintptr, out *Plane, from, to int) Change {
	if !vector {
		return lifeTileGo(t, source, out, from, to)
	}
	rows, columns := lifeTileAVX2((*byte)(unsafe.Pointer(t)), source, &out[0], from, to)
	return Change{rows, columns}
}

func gather(t *Tile, source uintptr, registers []uint64, from, to int) {
	if !vector {
		gatherGo(t, source, registers, from, to)
		return
	}
	gatherAVX2((*byte)(unsafe.Pointer(t)), source, &registers[0], from, to)
}

func runFront(p *logic.Program, registers []uint64, rows int) {
	switch {
	case !vector:
		runGatesGo(p.FrontCode, registers, rows)
	case p.Front == logic.CountFront:
		countFrontAVX2(&registers[0], rows)
	case p.Front == logic.ShapeFront:
		shapeFrontAVX2(&registers[0], rows)
	}
}

func runGates(code []logic.Instruction, registers []uint64, rows int) {
	if !vector || len(code) == 0 {
		runGatesGo(code, registers, rows)
		return
	}
	runGatesAVX2((*byte)(unsafe.Pointer(&code[0])), len(code), &registers[0], rows)
}

func commit(out, source *Plane, mask uint64, from, to int) Change {
	if !vector {
		return commitGo(out, source, mask, from, to)
	}
	rows, columns := commitAVX2(&out[0], &source[0], mask, from, to)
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
	switch done = len(out) &^ (batch - 1); {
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
