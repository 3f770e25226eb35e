package simd

import (
	"encoding/binary"
	"image"
)

// CountsShift is the logarithm of the side of the blocks that Counts counts.
const CountsShift = 4

// Counts has the population of each 16×16 block of a plane: a word for each row of blocks, with 16 bits for each.
type Counts [Side >> CountsShift]uint64

const everyCount = 0x0001000100010001

// CountsOf counts the set cells in each block of a plane.
func CountsOf(plane *Plane) Counts { return kernels.count(plane) }

func countGo(plane *Plane) (counts Counts) {
	const lowBytes = 0xff * everyCount
	for band := range counts {
		rows := plane[band<<CountsShift:]
		bytes := countBytes(rows[:8]) + countBytes(rows[8:16])
		counts[band] = bytes&lowBytes + bytes>>8&lowBytes
	}
	return counts
}

// Total returns the population of the whole plane.
func (c *Counts) Total() int { return int((c[0] + c[1] + c[2] + c[3]) * everyCount >> 48) }

// Within returns the population of a rectangle of blocks, which may reach outside the plane.
func (c *Counts) Within(blocks image.Rectangle) int {
	blocks = blocks.Intersect(image.Rect(0, 0, len(c), len(c)))
	var sums uint64
	for _, row := range c[blocks.Min.Y:blocks.Max.Y] {
		sums += row
	}
	sums = sums >> (16 * blocks.Min.X) & (1<<(16*blocks.Dx()) - 1)
	return int(sums * everyCount >> 48)
}

// Shade writes the shade of each block of 2^shift × 2^shift cells. Shift must be from CountsShift to 6.
func (c *Counts) Shade(out []uint8, stride int, shift uint) {
	shade := func(population uint64) uint8 { return uint8((population*Full + 1<<(2*shift) - 1) >> (2 * shift)) }
	switch shift {
	case CountsShift:
		for y, row := range c {
			row = (row + 3*everyCount) >> 2 & (0xff * everyCount)
			row |= row >> 8
			binary.LittleEndian.PutUint32(out[y*stride:], uint32(row&0xffff|row>>32<<16))
		}
	case CountsShift + 1:
		for y := range 2 {
			row := c[2*y] + c[2*y+1]
			row += row >> 16
			out[y*stride] = shade(row & 0xffff)
			out[y*stride+1] = shade(row >> 32 & 0xffff)
		}
	default:
		out[0] = shade(uint64(c.Total()))
	}
}
