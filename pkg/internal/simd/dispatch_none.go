//go:build !amd64 && !arm64

package simd

const vectorName, hasVector = "", false
