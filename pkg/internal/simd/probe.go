package simd

import (
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// ProbeGroup is how many slots of a hash table Probe looks at.
const ProbeGroup = 4

// A prober is the kernel of Probe. The table has 2^b slots, an item has size bytes, and it returns how many are absent.
type prober func(out, hashes *uint32, absent *uint16, count int, slots *uint32, b int, array *byte, size int) int

// Probe looks up many hashes at once, in a table of indices into an array. An item there is group elements long.
//
// The table has 2^b slots. A hash belongs in the ProbeGroup slots that its top b bits point into. Its slot has the
// index in the low b bits, and the rest of the hash above them. A free slot is 0. Other threads may be filling slots.
//
// For each hash, out gets the least index that matches it in its group, or 0, and that item starts to come
// into the cache. Probe returns the start of absent, where it has listed the positions that got 0.
func Probe[T any, Index ~uint32](out []Index, absent []uint16, hashes, slots []uint32, array []T, group int) []uint16 {
	if len(out) == 0 {
		return nil
	}
	_, _ = hashes[len(out)-1], absent[len(out)-1]
	first, size := (*byte)(unsafe.Pointer(&array[0])), group*int(unsafe.Sizeof(array[0]))
	indices := (*uint32)(unsafe.Pointer(&out[0]))
	b := bits.TrailingZeros(uint(len(slots)))
	return absent[:kernels.probe(indices, &hashes[0], &absent[0], len(out), &slots[0], b, first, size)]
}

func probeGo(out, hashes *uint32, absent *uint16, count int, slots *uint32, b int, array *byte, size int) int {
	absents := 0
	indices, positions, table := unsafe.Slice(out, count), unsafe.Slice(absent, count), unsafe.Slice(slots, 1<<b)
	for i, hash := range unsafe.Slice(hashes, count) {
		indices[i] = hash >> ((32 - b) & 31) &^ (ProbeGroup - 1)
	}
	Prefetch(table, 1, indices)
	for i, hash := range unsafe.Slice(hashes, count) {
		group, tag := (*[ProbeGroup]uint32)(table[indices[i]:]), hash<<(b&31)
		untagged := func(slot int) uint32 { return atomic.LoadUint32(&group[slot]) ^ tag }
		index := min(untagged(0), untagged(1), untagged(2), untagged(3))
		if index>>(b&31) != 0 {
			index = 0
		}
		indices[i] = index
		positions[absents] = uint16(i)
		absents += int((uint64(index) - 1) >> 63)
	}
	prefetch(array, size, out, count)
	return absents
}
