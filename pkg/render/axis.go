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
	shows  []int32
	blocks int32
	// The pixels in the range [from, to) show consecutive blocks, at one a pixel.
	from, to int
	layout   layout
	scratch  [2]big.Int
}

// A layout is all that an axis depends on.
type layout struct {
	camera              Camera
	start, size         float64
	pixels, blocks, gap int
	board               int64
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
	camera      Camera
	corner      *big.Int
	pixels      int
	blockPixels float64
	first       *big.Int // the snapshot's first block
	blocks      int
	shift       uint
	board       int64
	gap         int
}

func (a *axis) measure(r *axisInput) {
	start := r.blockPixels * r.camera.blocksTo(&a.scratch[0], r.corner, r.first, r.shift)
	size := math.Ldexp(r.blockPixels, min(max(int(r.shift)-int(r.camera.shift), -24), 24))
	now := layout{r.camera, start, size, r.pixels, r.blocks, r.gap, r.board}
	if now == a.layout {
		return
	}
	a.layout = now
	a.blocks = int32(r.blocks)
	a.shows = append(a.shows[:0], make([]int32, r.pixels)...)
	for pixel := range a.shows {
		switch block := math.Floor((float64(pixel) + 0.5 - start) / size); {
		case r.gap > 0 && pixel < pixelAt(start+block*size)+r.gap:
			a.shows[pixel] = a.blocks + gap
		case block < 0 || block >= float64(r.blocks):
			a.shows[pixel] = a.blocks + unknown
		default:
			a.shows[pixel] = int32(block)
		}
	}
	if r.board != 0 {
		a.markBoard(r)
	}

	a.from, a.to = 0, 0
	if size == 1 {
		for a.from < r.pixels && a.shows[a.from] >= a.blocks {
			a.from++
		}
		for a.to = a.from; a.to < r.pixels && a.shows[a.to] < a.blocks; {
			a.to++
		}
	}
}

func (a *axis) markBoard(r *axisInput) {
	pixelOf := func(cell int64) int {
		return pixelAt(r.blockPixels * r.camera.blocksTo(&a.scratch[0], r.corner, a.scratch[1].SetInt64(cell), 0))
	}
	from := pixelOf(-(r.board / 2))
	to := max(pixelOf(r.board-r.board/2), from+1)
	for pixel := range a.shows {
		if pixel == from-1 || pixel == to {
			a.shows[pixel] = a.blocks + boardEdge
		} else if pixel < from || pixel > to {
			a.shows[pixel] = a.blocks + outside
		}
	}
}
