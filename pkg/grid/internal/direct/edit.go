package direct

import (
	"cmp"
	"math/big"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// An edit makes every tile that it needs before it writes to any. If there is no
// room for one, the cells are thus as they were, and the empty tiles soon go.

// Set gives a code to up to 64 cells of a row, which may lie in two tiles.
func (w *World) Set(x, y int64, cells uint64, code uint16) error {
	column, row := uint(x&(side-1)), int(y&(side-1))
	parts := [2]uint64{cells << column, cells >> (side - column)}
	var tiles [2]*simd.Tile
	for i, part := range parts {
		if part == 0 {
			continue
		}
		t, err := w.editTile(keyAt(x+int64(i)*side, y))
		if err != nil {
			return err
		}
		tiles[i] = t
	}
	for i, t := range tiles {
		if t != nil {
			w.setRow(t, row, parts[i], code)
		}
	}
	return nil
}

func (w *World) setRow(t *simd.Tile, row int, cells uint64, code uint16) {
	for p := range w.rule.Planes {
		word := &t.Plane(p, w.phase)[row]
		*word &^= cells
		if code>>p&1 != 0 {
			*word |= cells
		}
	}
	t.Changed[w.phase].Add(simd.Change{Rows: 1 << row, Columns: cells})
}

// Fill gives a code to every cell in a box.
func (w *World) Fill(box engine.Box, code uint16) error {
	area := box.Limits()
	if code != 0 {
		if !box.InReach() || !w.suitsTiles(keysIn(area).count()) {
			return engine.ErrUnsuited
		}
		for k := range keysIn(area).all() {
			if _, err := w.editTile(k); err != nil {
				return err
			}
		}
	}
	for _, t := range w.tilesIn(area) {
		w.markEdited(t)
		rows, columns := area.Masks(t.X*side, t.Y*side)
		for ; rows != 0; rows &= rows - 1 {
			w.setRow(t, bits.TrailingZeros64(rows), columns, code)
		}
	}
	return nil
}

// suitsTiles reports whether writing to so many tiles is better than moving all the
// cells to a quadtree, where a large regular area takes next to no time or memory.
func (w *World) suitsTiles(tiles int64) bool {
	const few = 4096
	return tiles <= max(int64(len(w.tiles)), few) && w.hasRoom(tiles-int64(len(w.tiles)))
}

func (w *World) hasRoom(tiles int64) bool { return tiles <= 0 || w.account.HasRoom(tiles, w.tileCost) }

func saturated(n *big.Int) int64 {
	if !n.IsInt64() {
		return 1 << 62
	}
	return n.Int64()
}

// Paste lays another engine's cells over these, except those in state 0.
func (w *World) Paste(part engine.Part) error {
	_, compressed := part.From.(engine.Leaper)
	if compressed && !w.suitsTiles(saturated(part.From.Area())) {
		return engine.ErrUnsuited
	}
	if _, err := part.Rows(w.rule.Planes); err != nil {
		return engine.ErrUnsuited
	}
	if err := w.overlayAll(part, false); err != nil {
		return err
	}
	return w.overlayAll(part, true)
}

// Load takes cells from another engine.
func (w *World) Load(part engine.Part) error {
	if part.Within == nil && !w.hasRoom(saturated(part.From.Area())) {
		return memory.ErrFull
	}
	return w.overlayAll(part, true)
}

// overlayAll makes the tiles that a part's cells fall in, and writes the cells too if write is set.
func (w *World) overlayAll(part engine.Part, write bool) error {
	rows, err := part.Rows(w.rule.Planes)
	if err != nil {
		return err
	}
	for row := range rows {
		for i := range row {
			first, last := keyAt(row[i].X, row[i].Y), keyAt(row[i].X+side-1, row[i].Y+side-1)
			for k := range (keyRange{first, last}).all() {
				if err := w.overlay(&row[i], k, write); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// overlay makes the tile at k if some of a square's cells fall in it, and writes those too if write is set.
func (w *World) overlay(square *raster.Square, k key, write bool) (err error) {
	x, y := int(square.X-k.x*side), int(square.Y-k.y*side) // of the square's top-left in the tile; they may be negative
	shifted := func(cells uint64) uint64 { return cells << uint(max(x, 0)) >> uint(max(-x, 0)) }
	var t *simd.Tile
	for row := max(y, 0); row < min(y+side, side); row++ {
		covered := shifted(square.Occupied(row - y))
		if covered == 0 {
			continue
		}
		if t == nil {
			t, err = w.editTile(k)
			if err != nil || !write {
				return err
			}
		}
		for p, plane := range square.Planes[:w.rule.Planes] {
			word := &t.Plane(p, w.phase)[row]
			*word = *word&^covered | shifted(plane[row-y])
		}
		t.Changed[w.phase].Add(simd.Change{Rows: 1 << row, Columns: covered})
	}
	return nil
}

// editTile returns a tile that is about to be written to, and makes it if it is missing.
func (w *World) editTile(k key) (*simd.Tile, error) {
	if w.recent != nil && keyOf(w.recent) == k {
		return w.recent, nil
	}
	// Files are read along rows, so the tile is seldom looked up in the map.
	t, err := w.wakeAt(w.findNear(cmp.Or(w.recent, w.missing), k), k)
	if err != nil {
		return nil, err
	}
	w.markEdited(t)
	w.recent = t
	return t, nil
}

func (w *World) markEdited(t *simd.Tile) {
	w.markStale(t)
	w.forgetCycle()
	w.dropChanges()
}

// markStale notes that a tile's cells do not follow from its other phase.
func (w *World) markStale(t *simd.Tile) {
	w.sinceEdit = 0
	if !t.Edited {
		t.Edited = true
		t.Counted = 0
		w.edited = append(w.edited, t)
		w.wake(t)
	}
}

var everyCell = simd.Change{Rows: ^uint64(0), Columns: ^uint64(0)}

// markAllEdited makes the next steps compute every tile afresh.
func (w *World) markAllEdited() {
	for _, t := range w.tiles {
		w.markEdited(t)
		t.Changed[w.phase] = everyCell
	}
}
