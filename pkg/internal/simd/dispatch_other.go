//go:build !amd64 && !arm64

package simd

import "github.com/sdllife/sdllife/pkg/internal/logic"

const vectorName, hasVector = "", false

func lifeTile(t *Tile, source uintptr, out *Plane, from, to int) Change {
	return lifeTileGo(t, source, out, from, to)
}

func runGates(code []logic.Instruction, registers []uint64, rows int) {
	runGatesGo(code, registers, rows)
}
