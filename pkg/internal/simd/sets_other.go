//go:build !amd64 && !arm64

package simd

func vectorSets() []kernelSet { return nil }

func prefetch(*byte, int, *uint32, int) {}
