package render

import (
	"math"
	"math/big"
)

// An axis maps the pixels across or down a canvas to the blocks of a snapshot,
// which may have been taken for another camera.
type axis struct {
	// shows has, for each pixel, the index of its block, or one of the kinds below
	// added to the number of blocks.
	shows []int32
	// The pixels in the range [from, to) show consecutive blocks, at one a pixel.
	from, to int
	layout
	scratch [2]big.Int
}

// A layout is all that an axis depends on. Its distances are in pixels.
type layout struct {
	pixels, gap        int
	start, size        float64 // where the snapshot's first block is, and how large each is
	blocks             int32
	boardFrom, boardTo int // the board's first pixel, and the one after its last
}

// What a pixel shows if not a block. Where two axes differ, the later kind wins.
const (
	unknown = iota // on the board, but not in the snapshot
	gap
	boardEdge
	outside
	kinds
)

// An axisInput describes a camera, a snapshot and a board along one axis.
type axisInput struct {
	corner, first  *big.Int // the camera's corner, and the snapshot's first block
	blockPixels    float64
	pixels, blocks int
	board          int64
}

// measure fits the axis to a camera, and to a snapshot whose blocks are 2^shift cells across.
func (a *axis) measure(camera Camera, shift uint, gapPixels int, in axisInput) {
	now := layout{pixels: in.pixels, gap: gapPixels, blocks: int32(in.blocks), boardTo: in.pixels}
	now.start = in.blockPixels * camera.blocksTo(&a.scratch[0], in.corner, in.first, shift)
	now.size = math.Ldexp(in.blockPixels, min(max(int(shift)-int(camera.shift), -24), 24))
	if in.board != 0 {
		pixelOf := func(cell int64) int {
			return pixelAt(in.blockPixels * camera.blocksTo(&a.scratch[0], in.corner, a.scratch[1].SetInt64(cell), 0))
		}
		now.boardFrom = pixelOf(-(in.board / 2))
		now.boardTo = max(pixelOf(in.board-in.board/2), now.boardFrom+1)
	}
	if now == a.layout {
		return
	}
	a.layout = now
	a.shows = a.shows[:0]
	a.from, a.to = 0, 0
	for pixel := range a.pixels {
		shows := a.shownAt(pixel)
		a.shows = append(a.shows, shows)
		if a.size == 1 && shows < a.blocks {
			if a.to == 0 {
				a.from = pixel
			}
			a.to = pixel + 1
		}
	}
}

func (l *layout) shownAt(pixel int) int32 {
	block := math.Floor((float64(pixel) + 0.5 - l.start) / l.size)
	switch {
	case pixel == l.boardFrom-1 || pixel == l.boardTo:
		return l.blocks + boardEdge
	case pixel < l.boardFrom || pixel > l.boardTo:
		return l.blocks + outside
	case l.gap > 0 && pixel < l.firstPixel(block):
		return l.blocks + gap
	case block < 0 || block >= float64(l.blocks):
		return l.blocks + unknown
	}
	return int32(block)
}

// firstPixel returns where a block starts, after its gap.
func (l *layout) firstPixel(block float64) int { return pixelAt(l.start+block*l.size) + l.gap }
