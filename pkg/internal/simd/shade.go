package simd

import (
	"encoding/binary"
	"math/bits"
)

// Full is the shade of a block in which every cell is set. Shades are rounded
// up, so only an empty block has shade 0.
const Full = 64

// Shade writes a byte for each block of 2^shift × 2^shift cells of a plane: the
// cell itself if shift is 0, and otherwise the block's shade. Shift is at most 6.
func Shade(out []uint8, stride int, plane *Plane, shift uint) {
	if shift >= CountsShift {
		counts := CountsOf(plane)
		counts.Shade(out, stride, shift)
		return
	}
	side := Side >> shift
	kernels.shade[shift](out[:(side-1)*stride+side], stride, plane)
}

// shaders has the kernel of Shade for each shift.
type shaders [CountsShift]func(out []uint8, stride int, plane *Plane)

// spread has, for eight cells, a byte of 0 or 1 for each.
var spread = func() (table [256]uint64) {
	for cells := range table {
		for i := range 8 {
			table[cells] |= uint64(cells>>i&1) << (8 * i)
		}
	}
	return table
}()

const (
	everyBit    = 0x5555555555555555
	everyPair   = 0x3333333333333333
	everyNibble = 0x0f0f0f0f0f0f0f0f
)

// nibbleCounts counts the set bits in each four bits of a word.
func nibbleCounts(row uint64) uint64 {
	pairs := row - row>>1&everyBit
	return pairs&everyPair + pairs>>2&everyPair
}

// widen moves four bytes to every other byte of a word.
func widen(word uint32) uint64 {
	wide := (uint64(word) | uint64(word)<<16) & 0x0000ffff0000ffff
	return (wide | wide<<8) & 0x00ff00ff00ff00ff
}

// pairShades has, for eight cells of a row, what they add to four 2×2 blocks.
var pairShades = func() (table [256]uint32) {
	for cells := range table {
		for i := range 4 {
			table[cells] |= uint32(bits.OnesCount(uint(cells>>(2*i)&3))) * Full / 4 << (8 * i)
		}
	}
	return table
}()

func spreadGo(out []uint8, stride int, plane *Plane) {
	for y, row := range plane {
		for x := 0; x < Side; x += 8 {
			binary.LittleEndian.PutUint64(out[y*stride+x:], spread[uint8(row>>x)])
		}
	}
}

func shadeTwosGo(out []uint8, stride int, plane *Plane) {
	for y := range Side / 2 {
		line, upper, lower := out[y*stride:], plane[2*y], plane[2*y+1]
		for x := 0; x < Side; x += 8 {
			binary.LittleEndian.PutUint32(line[x/2:], pairShades[uint8(upper>>x)]+pairShades[uint8(lower>>x)])
		}
	}
}

func shadeFoursGo(out []uint8, stride int, plane *Plane) {
	for y := range Side / 4 {
		a := nibbleCounts(plane[4*y]) + nibbleCounts(plane[4*y+1])
		b := nibbleCounts(plane[4*y+2]) + nibbleCounts(plane[4*y+3])
		even := (a&everyNibble + b&everyNibble) * 4
		odd := (a>>4&everyNibble + b>>4&everyNibble) * 4
		binary.LittleEndian.PutUint64(out[y*stride:], widen(uint32(even))|widen(uint32(odd))<<8)
		binary.LittleEndian.PutUint64(out[y*stride+8:], widen(uint32(even>>32))|widen(uint32(odd>>32))<<8)
	}
}

func countEightsGo(out []uint8, stride int, plane *Plane) {
	for y := range Side / 8 {
		binary.LittleEndian.PutUint64(out[y*stride:], countBytes(plane[8*y:][:8]))
	}
}

// countBytes counts the cells in each byte of up to eight rows.
func countBytes(rows []uint64) (sum uint64) {
	for y := 0; y+1 < len(rows); y += 2 {
		nibbles := nibbleCounts(rows[y]) + nibbleCounts(rows[y+1])
		sum += nibbles&everyNibble + nibbles>>4&everyNibble
	}
	return sum
}
