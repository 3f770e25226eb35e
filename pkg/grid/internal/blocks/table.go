package blocks

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

const blockSide = 4

// A block is 4×4 cells. Each word has four planes, and each 16 bits of it a row: four bits for each plane.
type block [2]uint64

// A blockID is the number of a block. The empty block has the number 0.
type blockID = uint16

const (
	mostBlocks = 1 << 16
	slotBits   = 18
)

// A table gives each distinct block a number.
type table struct {
	blocks [mostBlocks]block
	cells  [mostBlocks][blockSide][blockSide]uint8 // the same blocks, with a byte for each cell
	slots  [1 << slotBits]blockID
	count  int
	isFull bool // some block has been given a wrong number
}

// mixers are the multipliers of the hashes.
var mixers = [4]uint64{0x9e3779b97f4a7c15, 0xd6e8feb86659fd93, 0xa0761d6478bd642f, 0xe7037ed1a0b428db}

func (t *table) idOf(b block) blockID {
	slot := (b[0]*mixers[0] + b[1]*mixers[1]) >> (64 - slotBits)
	for ; t.blocks[t.slots[slot]] != b; slot = (slot + 1) % uint64(len(t.slots)) {
		if t.slots[slot] == 0 {
			t.slots[slot] = t.add(b)
			break
		}
	}
	return t.slots[slot]
}

func (t *table) add(b block) blockID {
	if t.count == mostBlocks-1 {
		t.isFull = true
		return 0
	}
	t.count++
	id := blockID(t.count)
	t.blocks[id] = b
	t.cells[id] = [blockSide][blockSide]uint8{}
	for word, cells := range b {
		for ; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros64(cells)
			t.cells[id][bit/16][bit%4] |= 1 << (4*word + bit/4%4)
		}
	}
	return id
}

func (t *table) reset() {
	t.count = 0
	t.isFull = false
	clear(t.slots[:])
}

// cellBits has, for each state, a block that has only that state in its top-left cell.
var cellBits = func() (bitsOf [256]block) {
	for state := range bitsOf {
		for p := range 8 {
			bitsOf[state][p/4] |= uint64(state>>p&1) << (p % 4 * 4)
		}
	}
	return bitsOf
}()

// middleOf returns the block in the middle of some cells.
func middleOf(cells *simd.Patch) block {
	var low, high uint64
	for y := blockSide - 1; y >= 0; y-- {
		row := cells[(y+2)*simd.PatchSide+2:][:blockSide]
		a, b, c, d := &cellBits[row[0]], &cellBits[row[1]], &cellBits[row[2]], &cellBits[row[3]]
		low = low<<16 | a[0] | b[0]<<1 | c[0]<<2 | d[0]<<3
		high = high<<16 | a[1] | b[1]<<1 | c[1]<<2 | d[1]<<3
	}
	return block{low, high}
}

// unpack writes the cells of a patch.
func (t *table) unpack(cells *simd.Patch, p patch) {
	for i := range 4 {
		corner := cells[i/2*blockSide*simd.PatchSide+i%2*blockSide:]
		for y, row := range &t.cells[p.block(i)] {
			*(*[blockSide]uint8)(corner[y*simd.PatchSide:]) = row
		}
	}
}
