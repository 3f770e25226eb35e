package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// prefetch emits simd.Prefetch. An element may straddle two cache lines, so it asks for both of its ends.
func prefetch() {
	function("prefetch", "func(array *byte, size int, indices *uint32, count int)")
	array := parameter("array")
	size := parameter("size")
	indices := parameter("indices")
	at := GP64()
	countDown("element", parameter("count"), func() {
		MOVL(Mem{Base: indices}, at.As32())
		ANDL(U32(1<<31-1), at.As32())
		IMULQ(size, at)
		ADDQ(array, at)
		PREFETCHT0(Mem{Base: at})
		PREFETCHT0(Mem{Base: at, Index: size, Scale: 1, Disp: -1})
		ADDQ(U8(4), indices)
	})
	RET()
}

// probe emits simd.Probe. It has no branch on what it reads, so no wait for memory holds up the reads after it.
func probe() {
	const table = "slots *uint32, bits int, array *byte, size int"
	function("probeAVX2", "func(out, hashes *uint32, absent *uint16, count int, "+table+") (absents int)")
	hashes, count, slots := parameter("hashes"), parameter("count"), parameter("slots")
	bits, rest := copyOf(parameter("bits")), copyOf(U32(32))
	SUBQ(bits, rest)
	eachHash := func(label string, body func(i GPVirtual, hash, group Mem)) {
		i, home := cleared(), GP64()
		Label(label)
		hash := Mem{Base: hashes, Index: i, Scale: 4}
		SHRXL(rest.As32(), hash, home.As32())
		ANDL(I8(-4), home.As32())
		body(i, hash, Mem{Base: slots, Index: home, Scale: 4})
		INCQ(i)
		CMPQ(i, count)
		JLT(LabelRef(label))
	}
	eachHash("fetch", func(_ GPVirtual, _, group Mem) { PREFETCHT0(group) })

	out, absent, absents := parameter("out"), parameter("absent"), cleared()
	array, size := parameter("array"), parameter("size")
	eachHash("match", func(i GPVirtual, hash, group Mem) {
		index, spare := GP64(), GP64()
		least, other := XMM(), XMM()
		SHLXL(bits.As32(), hash, index.As32())
		VMOVD(index.As32(), least)
		VPBROADCASTD(least, least)
		VPXOR(group, least, least)
		for _, swap := range []U8{0b01_00_11_10, 0b10_11_00_01} {
			VPSHUFD(swap, least, other)
			VPMINUD(other, least, least)
		}
		VMOVD(least, index.As32())
		SHRXL(bits.As32(), index.As32(), spare.As32())
		CMPL(spare.As32(), U8(1))
		SBBL(spare.As32(), spare.As32()) // all ones if the tag matched
		ANDL(spare.As32(), index.As32())
		MOVL(index.As32(), Mem{Base: out, Index: i, Scale: 4})

		MOVW(i.As16(), Mem{Base: absent, Index: absents, Scale: 2})
		CMPL(index.As32(), U8(1))
		ADCQ(U8(0), absents)

		IMULQ(size, index)
		ADDQ(array, index)
		PREFETCHT0(Mem{Base: index})
		PREFETCHT0(Mem{Base: index, Index: size, Scale: 1, Disp: -1})
	})
	Store(absents, Return("absents"))
	RET()
}
