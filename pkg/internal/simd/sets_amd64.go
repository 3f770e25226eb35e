package simd

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// vectorSets returns the sets that this processor has. The one for AVX-512 needs the
// parts that Intel has had since Ice Lake, and AMD since Zen 4.
func vectorSets() []kernelSet {
	x := &cpu.X86
	if !x.HasAVX2 || !x.HasBMI1 || !x.HasBMI2 {
		return nil
	}
	hasBasics := x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VL && x.HasAVX512BW
	if hasBasics && x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512BITALG {
		return []kernelSet{avx2(), avx512()}
	}
	return []kernelSet{avx2()}
}

func avx2() kernelSet {
	return kernelSet{
		name:       "avx2",
		stripRows:  4,
		rowTime:    0.6,
		sweep:      sweeps{sweepLifeAVX2, sweepTotalisticAVX2, sweepProgramAVX2}.sweep,
		replace:    replaceAVX2,
		column:     columnAVX2,
		lifeLeaves: lifeLeavesAVX2,
		lifeSquare: lifeSquareAVX2,
		sheet:      sheetKernels{4, 0.095, transposeAVX2, shiftLineAVX2, lineFrontAVX2, runCodeAVX2},
		probe:      probeAVX2,
		unpack:     unpackAVX2,
		pack:       packAVX2,
		tinySums:   sumKernels[uint8]{areas8AVX2, alongRowsGo[uint8], accumulate8AVX2, weigh8AVX2, within8AVX2},
		narrowSums: sumKernels[uint16]{nil, alongRows16AVX2, accumulate16AVX2, weigh16AVX2, within16AVX2},
		wideSums:   sumKernels[uint32]{nil, alongRows32AVX2, accumulate32AVX2, weigh32AVX2, within32AVX2},
		shade:      shaders{spreadAVX2, shadeTwosAVX2, shadeFoursAVX2, countEightsAVX2},
		count:      countSixteensAVX2,
		states:     statesAVX2,
		mostStates: 16,
		age:        ageByAVX2,
		stretch:    stretchByAVX2,
		mix:        mixByAVX2,
		joinShades: joinShadesByAVX2,
		lookUp:     lookUpByAVX2,
	}
}

// avx512 returns the AVX-512 set. It keeps AVX2's kernels where memory, and not the width, limits the speed.
func avx512() kernelSet {
	set := avx2()
	set.name = "avx512"
	set.stripRows = 8
	set.rowTime = 0.3
	set.sweep = sweeps{sweepLifeAVX512, sweepTotalisticAVX512, sweepProgramAVX512}.sweep
	set.replace = replaceAVX512
	set.column = columnAVX512
	set.lifeLeaves = lifeLeavesAVX512
	set.sheet = sheetKernels{8, 0.07, transposeAVX512, shiftLineAVX512, lineFrontAVX512, runCodeAVX512}
	set.unpack = unpackAVX512
	set.pack = packAVX512
	narrow := sumKernels[uint16]{areas16AVX512, alongRows16AVX2, accumulate16AVX512, weigh16AVX512, within16AVX512}
	wide := sumKernels[uint32]{areas32AVX512, alongRows32AVX2, accumulate32AVX512, weigh32AVX512, within32AVX512}
	set.narrowSums, set.wideSums = narrow, wide
	set.shade[0] = spreadAVX512
	set.count = countSixteensAVX512
	set.states = statesAVX512
	set.mostStates = 64
	set.lookUp = lookUpByAVX512
	return set
}

// sweeps holds the three sweeps that the generator writes for each width.
type sweeps struct {
	life       func(tiles []*Tile, phase int) uint64
	totalistic func(tiles []*Tile, phase int, coefficients *uint8) uint64
	program    func(tiles []*Tile, phase int, program *byte, registers []uint64, seen int) uint64
}

func (k sweeps) sweep(s *Stepper, tiles []*Tile, phase int, program *logic.Program) uint64 {
	switch {
	case s.rule.Life:
		return k.life(tiles, phase)
	case program.Totalistic:
		return k.totalistic(tiles, phase, &program.Coefficients[0])
	default:
		return k.program(tiles, phase, (*byte)(unsafe.Pointer(program)), s.registers, s.rule.Seen)
	}
}
