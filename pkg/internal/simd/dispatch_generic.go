//go:build !amd64

package simd

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// These kernels have assembly on amd64 only.

func (s *Stepper) sweep(tiles []*Tile, phase int, program *logic.Program) uint64 {
	return s.sweepGo(tiles, phase, program)
}

func replace(plane, with *Plane, mask uint64) Change { return commitGo(plane, with, mask, 0, Side) }

func lifeLeaves(out, nw, ne, sw, se *Leaf, generations int) {
	lifeLeavesGo(out, nw, ne, sw, se, generations)
}

// Prefetch starts to bring memory into the cache, where that is supported.
func Prefetch(unsafe.Pointer) {}

func lookUpVectors([]uint32, []uint8, *[256]uint32, int) (done int) { return 0 }

func shade(out []uint8, stride int, plane *Plane, shift uint) { shadeGo(out, stride, plane, shift) }
