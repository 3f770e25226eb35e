package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These are the drawing kernels in which AVX-512 does much better than AVX2.

// maskOf loads a row of cells as a mask, with a bit for each byte of a vector.
func maskOf(row Op) OpmaskVirtual {
	k := K()
	KMOVQ(row, k)
	return k
}

// wideCountSixteens emits simd.CountsOf. It counts each band of 16 rows into a vector, and adds up all four together.
func wideCountSixteens() {
	plane, counts := countKernel()
	count := func(strip int) VecVirtual { return apply(VPOPCNTW, plane.Offset(strip*vectorBytes())) }
	band := func(i int) VecVirtual { return apply(VPADDW, count(2*i), count(2*i+1)) }
	addRows := func(a, b VecVirtual) VecVirtual {
		return apply(VPADDW, apply(VPUNPCKLQDQ, b, a), apply(VPUNPCKHQDQ, b, a))
	}
	addQuarters := func(a, b VecVirtual) VecVirtual {
		even := apply(VSHUFI64X2, U8(0b10_00_10_00), b, a)
		odd := apply(VSHUFI64X2, U8(0b11_01_11_01), b, a)
		return apply(VPADDW, even, odd)
	}
	sums := addQuarters(addRows(band(0), band(1)), addRows(band(2), band(3)))
	VMOVDQU64(addQuarters(sums, sums).AsY(), counts)
	finish()
}

// wideLookUp finds 64 colours at a time. It holds each byte of all 256 colours in four
// vectors, looks the four bytes up apart, and interleaves them.
func wideLookUp() {
	// Interleaving works within each quarter of a vector, so the indices are first put in the order that undoes that.
	order := constant(1, func(i int) int { return i/4%4*16 + i/16*4 + i%4 })
	function("lookUpAVX512", "func(out *uint32, indices *uint8, table *uint32, count int)")
	out := parameter("out")
	indices := parameter("indices")
	table := Mem{Base: parameter("table")}
	count := parameter("count")

	var channels [4][4]VecVirtual
	for channel := range channels {
		picks := load(constant(1, func(i int) int { return 4*i%128 + channel }))
		for part := range channels[channel] {
			var halves [2]VecVirtual
			for half := range halves {
				at := table.Offset((4*part + 2*half) * vectorBytes())
				halves[half] = load(at)
				VPERMT2B(at.Offset(vectorBytes()), picks, halves[half])
			}
			VINSERTI64X4(U8(1), halves[1].AsY(), halves[0], halves[0])
			channels[channel][part] = halves[0]
		}
	}
	reorder := load(order)

	Label("batch")
	batch := apply(VPERMB, Mem{Base: indices}, reorder)
	upper := K()
	VPMOVB2M(batch, upper)
	var bytes [4]VecVirtual
	for channel, parts := range channels {
		low, high := load(batch), load(batch)
		VPERMI2B(parts[1], parts[0], low)
		VPERMI2B(parts[3], parts[2], high)
		VMOVDQU8(high, upper, low)
		bytes[channel] = low
	}
	for i, unpack := range []func(...Op){VPUNPCKLBW, VPUNPCKHBW} {
		low, high := apply(unpack, bytes[1], bytes[0]), apply(unpack, bytes[3], bytes[2])
		VMOVDQU64(apply(VPUNPCKLWD, high, low), Mem{Base: out, Disp: 2 * i * vectorBytes()})
		VMOVDQU64(apply(VPUNPCKHWD, high, low), Mem{Base: out, Disp: (2*i + 1) * vectorBytes()})
	}
	ADDQ(U8(vectorBytes()), indices)
	ADDQ(U32(4*vectorBytes()), out)
	SUBQ(U8(vectorBytes()), count)
	JNE(LabelRef("batch"))
	finish()
}
