//go:build !amd64 && !arm64

package simd

import "unsafe"

func vectorSets() []kernelSet { return nil }

// Prefetch does nothing on this architecture.
func Prefetch(unsafe.Pointer) {}
