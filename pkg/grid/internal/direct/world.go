// Package direct is the engine that computes every generation.
//
// The plane is cut into tiles of 64×64 cells, a word to a row, and only tiles
// with something in or beside them exist. Each links to its eight neighbours,
// so stepping looks nothing up.
//
// A tile holds two generations. A step reads one and overwrites the other, which
// is two generations older than the result, and notes which rows and columns
// that changed. Where nothing near a row has changed, the row already holds the
// right answer and is skipped. Still lifes and period-2 oscillators thus cost
// nothing, and a glider costs a few rows.
//
// Tiles that may have work are awake, on one list. A visit reads its neighbours
// and writes only its own tile, so threads share the list without locks, and the
// result does not depend on their number. A change that reaches a sleeping or
// missing neighbour is dealt with between steps.
//
// Tiles at a board's edge are rim tiles. They are stepped on a copy, into which
// the cells from across the edge are sewn, so kernels know nothing of boards.
package direct

import (
	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/logic"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

const (
	side     = simd.Side
	sideBits = 6
)

// A key is a tile's position.
type key struct{ x, y int64 }

func keyAt(x, y int64) key     { return key{x >> sideBits, y >> sideBits} }
func keyOf(t *simd.Tile) key   { return key{t.X, t.Y} }
func (k key) beside(d int) key { return key{k.x + simd.Offsets[d][0], k.y + simd.Offsets[d][1]} }

// A World is a set of tiles.
type World struct {
	// Limit is the most memory that the tiles may take.
	Limit int64

	rule   *logic.Transition
	board  rules.Board
	limits edge.Limits
	// A torus that ends where tiles do needs no rims: tiles link across its edges.
	seamless bool
	phase    int // which of each tile's two generations is the present

	byKey  map[key]*simd.Tile
	tiles  []*simd.Tile // by Tile.Index
	awake  []*simd.Tile
	edited []*simd.Tile
	rims   []*rim // by Tile.Rim, in which 0 means none
	void   *simd.Tile
	recent *simd.Tile // the last one edited

	slabs []simd.Slab
	room  simd.Slab
	free  []*simd.Tile

	steps   int
	sorted  int // how many of awake are known to be in reading order
	parity  int // of the generation being stepped
	workers []*worker
	crew    crew
	drawing drawJob
	shades  []float32 // all zero between drawings
}

// New returns an empty world that steps on up to threads goroutines.
func New(rule *logic.Transition, board rules.Board, threads int, limit int64) *World {
	w := &World{
		Limit: limit, rule: rule, board: board, limits: edge.LimitsOf(board),
		byKey: map[key]*simd.Tile{}, rims: []*rim{nil}, void: simd.NewTile(rule.Planes),
		workers: make([]*worker, threads),
	}
	w.seamless = board == rules.Board{Topology: rules.Torus, Width: board.Width, Height: board.Height} &&
		min(board.Width, board.Height) > 0 && (board.Width|board.Height)%(2*side) == 0
	w.crew.init(threads)
	return w
}

// TileCost is the memory that one tile takes, with its bookkeeping.
func TileCost(rule *logic.Transition) int64 { return int64(simd.TileSize(rule.Planes)) + 80 }

// Tiles returns the number of tiles.
func (w *World) Tiles() int { return len(w.tiles) }

// Memory returns the bytes in use.
func (w *World) Memory() int64 { return int64(len(w.tiles)+len(w.free)) * TileCost(w.rule) }

// Release gives the memory back at once. The world must not be used again.
func (w *World) Release() {
	for _, slab := range w.slabs {
		arena.Release(slab)
	}
}

// beside returns the position of a tile's neighbour.
func (w *World) beside(k key, direction int) key {
	k = k.beside(direction)
	if w.seamless && !w.onBoard(k) {
		first, across, down := keyAt(w.limits.Left, w.limits.Top), w.board.Width/side, w.board.Height/side
		k = key{first.x + (k.x-first.x+across)%across, first.y + (k.y-first.y+down)%down}
	}
	return k
}

func (w *World) onBoard(k key) bool {
	first, last := keyAt(w.limits.Left, w.limits.Top), keyAt(w.limits.Right, w.limits.Bottom)
	return first.x <= k.x && k.x <= last.x && first.y <= k.y && k.y <= last.y
}

func (w *World) find(k key) *simd.Tile {
	if t, ok := w.byKey[k]; ok {
		return t
	}
	return w.void
}

// allocate returns memory for a tile, with empty planes.
func (w *World) allocate() (*simd.Tile, error) {
	if last := len(w.free) - 1; last >= 0 {
		t := w.free[last]
		w.free = w.free[:last]
		return t, nil
	}
	if w.Memory()+TileCost(w.rule) > w.Limit {
		return nil, arena.ErrFull
	}
	t := w.room.Take(w.rule.Planes)
	if t == nil {
		const fewest, most = 8, 8192
		w.room = arena.Make[uint64](simd.SlabWords(min(max(2*len(w.tiles), fewest), most), w.rule.Planes))
		w.slabs = append(w.slabs, w.room)
		t = w.room.Take(w.rule.Planes)
	}
	return t, nil
}

// create adds an empty, sleeping tile.
func (w *World) create(k key) (*simd.Tile, error) {
	t, err := w.allocate()
	if err != nil {
		return nil, err
	}
	*t = simd.Tile{X: k.x, Y: k.y, Index: int32(len(w.tiles))}
	w.tiles = append(w.tiles, t)
	w.byKey[k] = t
	for d := range t.Around {
		near := w.find(w.beside(k, d))
		t.Around[d] = near
		if near != w.void {
			near.Around[7-d] = t
		}
		if !near.Awake {
			t.Dormant |= 1 << d
		}
	}
	w.addRim(t)
	return t, nil
}

// remove drops a sleeping tile whose planes are empty.
func (w *World) remove(t *simd.Tile) {
	for d, near := range t.Around {
		if near != w.void {
			near.Around[7-d] = w.void
		}
	}
	delete(w.byKey, keyOf(t))
	w.removeRim(t)
	last := w.tiles[len(w.tiles)-1]
	w.tiles[t.Index], last.Index = last, t.Index
	w.tiles = w.tiles[:len(w.tiles)-1]
	w.free = append(w.free, t)
	w.recent = nil
}

// wake puts the tile at k on the awake list. T is that tile, or void if it is missing.
func (w *World) wake(t *simd.Tile, k key) (_ *simd.Tile, err error) {
	if t == w.void {
		t, err = w.create(k)
		if err != nil {
			return nil, err
		}
	}
	if !t.Awake {
		w.awake = append(w.awake, t)
		w.setAwake(t, true)
	}
	return t, nil
}

func (w *World) setAwake(t *simd.Tile, awake bool) {
	t.Awake = awake
	for d, near := range t.Around {
		switch {
		case near == w.void:
		case awake:
			near.Dormant &^= 1 << (7 - d)
		default:
			near.Dormant |= 1 << (7 - d)
		}
	}
}
