package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// pixels emits the kernels that turn cells into bytes, and bytes into colours.
func pixels() {
	spreader := newSpreader()
	spreader.spread()
	spreader.states()
	spreader.codes()
	spreader.shadeTwos()
	age()
	counter := newCounter()
	counter.shadeFours()
	counter.countEights()
	counter.countSixteens()
	lookUpFew()
}

func repeated(name string, words ...uint32) Mem {
	return constant(name, slices.Repeat(words, 8/len(words))...)
}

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

// eachBand emits a function that calls band for every so many rows of a plane,
// with where to write. Setup runs first, and returns band.
func eachBand(name string, rows int, setup func() (band func(plane, out Mem))) {
	function(name, "func(out *uint8, stride int, plane *uint64)")
	out := parameter("out")
	stride := parameter("stride")
	plane := parameter("plane")
	left := GP64()
	band := setup()
	MOVQ(U32(64/rows), left)
	Label("band")
	band(Mem{Base: plane}, Mem{Base: out})
	ADDQ(U32(rows*rowBytes), plane)
	ADDQ(stride, out)
	DECQ(left)
	JNE(LabelRef("band"))
	finish()
}

// A counter counts set bits by looking nibbles up with a byte shuffle.
type counter struct{ table, nibble, ones Mem }

func newCounter() counter {
	return counter{
		repeated("nibbleCounts", 0x02010100, 0x03020201, 0x03020201, 0x04030302),
		repeated("lowNibbles", 0x0f0f0f0f), repeated("pairWeights", 0x01010101),
	}
}

// start returns a function that counts the low and high nibbles of four rows.
func (c counter) start() func(rows Mem) (low, high VecVirtual) {
	table := load(c.table)
	nibble := load(c.nibble)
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

func (c counter) shadeFours() {
	eachBand("shadeFoursAVX2", 4, func() func(plane, out Mem) {
		count := c.start()
		return func(plane, out Mem) {
			low, high := count(plane)
			sums := foldHalves(VPADDB, apply(VPADDB, apply(VPUNPCKLBW, high, low), apply(VPUNPCKHBW, high, low)))
			VPSLLW(U8(2), sums, sums)
			VMOVDQU(sums, out)
		}
	})
}

// byteCounts returns the set bits of each byte, summed over several strips.
func byteCounts(count func(Mem) (low, high VecVirtual), plane Mem, strips int) VecVirtual {
	var sum VecVirtual
	for strip := range strips {
		low, high := count(plane.Offset(strip * vectorBytes()))
		if both := apply(VPADDB, low, high); strip == 0 {
			sum = both
		} else {
			sum = apply(VPADDB, both, sum)
		}
	}
	return sum
}

func (c counter) countEights() {
	eachBand("countEightsAVX2", 8, func() func(plane, out Mem) {
		count := c.start()
		return func(plane, out Mem) { VMOVQ(foldRows(VPADDB, byteCounts(count, plane, 2)), out) }
	})
}

func (c counter) countSixteens() {
	eachBand("countSixteensAVX2", 16, func() func(plane, out Mem) {
		count := c.start()
		return func(plane, out Mem) {
			VMOVQ(foldRows(VPADDW, apply(VPMADDUBSW, c.ones, byteCounts(count, plane, 4))), out)
		}
	})
}
