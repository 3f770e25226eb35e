package hashlife

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/memory"
)

// A pace breaks a run into steps of 2^n generations. Long steps are the fastest,
// but they show no progress and must fit in memory. It takes the longest steps
// that fit, and that finish within its patience.
type pace struct {
	longest  int           // the exponent of the longest step to try
	patience time.Duration // how long one step may take before a shorter one is tried

	exponent int           // of the step that is under way, perhaps over several calls
	spent    time.Duration // on that step
	growth   int64         // the memory that the last step added
}

const usualPatience = 2 * time.Second

func newPace(longest int, patience time.Duration) pace {
	return pace{longest: min(longest, MaxLevel), patience: patience}
}

// SetPace starts afresh with steps of at most 2^longest generations.
func (t *Tree) SetPace(longest int, patience time.Duration) { t.pace = newPace(longest, patience) }

// Pending returns the length of the step that was interrupted, or 0.
func (t *Tree) Pending() float64 {
	if t.pace.spent == 0 {
		return 0
	}
	return math.Ldexp(1, t.pace.exponent)
}

// A stopper says when a step is to be abandoned.
type stopper struct {
	ctx      context.Context
	deadline time.Time
}

var errLate = errors.New("the step is late")

func (s stopper) err() error {
	if time.Now().After(s.deadline) {
		return errLate
	}
	return s.ctx.Err()
}

// Advance takes steps, each as long as the pace and the run allow.
func (t *Tree) Advance(ctx context.Context, run *engine.Run) error {
	p := &t.pace
	for run.Left.Sign() > 0 && !t.empty() {
		start := time.Now()
		if err := ctx.Err(); err != nil || start.After(run.Until) {
			return err
		}
		if t.shouldCollect(p.growth) {
			t.collect()
		}
		if exponent := min(run.Left.BitLen()-1, p.longest); exponent != p.exponent {
			p.exponent = exponent
			p.spent = 0
		}
		stop := stopper{ctx, run.Until}
		if limit := start.Add(p.patience - p.spent); p.exponent > 0 && limit.Before(run.Until) {
			stop.deadline = limit
		}

		before := t.bytes()
		err := t.step(p.exponent, stop)
		p.spent += time.Since(start)
		if err == nil {
			run.Left.Sub(&run.Left, t.scratch[0].Lsh(one, uint(p.exponent)))
			t.stepFinished(t.bytes() - before)
			continue
		}
		if err := t.stepAbandoned(err, before); err != nil {
			return err
		}
	}
	run.Left.SetInt64(0) // an empty pattern stays empty
	return nil
}

// stepFinished allows a longer step if this one took little time and memory.
func (t *Tree) stepFinished(growth int64) {
	p := &t.pace
	if p.exponent == p.longest && p.spent < p.patience/4 && growth < (t.account.Most()-t.collected)/4 {
		p.longest++
	}
	p.spent = 0
	p.growth = growth
}

// stepAbandoned shortens the steps if it must. Before is the memory that was in use
// when the step began. It returns an error if the run cannot go on.
func (t *Tree) stepAbandoned(err error, before int64) error {
	p := &t.pace
	switch {
	case errors.Is(err, errLate):
		if p.spent >= p.patience {
			p.longest = p.exponent * 2 / 3
		}
	case errors.Is(err, memory.ErrFull):
		hadLittleGarbage := before <= t.collected+t.collected/8
		t.collect()
		if p.exponent == 0 && hadLittleGarbage {
			return err
		}
		p.longest = p.exponent * 3 / 4
	default:
		return err
	}
	return nil
}
