package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These kernels move the codes of a tile's cells between planes and bytes.

// A planeLoop emits a loop that gives its body the same row of each plane, from the highest plane down.
type planeLoop func(body func(row Mem))

// codeMover is the signature of the kernels that unpack and pack.
const codeMover = "func(codes []uint8, t *Tile, phase, planes int, rows uint64)"

// eachCodeRow emits a code mover's loop over the chosen rows, and ends it.
func eachCodeRow(body func(codes Mem, eachPlane planeLoop)) {
	const byteStrideBits = 7 // the logarithm of simd's byteStride
	codes := baseOf("codes")
	planes := parameter("planes")
	rows := parameter("rows")
	end := parameter("phase") // becomes the plane after the last
	LEAQ(Mem{Base: end, Index: planes, Scale: 2}, end)
	IMUL3Q(U32(planeBytes), end, end)
	ADDQ(parameter("t"), end)

	Label("row")
	y, row := GP64(), GP64()
	TZCNTQ(rows, y)
	LEAQ(vectorAt(end, y, 0).Offset(headerBytes), row)
	SHLQ(U8(byteStrideBits), y)
	body(Mem{Base: codes, Index: y, Scale: 1}, func(body func(row Mem)) {
		countDown("plane", copyOf(planes), func() {
			SUBQ(U32(2*planeBytes), row)
			body(Mem{Base: row})
		})
	})
	BLSRQ(rows, rows)
	JNE(LabelRef("row"))
	finish()
}

// codesOfRow returns vectors with a byte for each cell of a row, which it builds a bit at a time.
func codesOfRow(eachPlane planeLoop, bytesOf func(cells Mem) VecVirtual) (codes []VecVirtual) {
	for range tileRows / vectorBytes() {
		codes = append(codes, zero())
	}
	eachPlane(func(row Mem) {
		for i, v := range codes {
			VPADDB(v, v, v)
			VPADDB(bytesOf(row.Offset(i*vectorBytes()/8)), v, v)
		}
	})
	return codes
}

func unpack() {
	function("unpack"+target.name, codeMover)
	bytesOf := target.spreader()
	eachCodeRow(func(out Mem, eachPlane planeLoop) {
		for i, codes := range codesOfRow(eachPlane, bytesOf) {
			target.move(codes, out.Offset(i*vectorBytes()))
		}
	})
}

// pack moves the codes to the top of their bytes, and takes a bit off there for each plane.
func pack() {
	function("pack"+target.name, codeMover)
	spareBits, shift := copyOf(U32(8)), XMM()
	SUBQ(parameter("planes"), spareBits)
	VMOVQ(spareBits, shift)
	eachCodeRow(func(in Mem, eachPlane planeLoop) {
		var codes []VecVirtual
		for at := 0; at < tileRows; at += vectorBytes() {
			codes = append(codes, apply(VPSLLW, shift, load(in.Offset(at))))
		}
		eachPlane(func(row Mem) {
			for i, v := range codes {
				target.storeTopBits(v, row.Offset(i*vectorBytes()/8))
				VPADDB(v, v, v)
			}
		})
	})
}

// states emits simd.States, for as few codes as target.translator has room for.
func states() {
	function("states"+target.name, "func(out []uint8, stride int, planes []*Plane, states [64]uint8)")
	out := baseOf("out")
	planes := baseOf("planes")
	bytesOf := target.spreader()
	statesOf := target.translator(addressOf(Param("states")))
	y := cleared()
	eachPlane := func(body func(row Mem)) {
		left := lengthOf("planes")
		Label("plane")
		body(Mem{Base: copyOf(Mem{Base: planes, Index: left, Scale: 8, Disp: -8}), Index: y, Scale: rowBytes})
		DECQ(left)
		JNE(LabelRef("plane"))
	}
	Label("row")
	for i, codes := range codesOfRow(eachPlane, bytesOf) {
		target.move(statesOf(codes), Mem{Base: out, Disp: i * vectorBytes()})
	}
	ADDQ(parameter("stride"), out)
	INCQ(y)
	CMPQ(y, U8(tileRows))
	JLT(LabelRef("row"))
	finish()
}

// spread emits the shader that gives each cell a byte.
func spread() {
	function("spread"+target.name, shader)
	bytesOf := target.spreader()
	eachBand(1, func(plane, out Mem) {
		for x := 0; x < tileRows; x += vectorBytes() {
			target.move(bytesOf(plane.Offset(x/8)), out.Offset(x))
		}
	})
}
