package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// lookUpFew emits the lookup of colours in a table that fits one vector. It takes 32 indices at a time.
func lookUpFew() {
	function("lookUpFewAVX2", "func(out *uint32, indices *uint8, table *uint32, count int)")
	out := parameter("out")
	indices := parameter("indices")
	colors := load(Mem{Base: parameter("table")})
	count := parameter("count")
	Label("batch")
	for i := range 4 {
		wide := apply(VPMOVZXBD, Mem{Base: indices, Disp: 8 * i})
		VMOVDQU(apply(VPERMD, colors, wide), Mem{Base: out, Disp: i * vectorBytes()})
	}
	ADDQ(U8(32), indices)
	SUBQ(I8(-4*vectorBytes()), out)
	SUBQ(U8(32), count)
	JNE(LabelRef("batch"))
	finish()
}

// shader is the signature of a kernel that writes bytes for the blocks of a plane.
const shader = "func(out []uint8, stride int, plane *Plane)"

// eachBand emits a shader's loop, and ends it. The body is given so many rows of the plane, and where to write.
func eachBand(rows int, body func(plane, out Mem)) {
	out := baseOf("out")
	stride := parameter("stride")
	plane := parameter("plane")
	countDown("band", copyOf(U32(tileRows/rows)), func() {
		body(Mem{Base: plane}, Mem{Base: out})
		ADDQ(U32(rows*rowBytes), plane)
		ADDQ(stride, out)
	})
	finish()
}

// nibbleCounts returns the table in which a byte shuffle looks up the set bits of a nibble.
func nibbleCounts() Mem { return constant(1, func(i int) int { return bits.OnesCount(uint(i % 16)) }) }

// nibbleCounter returns a function that counts the low and high nibbles of four rows.
func nibbleCounter() func(rows Mem) (low, high VecVirtual) {
	table := load(nibbleCounts())
	nibble := load(everyByte(0x0f))
	return func(rows Mem) (low, high VecVirtual) {
		cells := load(rows)
		low = apply(VPSHUFB, and(nibble, cells), table)
		return low, apply(VPSHUFB, and(nibble, apply(VPSRLW, U8(4), cells)), table)
	}
}

// foldHalves adds the upper half of a vector to its lower half.
func foldHalves(add func(...Op), v VecVirtual) Register {
	upper := XMM()
	VEXTRACTI128(U8(1), v, upper)
	add(v.AsX(), upper, upper)
	return upper
}

// foldRows adds the four rows of a vector into the first.
func foldRows(add func(...Op), v VecVirtual) Register {
	half := foldHalves(add, v)
	swapped := XMM()
	VPSHUFD(U8(0x4e), half, swapped)
	add(half, swapped, swapped)
	return swapped
}

func shadeFours() {
	function("shadeFoursAVX2", shader)
	count := nibbleCounter()
	eachBand(4, func(plane, out Mem) {
		low, high := count(plane)
		sums := foldHalves(VPADDB, apply(VPADDB, apply(VPUNPCKLBW, high, low), apply(VPUNPCKHBW, high, low)))
		VPSLLW(U8(2), sums, sums)
		VMOVDQU(sums, out)
	})
}

// byteCounts returns the set bits of each byte, summed over several strips.
func byteCounts(count func(Mem) (low, high VecVirtual), plane Mem, strips int) VecVirtual {
	low, high := count(plane)
	sum := apply(VPADDB, low, high)
	if strips == 1 {
		return sum
	}
	return apply(VPADDB, byteCounts(count, plane.Offset(vectorBytes()), strips-1), sum)
}

func countEights() {
	function("countEightsAVX2", shader)
	count := nibbleCounter()
	eachBand(8, func(plane, out Mem) { VMOVQ(foldRows(VPADDB, byteCounts(count, plane, 2)), out) })
}

// countKernel starts a kernel of simd.CountsOf, and returns where its plane and its result are.
func countKernel() (plane, counts Mem) {
	function("countSixteens"+target.name, "func(plane *Plane) (counts Counts)")
	return Mem{Base: parameter("plane")}, addressOf(Return("counts"))
}

func countSixteens() {
	plane, counts := countKernel()
	count := nibbleCounter()
	ones := load(everyByte(1))
	for band := range 4 {
		bytes := byteCounts(count, plane.Offset(band*planeBytes/4), 4)
		VMOVQ(foldRows(VPADDW, apply(VPMADDUBSW, ones, bytes)), counts.Offset(8*band))
	}
	finish()
}
