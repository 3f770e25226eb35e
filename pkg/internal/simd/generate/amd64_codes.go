package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These kernels move the codes of a tile's cells between planes and bytes, for the rules that are looked up.

// byteStrideBits is the logarithm of simd's byteStride.
const byteStrideBits = 7

// A codeRow emits the steps for one row of cells. Plane is given that row of each plane in turn.
type codeRow struct {
	start, end func(codes Mem)
	plane      func(row Mem)
}

// eachCodeRow emits a function that visits some rows. Downwards takes the planes from the highest, and not the lowest.
func eachCodeRow(name string, downwards bool, setup func() codeRow) {
	function(name+target.name, "func(codes *uint8, firstPlane *uint64, planes int, rows uint64)")
	codes := parameter("codes")
	first := parameter("firstPlane")
	planes := parameter("planes")
	rows := parameter("rows")
	step := int32(2 * planeBytes)
	if downwards {
		last := GP64()
		IMUL3Q(U32(step), planes, last)
		LEAQ(Mem{Base: first, Index: last, Scale: 1, Disp: -int(step)}, first)
		step = -step
	}
	emitter := setup()

	Label("row")
	y, row := GP64(), GP64()
	TZCNTQ(rows, y)
	LEAQ(Mem{Base: first, Index: y, Scale: rowBytes}, row)
	SHLQ(U8(byteStrideBits), y)
	emitter.start(Mem{Base: codes, Index: y, Scale: 1})
	left := copyOf(planes)
	Label("plane")
	emitter.plane(Mem{Base: row})
	ADDQ(I32(step), row)
	DECQ(left)
	JNE(LabelRef("plane"))
	emitter.end(Mem{Base: codes, Index: y, Scale: 1})
	BLSRQ(rows, rows)
	JNE(LabelRef("row"))
	finish()
}

// wideUnpackRow returns the steps that build a row's codes with AVX-512, and store what a function makes of them.
func wideUnpackRow(ones VecVirtual, convert func(codes VecVirtual) VecVirtual) codeRow {
	codes := ZMM()
	return codeRow{
		start: func(Mem) { VPXORQ(codes, codes, codes) },
		plane: func(row Mem) {
			VPADDB(codes, codes, codes)
			VPADDB(ones, codes, maskOf(row), codes)
		},
		end: func(out Mem) { VMOVDQU64(convert(codes), out) },
	}
}

func unchanged(codes VecVirtual) VecVirtual { return codes }

func wideCodes() {
	eachCodeRow("unpack", true, func() codeRow { return wideUnpackRow(everyByte(1), unchanged) })
	eachCodeRow("pack", false, func() codeRow {
		ones := everyByte(1)
		codes := ZMM()
		return codeRow{
			start: func(in Mem) { VMOVDQU64(in, codes) },
			plane: func(row Mem) {
				lowest := K()
				VPTESTMB(ones, codes, lowest)
				KMOVQ(lowest, row)
				VPSRLW(U8(1), codes, codes)
			},
			end: func(Mem) {},
		}
	})
}

// unpackRow returns the steps that build a row's codes with AVX2, and store what a function makes of them.
func unpackRow(bytesOf func(cells Mem) VecVirtual, convert func(codes VecVirtual) VecVirtual) codeRow {
	halves := [2]VecVirtual{YMM(), YMM()}
	return codeRow{
		start: func(Mem) {
			for _, v := range halves {
				VPXOR(v, v, v)
			}
		},
		plane: func(row Mem) {
			for half, v := range halves {
				VPADDB(v, v, v)
				VPADDB(bytesOf(row.Offset(4*half)), v, v)
			}
		},
		end: func(out Mem) {
			for half, v := range halves {
				VMOVDQU(convert(v), out.Offset(half*vectorBytes()))
			}
		},
	}
}

func (s spreader) codes() {
	eachCodeRow("unpack", true, func() codeRow { return unpackRow(s.start(), unchanged) })
	eachCodeRow("pack", false, func() codeRow {
		halves := [2]VecVirtual{YMM(), YMM()}
		return codeRow{
			start: func(in Mem) {
				for half, v := range halves {
					VMOVDQU(in.Offset(half*vectorBytes()), v)
				}
			},
			plane: func(row Mem) {
				for half, v := range halves {
					lowest := GP32()
					VPMOVMSKB(apply(VPSLLW, U8(7), v), lowest)
					MOVL(lowest, row.Offset(4*half))
					VPSRLW(U8(1), v, v)
				}
			},
			end: func(Mem) {},
		}
	})
}
