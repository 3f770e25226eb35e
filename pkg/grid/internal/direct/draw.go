package direct

import (
	"math"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A drawJob draws the tiles into a raster whose top-left is block (x, y).
type drawJob struct {
	*World
	out  *raster.Raster
	x, y int64
}

// Draw fills a cleared raster whose top-left is the block (left, top). It visits either the
// tiles in view or all the tiles, whichever are fewer.
func (w *World) Draw(out *raster.Raster, left, top *big.Int) {
	if max(left.BitLen(), top.BitLen()) > 62-int(min(out.Shift, sideBits)) {
		return // no tile is that far out
	}
	x, y := left.Int64(), top.Int64()
	w.makeRoomForCounts()
	w.counts.wanted = out.Shift >= simd.CountsShift
	w.drawing = drawJob{w, out, x, y}
	j := &w.drawing
	if out.Shift > sideBits {
		j.drawFarAway()
		return
	}
	first := keyAt(x<<out.Shift, y<<out.Shift)
	across, down := int64(out.Width<<out.Shift/side+1), int64(out.Height<<out.Shift/side+1)
	inView := keyRange{first, key{first.x + across, first.y + down}}
	const lookUpCost = 4 // finding a tile takes about as long as passing over so many
	if inView.count()*lookUpCost >= int64(len(w.tiles)) {
		w.pool.run(j, (len(w.tiles)+tilesPerDrawing-1)/tilesPerDrawing)
		return
	}
	for k := range inView.all() {
		if t := w.find(k); t != w.missing {
			j.draw(0, t)
		}
	}
}

// tilesPerDrawing is how many tiles a thread draws at a time.
const tilesPerDrawing = 2048

func (j *drawJob) do(thread, part int) {
	for _, t := range j.tiles[part*tilesPerDrawing : min((part+1)*tilesPerDrawing, len(j.tiles))] {
		j.draw(thread, t)
	}
}

func (j *drawJob) draw(thread int, t *simd.Tile) {
	blocks := int64(side >> j.out.Shift)
	x, y := t.X*blocks-j.x, t.Y*blocks-j.y
	scratch := &j.worker(thread).drawing
	switch {
	case !j.out.Overlaps(x, y, blocks):
	case j.out.Shift >= simd.CountsShift:
		counts := j.countsOf(t, &scratch.Occupied)
		j.out.DrawCounts(int(x), int(y), &counts)
		if j.out.HasStates() {
			j.show(&scratch.Square, t)
			j.out.DrawStates(int(x), int(y), &j.rule.Encoding, &scratch.Square)
		}
	default:
		j.show(&scratch.Square, t)
		j.out.Draw(int(x), int(y), &j.rule.Encoding, scratch)
	}
}

// drawFarAway adds up the tiles when a block holds several.
func (j *drawJob) drawFarAway() {
	out := j.out
	if len(j.shades) < out.Width*out.Height {
		j.shades = make([]float32, out.Width*out.Height)
	}
	perCell := float32(math.Ldexp(simd.Full, -2*int(min(out.Shift, 60))))
	each := func(visit func(t *simd.Tile, x, y int)) {
		for _, t := range j.tiles {
			if x, y := t.X>>(out.Shift-sideBits)-j.x, t.Y>>(out.Shift-sideBits)-j.y; out.Overlaps(x, y, 1) {
				visit(t, int(x), int(y))
			}
		}
	}
	square := &j.worker(0).drawing.Square
	each(func(t *simd.Tile, x, y int) {
		shade := &j.shades[y*out.Width+x]
		*shade += perCell * float32(j.populationOf(t))
		out.Row(y)[x] = uint8(min(math.Ceil(float64(*shade)), simd.Full))
		if out.HasStates() && out.States(y)[x] == 0 {
			j.show(square, t)
			out.States(y)[x] = j.rule.States[square.Sample(0, 0, side)]
		}
	})
	each(func(_ *simd.Tile, x, y int) { j.shades[y*out.Width+x] = 0 })
}
