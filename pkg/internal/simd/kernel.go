// Package simd holds the inner loops: each as generated assembly, chosen at run
// time, and as a portable twin on uint64 words that gives the same result.
package simd

import "os"

//go:generate go run -C generate . -dir ..

// vector says whether the assembly kernels are in use.
var vector = hasVector && os.Getenv("SDLLIFE_KERNEL") != "portable"

// Kernel names the kernels in use: avx2, neon or portable.
func Kernel() string {
	if vector {
		return vectorName
	}
	return "portable"
}

// EachKernel calls test once with each kernel that this machine can run. Nothing
// else may be using the package meanwhile.
func EachKernel(test func(name string)) {
	defer func(was bool) { vector = was }(vector)
	vector = false
	test(Kernel())
	vector = hasVector
	if vector {
		test(Kernel())
	}
}
