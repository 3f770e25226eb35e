package simd

import (
	"encoding/binary"
	"math/bits"
)

// byteStride is the distance between the rows of cellBytes.
const byteStride = 2 * Side

// cellBytes has a byte for each cell of a tile, and for the halo around it.
type cellBytes [byteStride * (Side + 3)]uint8

// byteAt returns the place of a cell in cellBytes. X and y are from −1 to Side.
func byteAt(x, y int) int { return (y+1)*byteStride + Side + x }

// unpackGo writes the codes of the cells in some rows. Out starts at the cell (0, 0).
func unpackGo(out []uint8, t *Tile, phase, planes int, rows uint64) {
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows)
		var codes [Side / 8]uint64
		for p := range planes {
			for i, row := 0, t.Plane(p, phase)[y]; row != 0; i, row = i+1, row>>8 {
				codes[i] |= spread[uint8(row)] << p
			}
		}
		for i, eight := range codes {
			binary.LittleEndian.PutUint64(out[y*byteStride+8*i:], eight)
		}
	}
}

// packGo writes some rows of a tile's planes from the codes of their cells. Codes starts at the cell (0, 0).
func packGo(codes []uint8, t *Tile, phase, planes int, rows uint64) {
	// Multiplying by this brings the lowest bits of eight bytes together in the highest byte.
	const lowestBits, gatherer = 0x0101010101010101, 0x0102040810204080
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows)
		var words [8]uint64
		for x := 0; x < Side; x += 8 {
			eight := binary.LittleEndian.Uint64(codes[y*byteStride+x:])
			for p := 0; eight != 0 && p < planes; p++ {
				words[p] |= (eight >> p & lowestBits) * gatherer >> 56 << x
			}
		}
		for p := range planes {
			t.Plane(p, phase)[y] = words[p]
		}
	}
}
