package direct

import (
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// wakeAt wakes and returns the tile at k, which the caller has found to be t. If t is missing, it is created.
func (w *World) wakeAt(t *simd.Tile, k key) (_ *simd.Tile, err error) {
	if t == w.missing {
		t, err = w.create(k)
		if err != nil {
			return nil, err
		}
	}
	w.wake(t)
	return t, nil
}

// wake puts a tile on the awake list.
func (w *World) wake(t *simd.Tile) {
	if !t.Awake {
		w.awake = append(w.awake, t)
		w.setAwake(t, true)
	}
}

// setAwake marks a tile as awake or asleep, both in itself and in its neighbours.
func (w *World) setAwake(t *simd.Tile, awake bool) {
	t.SetAwake(awake, w.missing)
	t.Counted = 0
}

// wakeReached wakes or makes every tile that the last step or an edit has reached.
func (w *World) wakeReached() error {
	if err := w.wakeNeighbours(w.edited); err != nil {
		return err
	}
	for _, k := range w.workers {
		if k == nil {
			continue
		}
		if err := w.wakeNeighbours(k.changedAtEdge); err != nil {
			return err
		}
		k.changedAtEdge = k.changedAtEdge[:0]
	}
	return nil
}

func (w *World) wakeNeighbours(tiles []*simd.Tile) error {
	for _, t := range tiles {
		if err := w.wakeAround(t, t.Changed[w.phase].Touches()); err != nil {
			return err
		}
		if t.Rim != 0 {
			if err := w.wakeAcrossSeams(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// wakeAround wakes or makes a tile's neighbours, given a bit for each direction.
func (w *World) wakeAround(t *simd.Tile, directions uint8) error {
	for directions &= t.Dormant; directions != 0; directions &= directions - 1 {
		d := bits.TrailingZeros8(directions)
		if k := w.beside(keyOf(t), d); w.onBoard.contains(k) {
			if _, err := w.wakeAt(t.Around[d], k); err != nil {
				return err
			}
		}
	}
	return nil
}

// sleepIdleTiles takes tiles with nothing to do off the awake list, and frees the empty ones.
func (w *World) sleepIdleTiles() {
	kept := w.awake[:0]
	sorted := 0
	rows := 0
	for i, t := range w.awake {
		changed := t.Changed[w.phase].Rows
		if t.Edited || changed != 0 || w.due(t, w.phase) != 0 {
			kept = append(kept, t)
			rows += extentOf(changed)
			if i < w.sorted {
				sorted++
			}
			continue
		}
		t.Changed = [2]simd.Change{}
		w.setAwake(t, false)
		if w.empty(t) {
			w.remove(t)
		}
	}
	w.awake = kept
	w.sorted = sorted
	w.dueRows = float64(rows) / float64(max(len(kept), 1))
	// In reading order, a tile's neighbours are still in the cache when it is visited.
	if len(kept) >= fewestToShare/2 && len(kept)-sorted > len(kept)/16 {
		w.sortAwake()
	}
}

// extentOf counts the rows from the first of a set to its last.
func extentOf(rows uint64) int { return max(bits.Len64(rows)-bits.TrailingZeros64(rows), 0) }

// sortAwake sorts the tiles that have woken since the last time, and merges them with the rest.
func (w *World) sortAwake() {
	w.woken = append(w.woken[:0], w.awake[w.sorted:]...)
	slices.SortFunc(w.woken, inReadingOrder)
	end := w.sorted
	for before, t := range slices.Backward(w.woken) {
		place, _ := slices.BinarySearchFunc(w.awake[:end], t, inReadingOrder)
		copy(w.awake[place+before+1:], w.awake[place:end])
		w.awake[place+before] = t
		end = place
	}
	w.sorted = len(w.awake)
}

func (w *World) empty(t *simd.Tile) bool {
	for p := range w.rule.Planes {
		if *t.Plane(p, 0) != (simd.Plane{}) || *t.Plane(p, 1) != (simd.Plane{}) {
			return false
		}
	}
	return true
}
