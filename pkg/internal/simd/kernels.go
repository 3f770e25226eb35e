// Package simd holds the inner loops: stepping tiles and leaves, and turning
// cells into bytes and bytes into colours.
//
// They come in kernel sets. The portable set is plain Go on 64-bit words. Each
// other set replaces some of its kernels by generated assembly that gives the same
// results. The widest set that the processor has is chosen when the program starts.
package simd

import (
	"os"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

//go:generate go run -C generate . -out ../kernels_amd64.s -stubs ../kernels_amd64.go -pkg simd

// A kernelSet is the inner loops for one instruction set. The exported function
// that calls a kernel says what it does.
type kernelSet struct {
	name      string
	stripRows int     // the rows of a tile that are stepped at a time
	rowTime   float64 // the nanoseconds that it takes for a row of Life, on a quick processor

	sweep        func(s *Stepper, tiles []*Tile, phase int, program *logic.Program) (attention uint64)
	replace      func(plane, with *Plane, columns uint64) Change
	column       func(plane *Plane, mask uint64) uint64
	lifeLeaves   func(out, nw, ne, sw, se *Leaf, generations int)
	lifeSquare   func(rows *Square, generations int)
	sheet        sheetKernels
	probe        prober
	unpack, pack func(codes []uint8, t *Tile, phase, planes int, rows uint64) // for at least one row
	tinySums     sumKernels[uint8]
	narrowSums   sumKernels[uint16]
	wideSums     sumKernels[uint32]
	shade        shaders
	count        func(plane *Plane) Counts
	states       func(out []uint8, stride int, planes []*Plane, states [64]uint8)
	mostStates   int // that the kernel for states has room for; 0 if there is none
	age          func(ages, cells []uint8, steps uint8)
	stretch      func(out, colors []uint32, indices []int32, weights []uint8)
	mix          func(out, first, second []uint32, weights []uint8)
	joinShades   func(out, states, shades []uint8, bits int)
	lookUp       func(out []uint32, indices []uint8, p *Palette) (done int) // the caller does any that are left
}

// kernelSets lists the sets that this processor has, from the narrowest to the widest.
var kernelSets = append([]kernelSet{portable()}, vectorSets()...)

// kernels is the set in use.
var kernels = choose(os.Getenv("SDLLIFE_KERNEL"))

// choose returns the set with a name if the processor has it, and otherwise the widest that it has.
func choose(name string) kernelSet {
	for _, set := range kernelSets {
		if set.name == name {
			return set
		}
	}
	return kernelSets[len(kernelSets)-1]
}

// Kernel names the kernel set in use.
func Kernel() string { return kernels.name }

// EachKernel calls test once with each kernel set that this processor has. Nothing
// else may be using the package meanwhile.
func EachKernel(test func(name string)) {
	before := kernels
	defer func() { kernels = before }()
	for _, kernels = range kernelSets {
		test(kernels.name)
	}
}
