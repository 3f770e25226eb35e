package selector

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/memory"
)

// A race is what has been learnt of the engines' speeds. It lasts over many calls of Advance.
type race struct {
	leader   *engine.Kind // nil until the first run
	expected *engine.Kind // stands in for the leader until then
	trial    *trial       // one that has been interrupted, or nil
	trials   int          // offered so far, which says whose turn it is

	turn  time.Duration // the length of this turn
	spent time.Duration // of this turn so far
	done  float64       // the generations in that time
	rate  float64       // generations a second in the turn before
	share float64       // of a turn's time that the next trial gets

	before big.Int // scratch
}

const (
	firstTurn   = 12 * time.Millisecond
	longestTurn = 4 * time.Second
	firstShare  = 0.5
	leastShare  = 0.06

	// The rough costs of one square, in seconds: for a generation in an engine that
	// does not leap, and for a move between engines. They only decide what is worth trying.
	squareStep = 20e-9
	squareMove = 1e-6
)

// activate makes a kind of engine the leader, and starts its first turn.
func (r *race) activate(leader *engine.Kind) {
	*r = race{leader: leader, trials: r.trials, turn: max(r.turn, firstTurn), share: firstShare}
}

// toFloat rounds a count. Beyond the range of a float32, all counts are alike to the race.
func toFloat(n *big.Int) float64 {
	f, _ := n.Float64()
	return min(f, math.MaxFloat32)
}

func (s *Selector) advanceByRacing(ctx context.Context, run *engine.Run) error {
	r := &s.race
	// An edit that took the cells away from the leader may have added any number.
	if r.leader == nil || !r.leader.Leaps && s.current.kind != r.leader {
		s.chooseFirstLeader(run)
	}
	var full []*engine.Kind // those that have had no room for the cells
	for run.Left.Sign() > 0 {
		var err error
		switch {
		case r.trial != nil:
			err = s.continueTrial(ctx, run)
		case r.spent >= r.turn:
			rate, allowance := s.endTurn()
			if len(full) == 0 {
				s.startTrial(run, rate, allowance)
			}
		default:
			err = s.continueTurn(ctx, run)
		}

		if errors.Is(err, memory.ErrFull) || errors.Is(err, engine.ErrReach) {
			full = append(full, r.leader)
			other := slices.IndexFunc(s.able, func(kind *engine.Kind) bool { return !slices.Contains(full, kind) })
			if other < 0 {
				return memory.ErrFull
			}
			r.activate(s.able[other])
		} else if err != nil {
			return err
		}
	}
	return nil
}

// chooseFirstLeader starts with a Leaper only where computing every generation is sure to be slow.
func (s *Selector) chooseFirstLeader(run *engine.Run) {
	r := &s.race
	if !s.current.kind.Leaps && slices.Contains(s.able, s.current.kind) {
		r.activate(s.current.kind)
		return
	}
	const quick = 0.2 // seconds
	stepping := toFloat(s.current.Area()) * (toFloat(&run.Left)*squareStep + squareMove)
	leap := stepping >= quick
	suited := slices.IndexFunc(s.able, func(kind *engine.Kind) bool { return kind.Leaps == leap })
	r.activate(s.able[max(suited, 0)])

	if leaper, ok := s.current.Engine.(engine.Leaper); ok && r.leader == s.current.kind {
		r.turn = max(time.Duration(min(stepping/4, 2)*float64(time.Second)), firstTurn)
		leaper.SetPace(math.MaxInt, r.turn)
	}
}

// continueTurn runs the leader until its turn is over, or there is nothing left to do.
func (s *Selector) continueTurn(ctx context.Context, run *engine.Run) error {
	r := &s.race
	start := time.Now()
	run.Until = start.Add(r.turn - r.spent)
	r.before.Set(&run.Left)
	err := s.advanceWith(ctx, r.leader, run)
	r.spent += time.Since(start)
	r.done += toFloat(r.before.Sub(&r.before, &run.Left))
	return err
}

// endTurn starts the next turn. It returns the rate that a trial must beat, and the time that it may take.
func (s *Selector) endTurn() (rate float64, allowance time.Duration) {
	r := &s.race
	spent := r.spent
	done := r.done
	if leaper, ok := s.current.Engine.(engine.Leaper); ok {
		done += leaper.Pending() // give it the benefit of the step that is under way
	}
	rate = done / spent.Seconds()
	// A pattern that keeps slowing the leader down is growing. If it grows in an
	// orderly way a Leaper will win in the end, so the trial is made easier.
	slowing := !r.leader.Leaps && rate < 0.8*r.rate

	r.turn = min(2*r.turn, longestTurn)
	r.spent = 0
	r.done = 0
	r.rate = rate
	if slowing {
		return rate / 3, time.Duration(float64(spent) * firstShare)
	}
	return rate, time.Duration(float64(spent) * r.share)
}
