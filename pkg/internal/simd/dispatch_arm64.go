package simd

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// Every arm64 processor has NEON.
const vectorName, hasVector = "neon", true

func lifeTile(t *Tile, source uintptr, out *Plane, from, to int) Change {
	if !vector {
		return lifeTileGo(t, source, out, from, to)
	}
	rows, columns := lifeTileNEON(unsafe.Pointer(t), source, &out[0], from, to)
	return Change{rows, columns}
}

func compute(program *logic.Program, registers []uint64, rows int) {
	if !vector {
		computeGo(program, registers, rows)
		return
	}
	frontNEON(int(program.Front), &registers[0], rows)
	if len(program.Code) > 0 {
		runCodeNEON(unsafe.Pointer(&program.Code[0]), len(program.Code), &registers[0], rows)
	}
}

//go:noescape
func frontNEON(front int, registers *uint64, rows int)

//go:noescape
func lifeTileNEON(tile unsafe.Pointer, source uintptr, out *uint64, from, to int) (rows, columns uint64)

//go:noescape
func runCodeNEON(code unsafe.Pointer, count int, registers *uint64, rows int)
