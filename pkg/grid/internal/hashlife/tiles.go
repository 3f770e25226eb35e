package hashlife

import (
	"iter"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// Load replaces the pattern by cells from another engine.
func (t *Tree) Load(part engine.Part) error {
	return t.edit(func() { t.load(part) })
}

func (t *Tree) load(part engine.Part) {
	if from, isTree := Of(part.From); isTree {
		t.loadTree(from, part)
		return
	}
	rows, err := part.Rows(t.planes)
	if err != nil {
		panic(abandon{err})
	}
	t.loadRows(rows)
}

// loadRows replaces the pattern by squares whose corners are multiples of 64.
func (t *Tree) loadRows(rows iter.Seq[[]raster.Square]) {
	type place struct{ x, y int64 }
	parents := map[place]quarters{}
	addToParent := func(at place, id ID) {
		q := parents[place{at.x >> 1, at.y >> 1}]
		q[at.y&1<<1|at.x&1] = id
		parents[place{at.x >> 1, at.y >> 1}] = q
	}
	for row := range rows {
		for i := range row {
			if id := t.pack(&row[i], 0, 0, tileLevel); id != 0 {
				addToParent(place{row[i].X >> tileLevel, row[i].Y >> tileLevel}, id)
			}
		}
	}
	// Join level by level, until only the four squares around the origin are left.
	for level := tileLevel + 1; ; level++ {
		var root quarters
		squares := parents
		central := 0
		parents = make(map[place]quarters, len(squares)/2)
		for at, q := range squares {
			id := t.join(q)
			addToParent(at, id)
			if x, y := uint64(at.x+1), uint64(at.y+1); x|y <= 1 {
				root[2*y+x] = id
				central++
			}
		}
		if central == len(squares) {
			t.root = t.join(root)
			t.level = level + 1
			t.x.SetInt64(0)
			t.y.SetInt64(0)
			return
		}
	}
}

// pack returns the node for the part of a square at (x, y).
func (s *store) pack(square *raster.Square, x, y, level int) ID {
	if level > leafLevel {
		var q quarters
		for i := range q {
			q[i] = s.pack(square, x+i%2<<(level-1), y+i/2<<(level-1), level-1)
		}
		return s.join(q)
	}
	leaf := s.fresh[:s.planes]
	for p := range leaf {
		for i, row := range square.Planes[p][y : y+simd.LeafSide] {
			leaf[p][i] = uint16(row >> (x & 63))
		}
	}
	return s.intern(leaf)
}

// unpack writes a node of tileLevel to planes, and makes a square of them.
func (s *store) unpack(square *raster.Square, planes []simd.Plane, id ID) {
	var leaves [4][4]ID
	for i, half := range s.split(id) {
		for j, leaf := range s.split(half) {
			leaves[i&2|j>>1][i&1<<1|j&1] = leaf
		}
	}
	for p := range s.planes {
		square.Planes[p] = &planes[p]
		for band, ids := range leaves {
			a := &s.leaf(ids[0])[p]
			b := &s.leaf(ids[1])[p]
			c := &s.leaf(ids[2])[p]
			d := &s.leaf(ids[3])[p]
			rows := (*[simd.LeafSide]uint64)(planes[p][band*simd.LeafSide:])
			for y := range rows {
				rows[y] = uint64(a[y]) | uint64(b[y])<<16 | uint64(c[y])<<32 | uint64(d[y])<<48
			}
		}
	}
}

// A placed is a square with the column of its left edge.
type placed struct {
	x  int64
	id ID
}

// Rows yields all the squares that are not empty. It holds only one row at a time.
func (t *Tree) Rows(edge.Limits) (iter.Seq[[]raster.Square], error) {
	if bounds, alive := t.Bounds(); alive && !bounds.InReach() {
		return nil, engine.ErrReach
	}
	return func(yield func([]raster.Square) bool) {
		var (
			squares []raster.Square
			planes  []simd.Plane
			walk    func(band []placed, y int64, level int) bool
		)
		walk = func(band []placed, y int64, level int) bool {
			if len(band) == 0 {
				return true
			}
			if level == tileLevel {
				planes = slices.Grow(planes[:0], len(band)*t.planes)[:len(band)*t.planes]
				squares = slices.Grow(squares[:0], len(band))[:len(band)]
				for i, square := range band {
					squares[i].X, squares[i].Y = square.x, y
					t.unpack(&squares[i], planes[i*t.planes:], square.id)
				}
				return yield(squares)
			}
			half := int64(1) << (level - 1)
			return walk(t.halfBand(band, 0, half), y, level-1) && walk(t.halfBand(band, 2, half), y+half, level-1)
		}

		// Sums may wrap around on the way down; those of live squares end up right.
		const level = 62
		corner := big.NewInt(-1 << (level - 1))
		q, dx, dy := t.coverUnlimited(corner, corner, level)
		x, y := corner.Int64()-dx.Int64(), corner.Int64()-dy.Int64()
		if walk([]placed{{x, q[0]}, {x + 1<<level, q[1]}}, y, level) {
			walk([]placed{{x, q[2]}, {x + 1<<level, q[3]}}, y+1<<level, level)
		}
	}, nil
}

// halfBand returns the squares that make the upper (0) or lower (2) half of a band.
func (s *store) halfBand(band []placed, first int, side int64) (half []placed) {
	for _, square := range band {
		q := s.split(square.id)
		for i, id := range q[first : first+2] {
			if id != 0 {
				half = append(half, placed{square.x + int64(i)*side, id})
			}
		}
	}
	return half
}
