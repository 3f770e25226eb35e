package selector

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A race is what has been learnt of the engines. It lasts over many calls of Advance.
type race struct {
	candidates []candidate  // one for each engine that can run the rule
	active     *candidate   // whose turn it is; nil until the first run
	expected   *engine.Kind // what ActiveKind returns until the first run

	runs       int // calls of Advance that have reached their end
	turn       turn
	area       float64     // the squares that have cells, when they were last counted
	usefulWork engine.Work // all the work so far, less what trials have wasted

	before, rest, later big.Int // scratch
}

// A candidate is an engine's record in the race.
type candidate struct {
	kind      *engine.Kind
	trend     engine.Trend
	trialWork engine.Work // what its trials have wasted: their cost, beyond what the best engine would have taken

	hasStepped bool        // until a Leaper has finished a step, its rate is only a lower bound
	measuredAt engine.Work // the work that had been done when trend was measured
	turns      int         // how many it has had, if it is a stepping engine
	population float64     // at the end of its last turn, if it is a stepping engine
	settling   bool        // its last turn showed that the pattern is dying down
}

// A turn is a stretch of work, after which the next engine is chosen.
type turn struct {
	limit, work engine.Work
	generations float64
	best        *candidate // the engine that a trial is compared with; nil if the turn is no trial
}

// toFloat rounds a count. It stops at the largest float32, so that products of counts cannot overflow.
func toFloat(n *big.Int) float64 {
	f, _ := n.Float64()
	return min(f, math.MaxFloat32)
}

func (s *Selector) advanceByRacing(ctx context.Context, run *engine.Run) error {
	r := &s.race
	// An edit that took the cells away from their engine may have added any number.
	if r.active == nil || s.current.kind != r.active.kind {
		s.startRace(run)
	}
	var full []*engine.Kind // those that have had no room for the cells
	for run.Left.Sign() > 0 {
		if r.turn.work >= r.turn.limit && s.toEndOfTurn(run).Sign() == 0 {
			s.endTurn()
			s.startTurn(ctx, toFloat(&run.Left), full)
		}
		err := s.continueTurn(ctx, run)
		if errors.Is(err, memory.ErrFull) || errors.Is(err, engine.ErrReach) {
			full = append(full, r.active.kind)
			isUsable := func(c candidate) bool { return c.kind.Suits == nil && !slices.Contains(full, c.kind) }
			other := slices.IndexFunc(r.candidates, isUsable)
			if other < 0 {
				return memory.ErrFull
			}
			r.active = &r.candidates[other]
			r.turn = turn{limit: r.usualTurn()}
		} else if err != nil {
			return err
		}
	}
	r.runs++
	return nil
}

// usualTurn returns the length of a turn. It grows with the work so far, so that a long run has few turns.
func (r *race) usualTurn() engine.Work {
	return min(max(turnShare*r.usefulWork, shortestTurn), longestTurn)
}

// startRace chooses the first engine. That is a stepping one, unless the cells are in a
// quadtree, and both moving them out and stepping them would be costly.
func (s *Selector) startRace(run *engine.Run) {
	r := &s.race
	*r = race{candidates: make([]candidate, len(s.able)), turn: turn{limit: shortestTurn}}
	r.area = toFloat(s.current.Area())
	for i, kind := range s.able {
		r.candidates[i].kind = kind
	}
	first := slices.Index(s.able, s.current.kind)
	if first < 0 || s.current.kind.Leaps {
		stepping := r.area * (toFloat(&run.Left)*simd.StepTime(s.Transition, simd.Side/2) + moveWork)
		leap := r.area*moveWork > cheapMove && stepping > quickRun
		first = slices.IndexFunc(s.able, func(kind *engine.Kind) bool { return kind.Leaps == leap })
	}
	r.active = &r.candidates[max(first, 0)]
}

// continueTurn runs an engine until its turn is over, or there is nothing left to do.
func (s *Selector) continueTurn(ctx context.Context, run *engine.Run) error {
	r := &s.race
	run.Work = 0
	run.Limit = r.turn.limit - r.turn.work
	r.before.Set(&run.Left)
	r.later.SetInt64(0)
	if run.Limit <= 0 {
		r.later.Sub(&run.Left, s.toEndOfTurn(run))
		run.Limit = math.Inf(1)
	}
	run.Left.Sub(&run.Left, &r.later)
	err := s.advanceWith(ctx, r.active.kind, run)
	run.Left.Add(&run.Left, &r.later)
	r.turn.work += run.Work
	r.turn.generations += toFloat(r.before.Sub(&r.before, &run.Left))
	return err
}

// toEndOfTurn returns the generations that an engine must still compute when its turn's work is
// done, so as to leave a multiple of a power of two. A Leaper can then start with a long
// step, and meets oscillators in the phases that it already knows.
func (s *Selector) toEndOfTurn(run *engine.Run) *big.Int {
	r := &s.race
	multiple := uint64(1) << (bits.Len64(uint64(min(max(overrunShare*r.turn.generations, leastOverrun), 1<<30))) - 1)
	if r.active.kind.Leaps || toFloat(&run.Left) < float64(multiple) {
		return r.rest.SetInt64(0)
	}
	return r.rest.And(&run.Left, r.rest.SetUint64(multiple-1))
}

// endTurn records how the turn went.
func (s *Selector) endTurn() {
	r := &s.race
	c := r.active
	if leaper, ok := s.current.Engine.(engine.Leaper); ok {
		c.trend = leaper.Trend()
	} else {
		c.recordSteps(r.turn, toFloat(s.current.Population()))
		r.area = toFloat(s.current.Area())
	}
	c.hasStepped = c.hasStepped || r.turn.generations > 0
	useful := r.turn.work
	if best := r.turn.best; best != nil {
		useful = min(useful, r.turn.generations*best.trend.Rate)
	}
	c.trialWork += r.turn.work - useful
	r.usefulWork += useful
	c.measuredAt = r.usefulWork
}

// recordSteps notes a stepping engine's rate after a turn, and whether the pattern is settling.
func (c *candidate) recordSteps(t turn, population float64) {
	rate := t.work / max(t.generations, 1)
	c.turns++
	isQuicker := c.turns > 2 && rate < settlingRatio*settlingRatio*c.trend.Rate // a first turn is always slow
	c.settling = c.turns == 1 || population < settlingRatio*c.population || isQuicker
	c.trend = engine.Trend{Rate: rate}
	c.population = population
}
