package arena

import "golang.org/x/sys/unix"

// Both calls are advice: if the kernel refuses, only speed is lost.

func preferHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }

func discard(memory []byte) { _ = unix.Madvise(memory, unix.MADV_DONTNEED) }
