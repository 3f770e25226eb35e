package hashlife

import (
	"cmp"
	"image"
	"math/big"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// fullShade is the node.shade of a full square. It is finer than a raster's, so
// that rounding up at every level adds little.
const fullShade = 1 << 15

// Draw fills a cleared raster whose top-left is the block (x, y). Its blocks are
// the tree's own squares, which may lie up to a block to the left and above.
func (t *Tree) Draw(out *raster.Raster, x, y *big.Int) {
	levels := bits.Len(uint(max(out.Width, out.Height, simd.Side)))
	x = t.scratch[4].Lsh(x, out.Shift)
	y = t.scratch[5].Lsh(y, out.Shift)
	q, dx, dy := t.coverUnlimited(x, y, int(out.Shift)+levels)
	left, top := -dx.Rsh(dx, out.Shift).Int64(), -dy.Rsh(dy, out.Shift).Int64()
	if t.drawing == nil {
		t.drawing = &drawing{store: t.store}
	}
	t.drawing.out = out
	clear(t.drawing.drawn[:])
	if out.HasStates() {
		clear(t.drawing.sampled[:])
	}
	t.drawing.drawQuarters(q, left, top, levels)
}

// A drawing has the raster that is being drawn, and the scratch memory for that.
type drawing struct {
	*store
	out     *raster.Raster
	cells   [logic.MaxPlanes]simd.Plane
	scratch raster.Scratch
	drawn   [2048]drawnNode // by ID
	sampled [2048]sampledNode
}

// A sampledNode has the state that a square shows in this raster.
type sampledNode struct {
	id    ID
	state uint8
}

// A drawnNode says where a node has been drawn whole in this raster.
type drawnNode struct {
	id ID
	at image.Point
}

// drawQuarters draws four squares, each of 2^levels blocks across.
func (d *drawing) drawQuarters(q quarters, left, top int64, levels int) {
	for i, id := range q {
		x, y := left+int64(i%2)<<levels, top+int64(i/2)<<levels
		switch {
		case id == 0 || !d.out.Overlaps(x, y, 1<<levels):
		case levels == 0:
			const perShade = fullShade / simd.Full
			d.out.Row(int(y))[x] = uint8((d.shade(id) + perShade - 1) / perShade)
			if d.out.HasStates() {
				d.out.States(int(y))[x] = d.sample(id)
			}
		default:
			d.drawNode(id, image.Pt(int(x), int(y)), levels)
		}
	}
}

// drawNode copies a node from where it has been drawn before, if it can. Most of a large pattern is such repeats.
func (d *drawing) drawNode(id ID, at image.Point, levels int) {
	const fewestLevels, mostLevels = 3, 6 // at other sizes, copying a sparse square costs more than drawing it
	side := 1 << levels
	isWhole := at.X >= 0 && at.Y >= 0 && at.X+side <= d.out.Width && at.Y+side <= d.out.Height
	if isWhole && fewestLevels <= levels && levels <= mostLevels {
		drawn := &d.drawn[int(id)%len(d.drawn)]
		if drawn.id == id {
			d.out.Copy(at, drawn.at, side)
			return
		}
		*drawn = drawnNode{id, at}
	}
	if levels+int(d.out.Shift) == tileLevel && d.out.Shift <= leafLevel {
		d.unpack(&d.scratch.Square, d.cells[:], id)
		d.out.Draw(at.X, at.Y, &d.rule.Encoding, &d.scratch)
	} else {
		d.drawQuarters(d.split(id), int64(at.X), int64(at.Y), levels-1)
	}
}

// sample returns the state of one cell of a square, which must not be empty.
func (d *drawing) sample(id ID) uint8 {
	known := &d.sampled[id%ID(len(d.sampled))]
	switch {
	case known.id == id:
	case id&leafBit != 0:
		*known = sampledNode{id, d.rule.States[d.firstCode(id)]}
	default:
		q := d.split(id)
		*known = sampledNode{id, d.sample(cmp.Or(q[:]...))}
	}
	return known.state
}

// firstCode returns the code of the first occupied cell of a leaf, which must not be empty.
func (s *store) firstCode(id ID) (code int) {
	occupied := s.occupied(id)
	y := slices.IndexFunc(occupied[:], func(row uint16) bool { return row != 0 })
	x := bits.TrailingZeros16(occupied[y])
	for p, plane := range s.leaf(id) {
		code |= int(plane[y]>>x&1) << p
	}
	return code
}

// shade returns how full a square is, and remembers it in the node.
func (s *store) shade(id ID) uint {
	if id&leafBit != 0 {
		return uint(s.leafPopulation(id)) * (fullShade / (simd.LeafSide * simd.LeafSide))
	}
	n := &s.nodes[id]
	if n.shade() == 0 && id != 0 {
		q := n.quarters
		n.setShade((s.shade(q[0]) + s.shade(q[1]) + s.shade(q[2]) + s.shade(q[3]) + 3) / 4)
	}
	return n.shade()
}
