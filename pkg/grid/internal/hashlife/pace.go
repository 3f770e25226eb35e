package hashlife

import (
	"context"
	"errors"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/internal/arena"
)

// A Pace breaks a run into steps of 2^n generations. Long steps are the fastest,
// but show no progress and must fit in memory, so it takes the longest that do
// neither harm.
type Pace struct {
	// Longest is the exponent of the longest step to try.
	Longest int
	// Patience is how long one step may take before a shorter one is tried.
	Patience time.Duration

	exponent int           // of the step that is under way, perhaps over several calls
	spent    time.Duration // on that step
	growth   int64         // the memory that the last step added

	ctx      context.Context
	deadline time.Time
	poll     func() error
}

// NewPace returns a Pace that starts with the longest steps there are.
func NewPace() *Pace {
	p := &Pace{Longest: MaxLevel, Patience: 2 * time.Second}
	p.poll = func() error {
		if time.Now().After(p.deadline) {
			return errLate
		}
		return p.ctx.Err()
	}
	return p
}

var errLate = errors.New("the step is late")

// Pending returns the length of the step that was interrupted, or 0.
func (p *Pace) Pending() float64 {
	if p.spent == 0 {
		return 0
	}
	return math.Ldexp(1, p.exponent)
}

// Advance steps the tree and takes what it has done from left, until that is 0
// or the time comes.
func (p *Pace) Advance(ctx context.Context, t *Tree, left *big.Int, until time.Time) error {
	for left.Sign() > 0 && !t.Empty() {
		start := time.Now()
		if err := ctx.Err(); err != nil || start.After(until) {
			return err
		}
		if t.Crowded(p.growth) {
			t.Collect()
		}
		if exponent := min(left.BitLen()-1, p.Longest); exponent != p.exponent {
			p.exponent, p.spent = exponent, 0
		}
		p.ctx, p.deadline = ctx, until
		if impatient := start.Add(p.Patience - p.spent); p.exponent > 0 && impatient.Before(until) {
			p.deadline = impatient
		}

		before := t.Memory()
		err := t.Step(p.exponent, p.poll)
		p.spent += time.Since(start)
		if err == nil {
			left.Sub(left, t.scratch[0].Lsh(one, uint(p.exponent)))
			p.finished(t, t.Memory()-before)
			continue
		}
		if err := p.abandoned(t, err, before); err != nil {
			return err
		}
	}
	left.SetInt64(0) // nothing comes of nothing
	return nil
}

func (p *Pace) finished(t *Tree, growth int64) {
	if p.exponent == p.Longest && p.spent < p.Patience/4 && growth < (t.Limit-t.collected)/4 {
		p.Longest++
	}
	p.spent, p.growth = 0, growth
}

// abandoned adapts to a step that did not finish. It returns an error if the run cannot go on.
func (p *Pace) abandoned(t *Tree, err error, before int64) error {
	switch {
	case errors.Is(err, errLate):
		if p.spent >= p.Patience {
			p.Longest = p.exponent * 2 / 3
		}
	case errors.Is(err, arena.ErrFull):
		hadRoom := before <= t.collected+t.collected/8
		t.Collect()
		if p.exponent == 0 && hadRoom {
			return err
		}
		p.Longest = p.exponent * 3 / 4
	default:
		return err
	}
	return nil
}
