//go:build !amd64

package simd

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// These kernels have assembly on amd64 only.

func gather(t *Tile, source uintptr, registers []uint64, from, to int) {
	gatherGo(t, source, registers, from, to)
}

func runFront(p *logic.Program, registers []uint64, rows int) { runGates(p.FrontCode, registers, rows) }

func commit(out, source *Plane, mask uint64, from, to int) Change {
	return commitGo(out, source, mask, from, to)
}

func lifeLeaves(out, nw, ne, sw, se *Leaf, generations int) {
	lifeLeavesGo(out, nw, ne, sw, se, generations)
}

// Prefetch starts to bring memory into the cache, where that is supported.
func Prefetch(unsafe.Pointer) {}

func lookUpVectors([]uint32, []uint8, *[256]uint32, int) (done int) { return 0 }

func shade(out []uint8, stride int, plane *Plane, shift uint) { shadeGo(out, stride, plane, shift) }
