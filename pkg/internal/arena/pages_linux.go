package arena

import (
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// untouched returns zeros that start on a huge page, and are not resident until they are used.
func untouched(bytes int) []byte {
	// Go's make would write zeros to all of any memory that it reuses. A Builder is the way to get it uncleared.
	var builder strings.Builder
	builder.Grow(bytes + 2*hugePage)
	builder.WriteByte(0)
	start := unsafe.StringData(builder.String())
	room := unsafe.Slice(start, builder.Cap())[-uintptr(unsafe.Pointer(start))%hugePage:]
	room = room[:len(room)&^(hugePage-1)]
	if unix.Madvise(room, unix.MADV_DONTNEED) != nil { // if this succeeds, the pages read as zeros
		clear(room)
	}
	_ = unix.Madvise(room[:bytes], unix.MADV_HUGEPAGE) // if the kernel refuses, only speed is lost
	return room[:bytes]
}

func discard(memory []byte) { _ = unix.Madvise(memory, unix.MADV_DONTNEED) }
