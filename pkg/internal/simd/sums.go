package simd

import "unsafe"

// This file has the kernels that count cells over a wide range, as package counting describes.

// A Sum is a running sum, or a count. It may wrap around, because only differences matter.
type Sum interface{ uint8 | uint16 | uint32 }

// A Term is a multiple of the sum at some offset. Assembly reads this layout.
type Term struct{ Offset, Weight int32 }

const (
	// SumsInVector is how many sums the kernels handle at once. Lengths must be multiples of it.
	SumsInVector = 32
	// WeighedRows is how many rows Weigh handles at once. It must be given a multiple of that.
	WeighedRows = 4
)

// sumKernels holds the kernels for one size of sum.
type sumKernels[T Sum] struct {
	areas      func(sums []T, stride int, cells []uint8, cellStride, rows int) // or nil
	alongRows  func(sums []T, stride int, cells []uint8, cellStride, bytes, rows int)
	accumulate func(sums []T, distance int)
	weigh      func(counts []T, sums []T, origin, stride int, terms []Term)
	within     func(rows []uint64, counts []T, low, span T)
}

func portableSums[T Sum]() sumKernels[T] {
	return sumKernels[T]{alongRows: alongRowsGo[T], accumulate: accumulateGo[T], weigh: weighGo[T], within: withinGo[T]}
}

func sumsOf[T Sum]() *sumKernels[T] {
	switch unsafe.Sizeof(T(0)) {
	case 1:
		return (*sumKernels[T])(unsafe.Pointer(&kernels.tinySums))
	case 2:
		return (*sumKernels[T])(unsafe.Pointer(&kernels.narrowSums))
	}
	return (*sumKernels[T])(unsafe.Pointer(&kernels.wideSums))
}

// SumAlongRows gives each cell of some rows the number of set cells up to and including it. Each row is bytes long.
func SumAlongRows[T Sum](sums []T, stride int, cells []uint8, cellStride, bytes, rows int) {
	sums, cells = sums[:(rows-1)*stride+8*bytes], cells[:(rows-1)*cellStride+bytes]
	sumsOf[T]().alongRows(sums, stride, cells, cellStride, bytes, rows)
}

// SumAreas takes the running sums along some rows of cells, and then down the columns. It starts from the first row of
// sums, and writes the later ones. Stride must be a multiple of SumsInVector, and each row is read that far.
func SumAreas[T Sum](sums []T, stride int, cells []uint8, cellStride, bytes, rows int) {
	sums = sums[:(rows+1)*stride]
	if areas := sumsOf[T]().areas; areas != nil {
		areas(sums, stride, cells[:(rows-1)*cellStride+stride/8], cellStride, rows)
		return
	}
	SumAlongRows(sums[stride:], stride, cells, cellStride, bytes, rows)
	Accumulate(sums, stride)
}

// Accumulate adds to each sum, in order, the one at some distance before it. The distance
// must be at least SumsInVector, and len(sums) − distance a multiple of SumsInVector.
func Accumulate[T Sum](sums []T, distance int) { sumsOf[T]().accumulate(sums, distance) }

// Weigh fills rows of Side counts by adding up terms. The first count's offsets are from the sum at origin.
// With sums of one byte, each weight must be 1 or −1.
func Weigh[T Sum](counts, sums []T, origin, stride int, terms []Term) {
	if len(terms) == 0 {
		clear(counts)
		return
	}
	// The terms are in order, so these are the first and the last sum that is read.
	_ = sums[origin+int(terms[0].Offset)]
	_ = sums[origin+int(terms[len(terms)-1].Offset)+(len(counts)/Side-1)*stride+Side-1]
	sumsOf[T]().weigh(counts, sums, origin, stride, terms)
}

// Within sets a bit of some rows for each count that is from low to high.
func Within[T Sum](rows []uint64, counts []T, low, high int) {
	sumsOf[T]().within(rows, counts[:Side*len(rows)], T(low), T(high-low))
}

func alongRowsGo[T Sum](sums []T, stride int, cells []uint8, cellStride, bytes, rows int) {
	for y := range rows {
		var before T
		for i, eight := range cells[y*cellStride:][:bytes] {
			out := (*[8]T)(sums[y*stride+8*i:])
			for x, sum := range &byteSums[eight].upTo {
				out[x] = before + T(sum)
			}
			before = out[7]
		}
	}
}

// byteSums has, for eight cells, how many are set up to each, and how many in all. Assembly reads it too.
var byteSums = func() (table [256]struct{ upTo, all [8]uint16 }) {
	for cells := range table {
		entry := &table[cells]
		var sum uint16
		for x := range entry.upTo {
			sum += uint16(cells >> x & 1)
			entry.upTo[x] = sum
		}
		entry.all = [8]uint16{sum, sum, sum, sum, sum, sum, sum, sum}
	}
	return table
}()

func accumulateGo[T Sum](sums []T, distance int) {
	later := sums[distance:]
	for i := range later {
		later[i] += sums[i]
	}
}

func weighGo[T Sum](counts, sums []T, origin, stride int, terms []Term) {
	for y := range len(counts) / Side {
		for x := 0; x < Side; x += 4 {
			var a, b, c, d T
			for _, term := range terms {
				four, weight := (*[4]T)(sums[origin+y*stride+x+int(term.Offset):]), T(term.Weight)
				a += weight * four[0]
				b += weight * four[1]
				c += weight * four[2]
				d += weight * four[3]
			}
			*(*[4]T)(counts[y*Side+x:]) = [4]T{a, b, c, d}
		}
	}
}

func withinGo[T Sum](rows []uint64, counts []T, low, span T) {
	for y := range rows {
		var outside uint64
		for _, count := range (*[Side]T)(counts[y*Side:]) {
			outside = outside>>1 | (uint64(span)-uint64(count-low))&(1<<63)
		}
		rows[y] |= ^outside
	}
}
