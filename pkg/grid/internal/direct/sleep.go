package direct

import (
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// wakeAt wakes t, the tile at k. If that is missing, it makes it first.
func (w *World) wakeAt(t *simd.Tile, k key) (err error) {
	if t == w.missing {
		t, err = w.create(k)
		if err != nil {
			return err
		}
	}
	w.wake(t)
	return nil
}

// wake puts a tile on the awake list.
func (w *World) wake(t *simd.Tile) {
	if !t.Awake {
		w.awake = append(w.awake, t)
		w.setAwake(t, true)
	}
}

// setAwake also tells the neighbours.
func (w *World) setAwake(t *simd.Tile, awake bool) {
	t.Awake = awake
	for d, near := range t.Around {
		switch {
		case near == w.missing:
		case awake:
			near.Dormant &^= 1 << (7 - d)
		default:
			near.Dormant |= 1 << (7 - d)
		}
	}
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
		for touched := t.Changed[w.phase].Touches() & t.Dormant; touched != 0; touched &= touched - 1 {
			d := bits.TrailingZeros8(touched)
			if k := w.beside(keyOf(t), d); w.onBoard.contains(k) {
				if err := w.wakeAt(t.Around[d], k); err != nil {
					return err
				}
			}
		}
		if t.Rim != 0 {
			if err := w.wakeAcrossSeams(t); err != nil {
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
	for i, t := range w.awake {
		if t.Edited || t.Changed[w.phase].Rows != 0 || w.due(t) != 0 {
			kept = append(kept, t)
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
	// In reading order, a tile's neighbours are still in the cache when it is visited.
	if len(kept) >= fewestToShare/2 && len(kept)-sorted > len(kept)/16 {
		slices.SortFunc(kept, inReadingOrder)
		w.sorted = len(kept)
	}
}

func (w *World) empty(t *simd.Tile) bool {
	for p := range w.rule.Planes {
		if *t.Plane(p, 0) != (simd.Plane{}) || *t.Plane(p, 1) != (simd.Plane{}) {
			return false
		}
	}
	return true
}
