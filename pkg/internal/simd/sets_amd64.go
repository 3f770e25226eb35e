package simd

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

func vectorSets() []kernelSet { return []kernelSet{avx2(), avx512()} }

func avx2() kernelSet {
	return kernelSet{
		name:       "avx2",
		supported:  cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2,
		stripRows:  4,
		rowTime:    0.6,
		sweep:      sweeps{sweepLifeAVX2, sweepTotalisticAVX2, sweepProgramAVX2}.sweep,
		replace:    replaceWith(replaceAVX2),
		column:     func(plane *Plane, mask uint64) uint64 { return columnAVX2(&plane[0], mask) },
		lifeLeaves: lifeLeavesByAVX2,
		lifeSquare: func(rows *Square, generations int) { lifeSquareAVX2(&rows[0], generations) },
		sheet:      sheetKernels{4, 0.095, transposeAVX2, shiftLineAVX2, lineFrontAVX2, codeRunner(runCodeAVX2)},
		probe:      probeAVX2,
		unpack:     codeMover(unpackAVX2),
		pack:       codeMover(packAVX2),
		tinySums:   vectorSums[uint8](assemblySums{areas8AVX2, nil, accumulate8AVX2, weigh8AVX2, within8AVX2}),
		narrowSums: vectorSums[uint16](assemblySums{nil, alongRows16AVX2, accumulate16AVX2, weigh16AVX2, within16AVX2}),
		wideSums:   vectorSums[uint32](assemblySums{nil, alongRows32AVX2, accumulate32AVX2, weigh32AVX2, within32AVX2}),
		shade:      shadeByAVX2,
		count:      countByAVX2,
		states:     statesByAVX2,
		age:        ageByAVX2,
		lookUp:     lookUpByAVX2,
	}
}

// avx512 returns the AVX-512 set. It keeps AVX2's kernels where memory, and not the width, limits the speed.
func avx512() kernelSet {
	set := avx2()
	set.name = "avx512"
	set.supported = set.supported && hasAVX512()
	set.stripRows = 8
	set.rowTime = 0.3
	set.sweep = sweeps{sweepLifeAVX512, sweepTotalisticAVX512, sweepProgramAVX512}.sweep
	set.replace = replaceWith(replaceAVX512)
	set.column = func(plane *Plane, mask uint64) uint64 { return columnAVX512(&plane[0], mask) }
	set.lifeLeaves = lifeLeavesByAVX512
	set.sheet = sheetKernels{8, 0.07, transposeAVX512, shiftLineAVX512, lineFrontAVX512, codeRunner(runCodeAVX512)}
	set.unpack = codeMover(unpackAVX512)
	set.pack = codeMover(packAVX512)
	narrow := assemblySums{areas16AVX512, alongRows16AVX2, accumulate16AVX512, weigh16AVX512, within16AVX512}
	wide := assemblySums{areas32AVX512, alongRows32AVX2, accumulate32AVX512, weigh32AVX512, within32AVX512}
	set.narrowSums, set.wideSums = vectorSums[uint16](narrow), vectorSums[uint32](wide)
	set.shade = shadeByAVX512
	set.count = countByAVX512
	set.states = statesByAVX512
	set.lookUp = lookUpByAVX512
	return set
}

// hasAVX512 asks for the parts that Intel has had since Ice Lake, and AMD since Zen 4.
func hasAVX512() bool {
	x := &cpu.X86
	return x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VL && x.HasAVX512BW &&
		x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512BITALG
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

func codeRunner(kernel func(*byte, int, *uint64, int)) func([]logic.Instruction, []uint64, int) {
	return func(code []logic.Instruction, registers []uint64, rows int) {
		kernel((*byte)(unsafe.Pointer(&code[0])), len(code), &registers[0], rows)
	}
}

func replaceWith(kernel func(*uint64, *uint64, uint64) (uint64, uint64)) func(*Plane, *Plane, uint64) Change {
	return func(plane, with *Plane, mask uint64) Change {
		rows, columns := kernel(&plane[0], &with[0], mask)
		return Change{rows, columns}
	}
}

func lifeLeavesByAVX2(out, nw, ne, sw, se *Leaf, generations int) {
	lifeLeavesAVX2(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
}

func lifeLeavesByAVX512(out, nw, ne, sw, se *Leaf, generations int) {
	lifeLeavesAVX512(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
}

// codeMover adapts a kernel that moves some rows of cells between bytes and planes.
func codeMover(kernel func(*uint8, *uint64, int, uint64)) func([]uint8, *Tile, int, int, uint64) {
	return func(codes []uint8, t *Tile, phase, planes int, rows uint64) {
		kernel(&codes[0], &t.Plane(0, phase)[0], planes, rows)
	}
}
