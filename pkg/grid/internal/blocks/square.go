package blocks

import (
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A patch is 2×2 blocks. From the lowest bits, it has their numbers in reading order.
type patch uint64

func patchOf(nw, ne, sw, se blockID) patch {
	return patch(nw) | patch(ne)<<16 | patch(sw)<<32 | patch(se)<<48
}

func (p patch) block(i int) blockID { return blockID(p >> (16 * i)) }

// across returns the patch that lies half in one, and half in the one to its right.
func across(left, right patch) patch {
	const westBlocks = 0x0000ffff0000ffff
	return left>>16&westBlocks | right&westBlocks<<16
}

// down returns the patch that lies half in one, and half in the one below it.
func down(upper, lower patch) patch { return upper>>32 | lower<<32 }

// A square is 2×2 patches, which is the size of a leaf.
type square struct{ nw, ne, sw, se patch }

// middle returns the patch in the middle of the square.
func (s square) middle() patch { return down(across(s.nw, s.ne), across(s.sw, s.se)) }

// transposed exchanges the rows and columns of a 4×4 matrix of nibbles, in each 16 bits of four words.
// It turns four planes of a strip of four rows into the strip's four blocks, and back.
func transposed(a, b, c, d uint64) (_, _, _, _ uint64) {
	const nibbles, bytes = 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff
	ab, cd := (a>>4^b)&nibbles, (c>>4^d)&nibbles
	a, b, c, d = a^ab<<4, b^ab, c^cd<<4, d^cd
	ac, bd := (a>>8^c)&bytes, (b>>8^d)&bytes
	return a ^ ac<<8, b ^ bd<<8, c ^ ac, d ^ bd
}

// strips is a plane of a leaf, with a word for each four rows.
type strips = [4]uint64

// fourPlanes returns four planes of a leaf, starting at first. Spare stands in for any that the leaf lacks.
func fourPlanes(leaf []simd.Leaf, first int, spare *strips) (_, _, _, _ *strips) {
	plane := func(p int) *strips {
		if p < len(leaf) {
			return (*strips)(unsafe.Pointer(&leaf[p]))
		}
		return spare
	}
	return plane(first), plane(first + 1), plane(first + 2), plane(first + 3)
}

// cut finds the blocks of a leaf.
func (t *table) cut(leaf []simd.Leaf) square {
	var blocks [4][4]block
	var empty strips
	for word := range (len(leaf) + 3) / 4 {
		a, b, c, d := fourPlanes(leaf, 4*word, &empty)
		for y := range blocks {
			row := &blocks[y]
			row[0][word], row[1][word], row[2][word], row[3][word] = transposed(a[y], b[y], c[y], d[y])
		}
	}
	at := func(x, y int) patch {
		return patchOf(t.idOf(blocks[y][x]), t.idOf(blocks[y][x+1]), t.idOf(blocks[y+1][x]), t.idOf(blocks[y+1][x+1]))
	}
	return square{at(0, 0), at(2, 0), at(0, 2), at(2, 2)}
}

// join writes the cells of a square to the planes of a leaf.
func (t *table) join(leaf []simd.Leaf, s square) {
	rows := [4][2]patch{{s.nw, s.ne}, {s.nw >> 32, s.ne >> 32}, {s.sw, s.se}, {s.sw >> 32, s.se >> 32}}
	var unwanted strips
	for word := range (len(leaf) + 3) / 4 {
		a, b, c, d := fourPlanes(leaf, 4*word, &unwanted)
		at := func(p patch, i int) uint64 { return t.blocks[p.block(i)][word&1] }
		for y, row := range &rows {
			a[y], b[y], c[y], d[y] = transposed(at(row[0], 0), at(row[0], 1), at(row[1], 0), at(row[1], 1))
		}
	}
}
