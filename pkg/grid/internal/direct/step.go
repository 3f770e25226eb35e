package direct

import (
	"context"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

const (
	sleepEvery    = 32  // steps between searches for tiles that can sleep
	tilesPerPart  = 64  // tiles that a thread takes at a time
	fewestToShare = 512 // fewer awake tiles than this are not worth a second thread
)

// A tick is what a step needs to know of the generation that it starts from.
type tick struct {
	phase  int // which of each tile's two phases holds the generation
	parity int // of the generation's number
}

func (t tick) after(steps int) tick { return tick{t.phase ^ steps&1, t.parity ^ steps&1} }

// A worker is one thread's scratch memory.
type worker struct {
	stepper       *simd.Stepper
	copies        [9]*simd.Tile // a rim tile's neighbours, and then itself
	changedAtEdge []*simd.Tile  // tiles whose change may reach a dormant one
	drawing       raster.Scratch
	sheet         *simd.Sheet
	seen          areaSpans
	around, next  simd.Patch // the cells around a change, and their next generation
	_             [64]byte   // keeps two workers off one cache line
}

// Advance computes every generation, until it finds that they repeat.
func (w *World) Advance(ctx context.Context, run *engine.Run) error {
	w.setParity(run.IsOdd())
	w.skipCycles(run)
	for !run.IsOver() {
		if err := ctx.Err(); err != nil {
			return err
		}
		const betweenPolls = engine.Millisecond / 5
		stepWork := w.stepWork()
		steps := min(int64(min(betweenPolls, run.Limit-run.Work)/stepWork)+1, sleepEvery) // a pattern may grow fast
		done, err := w.stepMany(steps, saturated(&run.Left))
		run.Left.Sub(&run.Left, w.taken.SetInt64(done))
		run.Work += (float64(done)-w.stepsSaved)*stepWork + w.takeLookupWork()
		w.stepsSaved = 0
		run.Cells += float64(done) * w.cellsInStep()
		if err != nil {
			return err
		}
		w.skipCycles(run)
	}
	return nil
}

// stepWork estimates the cost of a generation.
func (w *World) stepWork() engine.Work {
	const overhead = 25
	if w.ranged != nil {
		return overhead + float64(len(w.awake))*w.ranged.tileWork
	}
	if w.followsChanges() {
		return overhead + float64(len(w.list.changes))*w.changeWork()
	}
	return overhead + float64(len(w.awake))*simd.StepTime(w.rule, w.dueRows)/w.speedUp()
}

// cellsInStep estimates how many cells a generation computes.
func (w *World) cellsInStep() float64 {
	const seeEach = 9
	if w.followsChanges() {
		return seeEach * float64(len(w.list.changes))
	}
	return float64(len(w.awake)) * w.dueRows * side
}

// speedUp estimates how many times faster the threads make a step.
func (w *World) speedUp() float64 {
	const threadsWorth = 0.85
	if len(w.awake) < fewestToShare || w.followsChanges() {
		return 1
	}
	return max(threadsWorth*float64(min(len(w.workers), len(w.awake)/(2*tilesPerPart))), 1)
}

// takeLookupWork returns what the latest steps have cost beyond stepWork, under a rule table.
func (w *World) takeLookupWork() (work engine.Work) {
	for _, k := range w.workers {
		if k != nil && k.stepper != nil {
			work += k.stepper.TakeLookupTime()
		}
	}
	return work / w.speedUp()
}

// setParity records whether the generation is odd. That changes only if it has been renumbered,
// and then, under a rule that alternates, tiles that were asleep may have work to do.
func (w *World) setParity(odd bool) {
	if odd == (w.parity == 1) {
		return
	}
	w.parity ^= 1
	if w.rule.Alternates() {
		w.markAllEdited()
	}
}

// stepMany does about so many steps, and never more than most. It returns how many it
// did. Even after an error, the world is at a whole generation.
func (w *World) stepMany(about, most int64) (done int64, err error) {
	for done < min(about, most) {
		steps, err := w.stepSome(most - done)
		if err != nil {
			return done, err
		}
		done += int64(steps)
		if w.lookForCycle(steps, most-done) {
			break
		}
	}
	return done, nil
}

// stepSome does one step, or several in a pass.
func (w *World) stepSome(most int64) (steps int, err error) {
	if w.ranged != nil {
		return 1, w.ranged.step()
	}
	if w.followsChanges() {
		return 1, w.stepChanges()
	}
	if err := w.wakeReached(); err != nil {
		return 0, err
	}
	if w.untilSleep <= 0 {
		w.sleepIdleTiles()
		w.untilSleep = sleepEvery
		w.passWait = max(w.passWait-1, 0)
		w.listChanges()
		if w.followsChanges() {
			return 1, w.stepChanges()
		}
	}
	w.planCounts(most == 1)
	if steps := w.stepOnSheets(most - 1); steps > 0 { // the last step is a usual one, which can count as it goes
		return steps, nil
	}
	w.step()
	w.countStep()
	return 1, nil
}

// countStep moves on to the generation that a step has computed.
func (w *World) countStep() {
	w.untilSleep--
	w.sinceEdit++
	w.tick = w.after(1)
}

func (w *World) step() {
	if len(w.awake) < fewestToShare {
		w.sweep(0, w.awake, w.tick)
	} else {
		w.pool.run((*sweepJob)(w), (len(w.awake)+tilesPerPart-1)/tilesPerPart)
	}
	w.carryEdits()
}

// carryEdits makes the edited rows due again after a step. An edited cell does not follow from the
// generation before it, so it must be recomputed in the next step too, even if this one changed nothing.
func (w *World) carryEdits() {
	for _, t := range w.edited {
		t.Changed[w.phase^1].Add(t.Changed[w.phase])
		t.Edited = false
	}
	w.edited = w.edited[:0]
	w.recent = nil
}

type sweepJob World

func (j *sweepJob) do(thread, part int) {
	w := (*World)(j)
	w.sweep(thread, w.awake[part*tilesPerPart:min((part+1)*tilesPerPart, len(w.awake))], w.tick)
}

// worker returns a thread's scratch memory, which is made when it is first needed.
func (w *World) worker(thread int) *worker {
	if w.workers[thread] == nil {
		w.workers[thread] = new(worker)
	}
	return w.workers[thread]
}

func (w *World) stepperOf(k *worker) *simd.Stepper {
	if k.stepper == nil {
		k.stepper = simd.NewStepper(w.rule)
	}
	return k.stepper
}

// sweep steps some tiles on one thread.
func (w *World) sweep(thread int, tiles []*simd.Tile, now tick) {
	k := w.worker(thread)
	for some := range slices.Chunk(tiles, simd.MostTiles) {
		for attention := w.stepperOf(k).Sweep(some, now.phase, now.parity); attention != 0; attention &= attention - 1 {
			if t := some[bits.TrailingZeros64(attention)]; t.Rim != 0 {
				w.stepRim(k, t, now)
			} else {
				k.changedAtEdge = append(k.changedAtEdge, t)
			}
		}
		if w.counts.awake {
			w.countStepped(some, now.phase^1, &k.drawing.Occupied)
		}
	}
}
