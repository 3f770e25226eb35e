package render

import (
	"math"
	"math/big"
	"math/bits"
)

// An axis maps the pixels across or down a canvas to the blocks of a snapshot,
// which may have been taken for another camera.
type axis struct {
	// shows has, for each pixel, the index of its block, or one of the kinds below
	// added to the number of blocks.
	shows []int32
	// weights has each pixel's share of the block after that one, out of 256. They are 0 unless the axis is blended.
	weights []uint8
	// depths has each pixel's depth in a cell's rounded corners. fades has, for a line of each depth,
	// the background's share of each pixel.
	depths []uint8
	fades  [largestRadius + 1][]uint8
	// inSmall has each pixel's place in a small picture that holds the blocks and the kinds once for each depth.
	inSmall []int32
	// If blocks are blended or take one pixel each, the pixels in the range [from, to) are those that show them.
	from, to int
	layout
	scratch [2]big.Int
}

// A layout is all that an axis depends on. Its distances are in pixels.
type layout struct {
	pixels int
	finish
	start, size        float64 // where the snapshot's first block is, and how large each is
	blocks             int32
	pastBold           int // how many blocks the first is past a bold grid line
	boardFrom, boardTo int // the board's first pixel, and the one after its last
}

// A finish is the pixels that are left free before each cell, and the radius of its corners.
type finish struct{ gap, radius int }

// What a pixel shows if not a block. Where two axes differ, the later kind wins.
const (
	unknown = iota // on the board, but not in the snapshot
	gap
	boldGap
	boardEdge
	outside
	kinds
)

// boldEvery is how many cells it is from one bold grid line to the next. One of them passes through the origin.
const boldEvery = 10

// An axisInput describes a camera, a snapshot and a board along one axis.
type axisInput struct {
	corner, first  *big.Int // the camera's corner, and the snapshot's first block
	blockPixels    float64
	pixels, blocks int
	board          int64
}

// measure fits the axis to a camera, and to a snapshot whose blocks are 2^shift cells across.
func (a *axis) measure(camera Camera, shift uint, f finish, in axisInput) {
	now := layout{pixels: in.pixels, finish: f, blocks: int32(in.blocks), boardTo: in.pixels}
	now.start = in.blockPixels * camera.blocksTo(&a.scratch[0], in.corner, in.first, shift)
	now.size = math.Ldexp(in.blockPixels, min(max(int(shift)-int(camera.shift), -24), 24))
	now.pastBold = remainder(in.first, boldEvery)
	if in.board != 0 {
		pixelOf := func(cell int64) int {
			return pixelAt(in.blockPixels * camera.blocksTo(&a.scratch[0], in.corner, a.scratch[1].SetInt64(cell), 0))
		}
		now.boardFrom = pixelOf(-(in.board / 2))
		now.boardTo = max(pixelOf(in.board-in.board/2), now.boardFrom+1)
	}
	if now != a.layout {
		a.layout = now
		a.mapPixels()
	}
}

// remainder returns what is left of n after a multiple of a divisor, with n's sign. Unlike big.Int, it never allocates.
func remainder(n *big.Int, divisor uint) int {
	var left uint
	for i := len(n.Bits()) - 1; i >= 0; i-- {
		left = bits.Rem(left, uint(n.Bits()[i]), divisor)
	}
	return n.Sign() * int(left)
}

// mapPixels works out what each pixel shows.
func (a *axis) mapPixels() {
	a.shows, a.inSmall = resized(a.shows, a.pixels), resized(a.inSmall, a.pixels)
	a.weights, a.depths = resized(a.weights, a.pixels), resized(a.depths, a.pixels)
	a.from, a.to = 0, 0
	for pixel := range a.pixels {
		shows := a.shownAt(pixel)
		var weight, depth uint8
		switch {
		case shows >= a.blocks:
		case a.size == 1 || a.isBlended():
			if a.to == 0 {
				a.from = pixel
			}
			a.to = pixel + 1
			shows, weight = a.blendAt(pixel, shows)
		case a.radius > 0:
			depth = a.depthAt(pixel, float64(shows))
		}
		a.shows[pixel], a.weights[pixel], a.depths[pixel] = shows, weight, depth
		a.inSmall[pixel] = shows + int32(depth)*int32(a.pitch())
	}
	a.mapFades()
}

// mostOf returns what most of a pixel shows.
func (a *axis) mostOf(pixel int) int32 { return a.shows[pixel] + int32(a.weights[pixel]/128) }

// pitch returns how many different things a pixel may show.
func (l *layout) pitch() int { return int(l.blocks) + kinds }

// isBlended reports whether a pixel mixes the blocks that it lies across. Small blocks that are not a whole number of
// pixels would otherwise look uneven.
func (l *layout) isBlended() bool {
	return l.gap == 0 && 1 < l.size && l.size < SmallestGapped && l.size != math.Floor(l.size)
}

func (l *layout) shownAt(pixel int) int32 {
	block := math.Floor((float64(pixel) + 0.5 - l.start) / l.size)
	isGap := l.gap > 0 && pixel < l.firstPixel(block)
	switch {
	case pixel == l.boardFrom-1 || pixel == l.boardTo:
		return l.blocks + boardEdge
	case pixel < l.boardFrom || pixel > l.boardTo:
		return l.blocks + outside
	case isGap && (int64(block)+int64(l.pastBold))%boldEvery == 0:
		return l.blocks + boldGap
	case isGap:
		return l.blocks + gap
	case block < 0 || block >= float64(l.blocks):
		return l.blocks + unknown
	}
	return int32(block)
}

// blendAt returns the first block that a pixel lies across, and its share of the next. Middle is the one at its middle.
func (l *layout) blendAt(pixel int, middle int32) (first int32, weight uint8) {
	block := math.Floor((float64(pixel) - l.start) / l.size)
	if !l.isBlended() || block < 0 || block+1 >= float64(l.blocks) {
		return middle, 0
	}
	beyond := float64(pixel+1) - (l.start + (block+1)*l.size)
	return int32(block), uint8(min(max(256*beyond, 0), 255))
}

// depthAt returns a pixel's depth in the corners of its block: the radius at each edge, and 0 in the middle.
func (l *layout) depthAt(pixel int, block float64) uint8 {
	lastPixel := l.firstPixel(block+1) - l.gap - 1
	fromEdge := max(min(pixel-l.firstPixel(block), lastPixel-pixel), 0)
	return uint8(max(l.radius-fromEdge, 0))
}

// firstPixel returns where a block starts, after its gap.
func (l *layout) firstPixel(block float64) int { return pixelAt(l.start+block*l.size) + l.gap }
