package simd

import "unsafe"

// These adapt the kernels for running sums, which take pointers, and distances in bytes.

func bytesOf[T Sum](sums int) int { return sums * int(unsafe.Sizeof(T(0))) }

func pointerTo[T Sum | Term](element *T) *byte { return (*byte)(unsafe.Pointer(element)) }

// assemblySums holds the generated kernels for one size of sum.
type assemblySums struct {
	areas      func(sums *byte, stride int, cells *uint8, cellStride, rows int)        // or nil
	alongRows  func(sums *byte, stride int, cells *uint8, cellStride, bytes, rows int) // or nil
	accumulate func(sums *byte, distance, bytes int)
	weigh      func(counts *byte, rows int, sums *byte, stride int, terms *byte, count int)
	within     func(rows *uint64, count int, counts *byte, low, span int)
}

func vectorSums[T Sum](a assemblySums) sumKernels[T] {
	set := portableSums[T]()
	if a.areas != nil {
		set.areas = func(sums []T, stride int, cells []uint8, cellStride, rows int) {
			a.areas(pointerTo(&sums[0]), bytesOf[T](stride), &cells[0], cellStride, rows)
		}
	}
	if a.alongRows != nil {
		set.alongRows = func(sums []T, stride int, cells []uint8, cellStride, bytes, rows int) {
			a.alongRows(pointerTo(&sums[0]), bytesOf[T](stride), &cells[0], cellStride, bytes, rows)
		}
	}
	set.accumulate = func(sums []T, distance int) {
		a.accumulate(pointerTo(&sums[0]), bytesOf[T](distance), bytesOf[T](len(sums)-distance))
	}
	set.weigh = func(counts, sums []T, origin, stride int, terms []Term) {
		first, rows := pointerTo(&sums[origin]), len(counts)/Side
		a.weigh(pointerTo(&counts[0]), rows, first, bytesOf[T](stride), pointerTo(&terms[0]), len(terms))
	}
	set.within = func(rows []uint64, counts []T, low, span T) {
		a.within(&rows[0], len(rows), pointerTo(&counts[0]), int(low), int(span))
	}
	return set
}
