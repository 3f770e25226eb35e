package simd

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

func vectorSets() []kernelSet { return []kernelSet{avx2(), avx512()} }

func avx2() kernelSet {
	return kernelSet{
		name:       "avx2",
		supported:  cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2,
		stripRows:  4,
		rowTime:    0.5,
		sweep:      sweeps{sweepLifeAVX2, sweepTotalisticAVX2, sweepProgramAVX2}.sweep,
		replace:    replaceWith(replaceAVX2),
		lifeLeaves: lifeLeavesByAVX2,
		shade:      shadeByAVX2,
		lookUp:     lookUpByAVX2,
	}
}

// avx512 steps tiles at twice the width. Leaves and pixels use AVX2.
func avx512() kernelSet {
	set := avx2()
	set.name = "avx512"
	set.supported = set.supported && hasAVX512()
	set.stripRows = 8
	set.rowTime = 0.22
	set.sweep = sweeps{sweepLifeAVX512, sweepTotalisticAVX512, sweepProgramAVX512}.sweep
	set.replace = replaceWith(replaceAVX512)
	return set
}

// hasAVX512 asks for the parts that Intel has had since Ice Lake, and AMD since Zen 4.
func hasAVX512() bool {
	x := &cpu.X86
	return x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VL && x.HasAVX512BW &&
		x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512BITALG && x.HasAVX512VPOPCNTDQ
}

// sweeps holds the three sweeps that the generator writes for each width. The
// assembly's signatures have *byte for a pointer to a Go structure.
type sweeps struct {
	life       func(tiles *byte, count, phase int) uint64
	totalistic func(tiles *byte, count, phase int, coefficients *uint8) uint64
	program    func(tiles *byte, count, phase int, program *byte, registers *uint64, seen int) uint64
}

func (k sweeps) sweep(s *Stepper, tiles []*Tile, phase int, program *logic.Program) uint64 {
	list := (*byte)(unsafe.Pointer(&tiles[0]))
	switch {
	case s.rule.Life:
		return k.life(list, len(tiles), phase)
	case program.Totalistic:
		return k.totalistic(list, len(tiles), phase, &program.Coefficients[0])
	default:
		return k.program(list, len(tiles), phase, (*byte)(unsafe.Pointer(program)), &s.registers[0], s.rule.Seen)
	}
}

func replaceWith(kernel func(plane, with *uint64, mask uint64) (rows, columns uint64)) func(plane, with *Plane, mask uint64) Change {
	return func(plane, with *Plane, mask uint64) Change {
		rows, columns := kernel(&plane[0], &with[0], mask)
		return Change{rows, columns}
	}
}

func lifeLeavesByAVX2(out, nw, ne, sw, se *Leaf, generations int) {
	lifeLeavesAVX2(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
}

func lookUpByAVX2(out []uint32, indices []uint8, table *[256]uint32, used int) {
	const batch = 32
	whole := len(out) &^ (batch - 1)
	switch {
	case whole == 0:
	case used <= 8: // the table fits one vector
		lookUpFewAVX2(&out[0], &indices[0], &table[0], whole)
	default:
		lookUpManyAVX2(&out[0], &indices[0], &table[0], whole)
	}
	lookUpGo(out[whole:], indices[whole:], table, used)
}

func shadeByAVX2(out []uint8, stride int, plane *Plane, shift uint) {
	switch shift {
	case 0:
		spreadAVX2(&out[0], stride, &plane[0])
	case 1:
		shadeGo(out, stride, plane, shift)
	case 2:
		shadeFoursAVX2(&out[0], stride, &plane[0])
	case 3:
		countEightsAVX2(&out[0], stride, &plane[0])
	case 4:
		shadeSixteensAVX2(&out[0], stride, &plane[0])
	default:
		var counts [8][8]uint8
		countEightsAVX2(&counts[0][0], len(counts[0]), &plane[0])
		shadeFromEights(out, stride, &counts, shift)
	}
}

// Prefetch starts to bring memory into the cache.
func Prefetch(address unsafe.Pointer) { prefetch((*byte)(address)) }
