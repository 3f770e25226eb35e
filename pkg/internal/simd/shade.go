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
	side := Side >> shift
	shade(out[:(side-1)*stride+side], stride, plane, shift)
}

// Spread returns a byte, 0 or 1, for each bit.
func Spread(cells uint8) uint64 { return spread[cells] }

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

// pairCounts and nibbleCounts count the set bits in each field of a word.
func pairCounts(row uint64) uint64 { return row - row>>1&everyBit }

func nibbleCounts(row uint64) uint64 {
	pairs := pairCounts(row)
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

func shadeGo(out []uint8, stride int, plane *Plane, shift uint) {
	put := binary.LittleEndian
	for y := range Side >> shift {
		line, rows := out[y*stride:], plane[y<<shift:(y+1)<<shift]
		switch shift {
		case 0:
			for x := 0; x < Side; x += 8 {
				put.PutUint64(line[x:], spread[uint8(rows[0]>>x)])
			}
		case 1:
			for x := 0; x < Side; x += 8 {
				put.PutUint32(line[x/2:], pairShades[uint8(rows[0]>>x)]+pairShades[uint8(rows[1]>>x)])
			}
		case 2:
			a, b := nibbleCounts(rows[0])+nibbleCounts(rows[1]), nibbleCounts(rows[2])+nibbleCounts(rows[3])
			even, odd := (a&everyNibble+b&everyNibble)*4, (a>>4&everyNibble+b>>4&everyNibble)*4
			put.PutUint64(line, widen(uint32(even))|widen(uint32(odd))<<8)
			put.PutUint64(line[8:], widen(uint32(even>>32))|widen(uint32(odd>>32))<<8)
		default:
			shadeLargeBlocks(line, rows, shift)
		}
	}
}

// shadeLargeBlocks counts 8×8 blocks in the bytes of a word, and adds those up.
func shadeLargeBlocks(line []uint8, rows []uint64, shift uint) {
	var counts [8]int
	for ; len(rows) >= 8; rows = rows[8:] {
		var sum uint64
		for y := 0; y < 8; y += 2 {
			nibbles := nibbleCounts(rows[y]) + nibbleCounts(rows[y+1])
			sum += nibbles&everyNibble + nibbles>>4&everyNibble
		}
		for i := range counts {
			counts[i>>(shift-3)] += int(uint8(sum >> (8 * i)))
		}
	}
	for x, count := range counts[:Side>>shift] {
		line[x] = uint8((count*Full + 1<<(2*shift) - 1) >> (2 * shift))
	}
}

func shade(out []uint8, stride int, plane *Plane, shift uint) { shadeGo(out, stride, plane, shift) }
