package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// prefetch emits simd.Prefetch. An element may straddle two cache lines, so it asks for both of its ends.
func prefetch() {
	function("prefetch", "func(array *byte, size int, indices *uint32, count int)")
	array := parameter("array")
	size := parameter("size")
	indices := parameter("indices")
	count := parameter("count")
	at := GP64()
	Label("element")
	MOVL(Mem{Base: indices}, at.As32())
	ANDL(U32(1<<31-1), at.As32())
	IMULQ(size, at)
	ADDQ(array, at)
	PREFETCHT0(Mem{Base: at})
	PREFETCHT0(Mem{Base: at, Index: size, Scale: 1, Disp: -1})
	ADDQ(U8(4), indices)
	DECQ(count)
	JNE(LabelRef("element"))
	RET()
}
