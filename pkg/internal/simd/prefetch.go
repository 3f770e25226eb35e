package simd

import "unsafe"

// Prefetch starts to bring some items of an array into the cache, and does not wait for
// them. An item is group elements long. The top bit of an index is ignored.
func Prefetch[T any, Index ~uint32](array []T, group int, indices []Index) {
	if len(indices) > 0 {
		first := (*byte)(unsafe.Pointer(unsafe.SliceData(array)))
		prefetch(first, group*int(unsafe.Sizeof(array[0])), (*uint32)(unsafe.Pointer(&indices[0])), len(indices))
	}
}
