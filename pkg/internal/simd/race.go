//go:build race

package simd

// The race detector cannot see that assembly reads a table's slots atomically.
func init() {
	for i := range kernelSets {
		kernelSets[i].probe = probeGo
	}
	kernels.probe = probeGo
}
