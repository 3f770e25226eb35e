package direct

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

const (
	sleepEvery    = 32  // steps between searches for tiles that can sleep
	tilesPerPart  = 64  // tiles that a thread takes at a time
	fewestToShare = 512 // fewer awake tiles than this are not worth a second thread
)

// A worker is one thread's scratch memory.
type worker struct {
	stepper       *simd.Stepper
	copies        [9]*simd.Tile // a rim tile's neighbours, and then itself
	changedAtEdge []*simd.Tile  // tiles whose change may reach a dormant one
	drawing       raster.Scratch
	_             [64]byte // keeps two workers off one cache line
}

// Advance computes generations one by one.
func (w *World) Advance(ctx context.Context, run *engine.Run) error {
	w.setParity(run.IsOdd())
	for run.Left.Sign() > 0 {
		if err := ctx.Err(); err != nil || time.Now().After(run.Until) {
			return err
		}
		const tilesPerLook = 4096 // about 0.2 ms of work between looks at the clock
		steps := min(int64(tilesPerLook/(len(w.awake)+8)+1), saturated(&run.Left))
		done, err := w.stepMany(steps)
		run.Left.Sub(&run.Left, w.taken.SetInt64(done))
		if err != nil {
			return err
		}
		if len(w.awake) == 0 { // the pattern repeats every two generations
			run.Left.SetUint64(uint64(run.Left.Bit(0)))
		}
	}
	return nil
}

// setParity notices if the generation has been renumbered. Under a rule that
// alternates, tiles that were asleep may then have work to do.
func (w *World) setParity(odd bool) {
	if odd == (w.parity == 1) {
		return
	}
	w.parity ^= 1
	if w.rule.Alternates() {
		w.markAllEdited()
	}
}

// stepMany returns how many steps it did. Even after an error, the world is at a whole generation.
func (w *World) stepMany(steps int64) (done int64, err error) {
	for ; done < steps; done++ {
		if err := w.step(); err != nil {
			return done, err
		}
	}
	return done, nil
}

func (w *World) step() error {
	if err := w.wakeReached(); err != nil {
		return err
	}
	w.steps++
	if w.steps%sleepEvery == 0 {
		w.sleepIdleTiles()
	}
	if len(w.awake) < fewestToShare {
		w.sweep(0, w.awake)
	} else {
		w.pool.run((*sweepJob)(w), (len(w.awake)+tilesPerPart-1)/tilesPerPart)
	}
	// An edited row does not follow from the generation before it, so it must be
	// recomputed in the next step too, even if this one changed nothing.
	for _, t := range w.edited {
		t.Changed[w.phase^1].Rows |= t.Changed[w.phase].Rows
		t.Edited = false
	}
	w.edited = w.edited[:0]
	w.recent = nil
	w.phase ^= 1
	w.parity ^= 1
	return nil
}

type sweepJob World

func (j *sweepJob) do(thread, part int) {
	w := (*World)(j)
	w.sweep(thread, w.awake[part*tilesPerPart:min((part+1)*tilesPerPart, len(w.awake))])
}

// worker returns a thread's scratch memory, which is made when it is first needed.
func (w *World) worker(thread int) *worker {
	if w.workers[thread] == nil {
		w.workers[thread] = new(worker)
	}
	return w.workers[thread]
}

// sweep steps some tiles on one thread.
func (w *World) sweep(thread int, tiles []*simd.Tile) {
	k := w.worker(thread)
	if k.stepper == nil {
		k.stepper = simd.NewStepper(w.rule)
	}
	for some := range slices.Chunk(tiles, simd.MostTiles) {
		for attention := k.stepper.Sweep(some, w.phase, w.parity); attention != 0; attention &= attention - 1 {
			if t := some[bits.TrailingZeros64(attention)]; t.Rim != 0 {
				w.stepRim(k, t)
			} else {
				k.changedAtEdge = append(k.changedAtEdge, t)
			}
		}
	}
}
