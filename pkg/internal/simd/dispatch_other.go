//go:build !arm64

package simd

import "github.com/sdllife/sdllife/pkg/internal/logic"

// These kernels have assembly of their own on arm64 only. On amd64 it is part of the sweeps.

func lifeTile(t *Tile, source uintptr, out *Plane, from, to int) Change {
	return lifeTileGo(t, source, out, from, to)
}

func compute(program *logic.Program, registers []uint64, rows int) {
	computeGo(program, registers, rows)
}
