package simd

import "unsafe"

// These adapt the kernels for running sums, which take pointers, and distances in bytes.

func bytesOf[T Sum](sums int) int { return sums * int(unsafe.Sizeof(T(0))) }

func pointerTo[T Sum | Term](element *T) *byte { return (*byte)(unsafe.Pointer(element)) }

// vectorSums replaces the two kernels that the generator writes for both sizes of sum.
func vectorSums[T Sum](accumulate func(sums *byte, distance, bytes int), weigh func(counts *byte, rows int, sums *byte, stride int, terms *byte, count int)) sumKernels[T] {
	set := portableSums[T]()
	set.accumulate = func(sums []T, distance int) {
		accumulate(pointerTo(&sums[0]), bytesOf[T](distance), bytesOf[T](len(sums)-distance))
	}
	set.weigh = func(counts, sums []T, origin, stride int, terms []Term) {
		weigh(pointerTo(&counts[0]), len(counts)/Side, pointerTo(&sums[origin]), bytesOf[T](stride), pointerTo(&terms[0]), len(terms))
	}
	return set
}

// withNarrowKernels replaces the other two as well.
func withNarrowKernels(set sumKernels[uint16], within func(rows *uint64, count int, counts *uint16, low, span int)) sumKernels[uint16] {
	set.alongRows = func(sums []uint16, stride int, cells []uint8, cellStride, bytes, rows int) {
		alongRowsAVX2(&sums[0], bytesOf[uint16](stride), &cells[0], cellStride, bytes, rows)
	}
	set.within = func(rows []uint64, counts []uint16, low, span uint16) {
		within(&rows[0], len(rows), &counts[0], int(low), int(span))
	}
	return set
}

func areasByAVX512(sums []uint16, stride int, cells []uint8, cellStride, rows int) {
	areasAVX512(&sums[0], bytesOf[uint16](stride), &cells[0], cellStride, rows)
}
