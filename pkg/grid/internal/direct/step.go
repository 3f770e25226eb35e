package direct

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

const (
	restEvery = 32  // steps between searches for tiles that can sleep
	share     = 64  // tiles that a thread takes at a time
	crowd     = 512 // fewer awake tiles than this are not worth a second thread
)

// A worker is one thread's scratch memory.
type worker struct {
	stepper *simd.Stepper
	copies  [9]*simd.Tile // a rim tile's neighbours, and then itself
	stirred []*simd.Tile  // tiles whose change may reach a dormant one
	drawing raster.Scratch
	_       [64]byte // keeps two workers off one cache line
}

// Awake returns the number of tiles that the next step visits. If it is 0, the
// world repeats every two steps.
func (w *World) Awake() int { return len(w.awake) }

// Run advances some generations, from one of the given parity, and returns how
// many it did. Even after an error, the world is at a whole generation.
func (w *World) Run(steps int64, parity int) (done int64, err error) {
	for ; done < steps; done++ {
		if err := w.step(parity ^ int(done&1)); err != nil {
			return done, err
		}
	}
	return done, nil
}

func (w *World) step(parity int) error {
	if err := w.rouse(); err != nil {
		return err
	}
	w.steps++
	if w.steps%restEvery == 0 {
		w.rest()
	}
	w.parity = parity
	if len(w.awake) < crowd {
		w.sweep(0, w.awake)
	} else {
		w.crew.run((*sweepJob)(w), (len(w.awake)+share-1)/share)
	}
	// An edited row does not follow from the generation before it, so it must be
	// recomputed in the next step too, even if this one changed nothing.
	for _, t := range w.edited {
		t.Changed[w.phase^1].Rows |= t.Changed[w.phase].Rows
		t.Edited = false
	}
	w.edited, w.recent = w.edited[:0], nil
	w.phase ^= 1
	return nil
}

type sweepJob World

func (j *sweepJob) do(thread, part int) {
	w := (*World)(j)
	w.sweep(thread, w.awake[part*share:min((part+1)*share, len(w.awake))])
}

// worker returns a thread's scratch memory, which is made when it is first needed.
func (w *World) worker(thread int) *worker {
	if w.workers[thread] == nil {
		w.workers[thread] = &worker{stepper: simd.NewStepper(w.rule)}
	}
	return w.workers[thread]
}

func (w *World) sweep(thread int, tiles []*simd.Tile) {
	k := w.worker(thread)
	for some := range slices.Chunk(tiles, simd.MostTiles) {
		for attention := k.stepper.Sweep(some, w.phase, w.parity); attention != 0; attention &= attention - 1 {
			if t := some[bits.TrailingZeros64(attention)]; t.Rim != 0 {
				w.stepRim(k, t)
			} else {
				k.stirred = append(k.stirred, t)
			}
		}
	}
}

// rouse wakes or makes every tile that the last step or an edit has reached.
func (w *World) rouse() error {
	if err := w.rouseAround(w.edited); err != nil {
		return err
	}
	for _, k := range w.workers {
		if k == nil {
			continue
		}
		if err := w.rouseAround(k.stirred); err != nil {
			return err
		}
		k.stirred = k.stirred[:0]
	}
	return nil
}

func (w *World) rouseAround(tiles []*simd.Tile) error {
	for _, t := range tiles {
		for touched := t.Changed[w.phase].Touches() & t.Dormant; touched != 0; touched &= touched - 1 {
			d := bits.TrailingZeros8(touched)
			if k := w.beside(keyOf(t), d); w.onBoard(k) {
				if _, err := w.wake(t.Around[d], k); err != nil {
					return err
				}
			}
		}
		if t.Rim != 0 {
			if err := w.rouseAcross(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// rest takes tiles with nothing to do off the awake list, and frees the empty ones.
func (w *World) rest() {
	kept, sorted := w.awake[:0], 0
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
	w.awake, w.sorted = kept, sorted
	// In reading order, a tile's neighbours are still in the cache when it is visited.
	if len(kept) >= crowd/2 && len(kept)-sorted > len(kept)/16 {
		slices.SortFunc(kept, inReadingOrder)
		w.sorted = len(kept)
	}
}

func inReadingOrder(a, b *simd.Tile) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

func (w *World) empty(t *simd.Tile) bool {
	for p := range w.rule.Planes {
		if *t.Plane(p, 0) != (simd.Plane{}) || *t.Plane(p, 1) != (simd.Plane{}) {
			return false
		}
	}
	return true
}
