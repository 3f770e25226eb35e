package simd

import "unsafe"

// portableSheets returns kernels in plain Go. Their front is for one strip, and a set with more must replace it.
func portableSheets(strips int) sheetKernels {
	transpose := func(words *uint64) {
		for strip := range strips {
			transposeGo(wordAt(words, strip), strips)
		}
	}
	return sheetKernels{strips, 0.45, transpose, shiftLineGo, lineFrontGo, runCodeGo}
}

// wordAt returns the address of words[i]. It checks no bounds, since that would double the cost of a kernel.
func wordAt(words *uint64, i int) *uint64 { return (*uint64)(unsafe.Add(unsafe.Pointer(words), 8*i)) }

func transposeGo(words *uint64, stride int) {
	for places := 1; places < 64; places *= 2 {
		mask := ^uint64(0) / (1<<places + 1)
		for i := 0; i < 64; i = (i + places + 1) &^ places {
			a, b := wordAt(words, i*stride), wordAt(words, (i+places)*stride)
			differ := (*a>>(places&63) ^ *b) & mask
			*a ^= differ << (places & 63)
			*b ^= differ
		}
	}
}

func shiftLineGo(above, below, first, last *uint64, words int) {
	for i := range words {
		*wordAt(above, i), *wordAt(below, i) = *wordAt(last, i)<<1, *wordAt(first, i)>>1
	}
}

// addColumn returns the two bits of the sum of three lines' cells.
func addColumn(above, here, below *uint64, x int) (low, high uint64) {
	a, b, c := *wordAt(above, x), *wordAt(here, x), *wordAt(below, x)
	return a ^ b ^ c, a&b | (a^b)&c
}
