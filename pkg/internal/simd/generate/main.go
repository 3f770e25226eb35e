// Generate writes the kernels of package simd. It is a module of its own, so
// that the program does not depend on avo. Run it with "make generate".
package main

import (
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
)

// The directions of simd.Tile.Around. That package is not imported, so that it
// can be regenerated when it does not compile.
const (
	nw = iota
	north
	ne
	west
	east
	sw
	south
	se
)

const (
	rowBytes   = 8
	tileRows   = 64
	planeBytes = tileRows * rowBytes

	// The layout of simd.Tile, which a test there holds to these figures.
	changedAt   = 64
	changeBytes = 16
	rimAt       = 116
	dormantAt   = 120
	headerBytes = 128
)

// These stand in for the types of package simd that the kernels' signatures name.
type (
	Tile   struct{}
	Plane  struct{}
	Leaf   struct{}
	Square struct{}
	Term   struct{}
	Counts [4]uint64
	Change struct{ Rows, Columns uint64 }
	Code   []struct{}
)

func main() {
	for path, text := range map[string][]byte{"../kernels_arm64.s": neon(), "../kernels_portable.go": portable()} {
		if err := os.WriteFile(path, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
	build.Package(".")
	for _, target = range []width{avx2, avx512} {
		sweepLife()
		sweepTotalistic()
		sweepProgram()
		replace()
		column()
		sums()
		sheetKernels()
		unpack()
		pack()
		states()
		spread()
	}
	// The other kernels are each written for one width.
	target = avx512
	wideLifeLeaves()
	wideCountSixteens()
	wideLookUp()
	sumsOfAVX512()
	target = avx2
	lifeLeaves()
	prefetch()
	probe()
	sumsOfAVX2()
	shadeTwos()
	age()
	shadeFours()
	countEights()
	countSixteens()
	lookUpFew()
	stretch()
	mix()
	joinShades()
	build.Generate()
}
