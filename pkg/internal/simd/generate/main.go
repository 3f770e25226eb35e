// Generate writes the kernels of package simd. It is a module of its own, so
// that the program does not depend on avo. Run it with "make generate".
// It takes its types from package simd, so change a kernel here before its callers there.
package main

import (
	"log"
	"os"
	"unsafe"

	"github.com/mmcloughlin/avo/build"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

const (
	rowBytes   = 8
	tileRows   = simd.Side
	planeBytes = tileRows * rowBytes

	// The layout of simd.Tile.
	changedAt   = int(unsafe.Offsetof(simd.Tile{}.Changed))
	changeBytes = int(unsafe.Sizeof(simd.Change{}))
	rimAt       = int(unsafe.Offsetof(simd.Tile{}.Rim))
	dormantAt   = int(unsafe.Offsetof(simd.Tile{}.Dormant))
	headerBytes = int(unsafe.Sizeof(simd.Tile{}))
)

func main() {
	for path, text := range map[string][]byte{"../kernels_arm64.s": neon(), "../kernels_portable.go": portable()} {
		if err := os.WriteFile(path, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
	build.Package("github.com/sdllife/sdllife/pkg/internal/simd")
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
	}
	// The other kernels are each written for one width.
	target = avx512
	wideLifeLeaves()
	widePixels()
	sumsOfAVX512()
	target = avx2
	lifeLeaves()
	prefetch()
	probe()
	sumsOfAVX2()
	pixels()
	build.Generate()
}
