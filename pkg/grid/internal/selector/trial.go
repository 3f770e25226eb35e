package selector

import (
	"context"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
)

// A trial asks a challenger for more generations than the leader would do in the
// same time. A Leaper starts slowly, and a window interrupts every few
// milliseconds, so a trial carries on over several calls of Advance.
type trial struct {
	challenger  *instance // with a copy of the cells
	generations *big.Int
	run         engine.Run    // what is left of them
	time        time.Duration // that is left
}

// usualPatience is how long a Leaper that has won a trial may spend on one step.
const usualPatience = 2 * time.Second

// startTrial gives the next challenger a trial, if it could beat a rate in the time allowed.
func (s *Selector) startTrial(run *engine.Run, rate float64, allowance time.Duration) {
	kind := s.nextChallenger()
	var t *trial
	if kind.Leaps {
		t = planLeap(&run.Left, rate, allowance)
	} else {
		t = s.planSteps(&run.Left, rate, allowance)
	}
	if t == nil || toFloat(s.current.Area())*squareMove > allowance.Seconds()/3 {
		return
	}

	start := time.Now()
	challenger, err := s.copyTo(kind, s.EngineLimit-s.current.account.Held())
	if err != nil {
		s.race.reduceShare()
		return
	}
	if leaper, ok := challenger.Engine.(engine.Leaper); ok {
		leaper.SetPace(t.generations.BitLen()-1, usualPatience)
		t.time -= time.Since(start)
	}
	t.challenger = challenger
	t.run.Left.Set(t.generations)
	t.run.EndsOdd = run.IsOdd() != (t.generations.Bit(0) == 1)
	s.race.trial = t
}

// nextChallenger takes the engines other than the leader in turn.
func (s *Selector) nextChallenger() *engine.Kind {
	r := &s.race
	after := 1 + r.trials%(len(s.able)-1)
	r.trials++
	return s.able[(slices.Index(s.able, r.leader)+after)%len(s.able)]
}

// planLeap asks for one step, of a power of two. It returns nil if the run is nearly over.
func planLeap(left *big.Int, rate float64, allowance time.Duration) *trial {
	leaders := rate * allowance.Seconds() // the generations that the leader would do
	if toFloat(left) < max(2*leaders, 16) {
		return nil
	}
	exponent := max(int(math.Ceil(math.Log2(leaders+1))), 3)
	exponent = min(exponent, left.BitLen()-1)
	return &trial{generations: new(big.Int).Lsh(big.NewInt(1), uint(exponent)), time: allowance}
}

// planSteps plans for an engine that computes every generation. Its rate shows at
// once, so the trial is short. It returns nil if the engine has no chance.
func (s *Selector) planSteps(left *big.Int, rate float64, allowance time.Duration) *trial {
	const longest, margin = 25 * time.Millisecond, 1.25
	// The first test spares counting the squares. The second allows for those that sleep.
	if rate*squareStep > 1 || rate*squareStep*toFloat(s.current.Area()) > 4 {
		return nil
	}
	length := min(allowance/2, longest)
	generations := math.Ceil(margin * rate * length.Seconds())
	if generations > toFloat(left) {
		length = time.Duration(float64(length) * toFloat(left) / generations)
		generations = toFloat(left)
	}
	return &trial{generations: big.NewInt(max(int64(generations), 1)), time: length}
}

// continueTrial returns an error only if ctx has ended.
func (s *Selector) continueTrial(ctx context.Context, run *engine.Run) error {
	t := s.race.trial
	if run.Left.Cmp(t.generations) < 0 { // it was started for a longer run
		s.EndTrial()
		return nil
	}
	start := time.Now()
	t.run.Until = start.Add(t.time)
	_ = t.challenger.Advance(ctx, &t.run) // after any error, some generations are left
	t.time -= time.Since(start)

	switch {
	case t.run.Left.Sign() == 0:
		run.Left.Sub(&run.Left, t.generations)
		s.switchTo(t.challenger)
		s.race.activate(t.challenger.kind)
	case ctx.Err() != nil && t.time > 0:
		return ctx.Err()
	default:
		s.EndTrial()
		s.race.reduceShare()
	}
	return nil
}

// EndTrial throws away the trial that is under way, if there is one.
func (s *Selector) EndTrial() {
	if s.race.trial != nil {
		s.retire(s.race.trial.challenger)
		s.race.trial = nil
	}
}

func (r *race) reduceShare() { r.share = max(0.6*r.share, leastShare) }
