package direct

import "github.com/sdllife/sdllife/pkg/internal/simd"

// The population, and any picture from far away, come from the counts of each tile's blocks. A sleeping
// tile's counts are kept, since they stay right until it wakes. While such pictures are being drawn,
// the last step of each run counts the awake tiles too, because their cells are in the cache just then.
type blockCounts struct {
	byTile [][2]simd.Counts // by Tile.Index and phase, where Tile.Counted has the phase's bit
	wanted bool             // a picture has used them since the last run
	awake  bool             // the latest step counted the awake tiles
}

// makeRoomForCounts extends byTile over all the tiles, if any counts are going to be kept.
func (w *World) makeRoomForCounts() {
	missing := len(w.tiles) - len(w.counts.byTile)
	if missing > 0 && (len(w.awake) < len(w.tiles) || w.counts.awake) {
		w.counts.byTile = append(w.counts.byTile, make([][2]simd.Counts, missing)...)
	}
}

// planCounts decides whether the next step counts its tiles.
func (w *World) planCounts(isLast bool) {
	w.counts.awake = isLast && w.counts.wanted
	if w.counts.awake {
		w.counts.wanted = false
		w.makeRoomForCounts()
	}
}

// countStepped counts tiles that have just been stepped to a phase. Spare is scratch memory.
func (w *World) countStepped(tiles []*simd.Tile, phase int, spare *simd.Plane) {
	for _, t := range tiles {
		w.counts.byTile[t.Index][phase] = simd.CountsOf(t.Occupied(w.rule.Planes, phase, spare))
		t.Counted = 1 << phase
	}
}

// countsOf returns a tile's counts, and keeps them if it is asleep. It may be called for different tiles at once.
func (w *World) countsOf(t *simd.Tile, spare *simd.Plane) simd.Counts {
	bit := uint8(1) << w.phase
	if t.Counted&bit != 0 && (!t.Awake || w.counts.awake) {
		return w.counts.byTile[t.Index][w.phase]
	}
	counts := simd.CountsOf(t.Occupied(w.rule.Planes, w.phase, spare))
	if !t.Awake {
		w.counts.byTile[t.Index][w.phase] = counts
		t.Counted |= bit
	}
	return counts
}

func (w *World) populationOf(t *simd.Tile) int {
	counts := w.countsOf(t, &w.worker(0).drawing.Occupied)
	return counts.Total()
}
