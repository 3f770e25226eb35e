package simd

func vectorSets() []kernelSet { return []kernelSet{neon()} }

// neon returns the set for arm64, which every such processor can run. Its sweep is Go around kernels for one tile.
func neon() kernelSet {
	set := portable()
	set.name = "neon"
	set.rowTime = 1
	set.sweep = tileKernels{set.stripRows, lifeTileNEON, frontNEON, runCodeNEON}.sweep
	set.sheet = portableSheets(2)
	set.sheet.gateTime = 0.3
	set.sheet.front = lineFrontNEON
	set.sheet.runCode = runCodeNEON
	return set
}

//go:noescape
func lineFrontNEON(front int, out, above, here, below *uint64, words int)

//go:noescape
func frontNEON(front int, registers *uint64, rows int)

//go:noescape
func lifeTileNEON(tile *Tile, source uintptr, out *Plane, from, to int) (change Change)

//go:noescape
func runCodeNEON(code Code, registers []uint64, rows int)

//go:noescape
func prefetch(array *byte, size int, indices *uint32, count int)
