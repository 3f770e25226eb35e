package direct

import "github.com/sdllife/sdllife/pkg/internal/simd"

// The population, and any picture from far away, come from the counts of each tile's blocks.
// A sleeping tile's are kept, so that a settled pattern is not read again for every frame.

// prepareCounts is called before countsOf. It makes room for the tiles that have been added.
func (w *World) prepareCounts() {
	if missing := len(w.tiles) - len(w.counts); missing > 0 && len(w.awake) < len(w.tiles) {
		w.counts = append(w.counts, make([][2]simd.Counts, missing)...)
	}
}

// countsOf may be called for different tiles at once. Spare is scratch memory.
func (w *World) countsOf(t *simd.Tile, spare *simd.Plane) simd.Counts {
	bit := uint8(1) << w.phase
	if t.Counted&bit != 0 {
		return w.counts[t.Index][w.phase]
	}
	counts := simd.CountsOf(t.Occupied(w.rule.Planes, w.phase, spare))
	if !t.Awake {
		w.counts[t.Index][w.phase] = counts
		t.Counted |= bit
	}
	return counts
}

func (w *World) populationOf(t *simd.Tile) int {
	counts := w.countsOf(t, &w.worker(0).drawing.Occupied)
	return counts.Total()
}
