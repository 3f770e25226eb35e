package selector

import (
	"context"
	"math"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// startTurn gives the next turn to the best engine, or to a Leaper that is due for a trial. Left is the generations
// that the run still needs. The engines in full have had no room for the cells, and are passed over.
func (s *Selector) startTurn(ctx context.Context, left float64, full []*engine.Kind) {
	r := &s.race
	var candidates []*candidate
	for i := range r.candidates {
		if c := &r.candidates[i]; !slices.Contains(full, c.kind) {
			candidates = append(candidates, c)
			s.probeIfDue(ctx, c, left)
		}
	}
	best := s.bestEngine(candidates, left)
	for _, c := range slices.Backward(candidates) {
		budget := s.trialBudget(c, best, left)
		if budget <= 0 {
			continue
		}
		if c.kind.Suits != nil && !best.hasStepped { // there is no rate to beat, so the special engine takes over
			best.trend = engine.Trend{}
			best = c
			break
		}
		if c != r.active {
			c.trialWork += 2 * s.moveCost(c) // there and back
		}
		r.active = c
		r.turn = turn{limit: min(budget, max(r.usualTurn(), trialGrowth*c.trialWork)), best: best}
		return
	}
	r.active = best
	r.turn = turn{limit: r.usualTurn()}
}

// bestEngine returns the candidate that is expected to finish first.
func (s *Selector) bestEngine(candidates []*candidate, left float64) *candidate {
	// While a pattern dies down every engine gets quicker, so a Leaper's gain means nothing.
	settling := slices.ContainsFunc(candidates, func(c *candidate) bool { return c.settling })
	best := s.race.active
	least := math.Inf(1)
	for _, c := range candidates {
		trend := c.trend
		if settling || c != s.race.active { // an idle Leaper would have to start again from short steps
			trend.Gain = 1
		}
		if forecast := trend.Forecast(left) + s.moveCost(c); trend.Rate > 0 && forecast < least {
			best = c
			least = forecast
		}
	}
	return best
}

// moveCost estimates the work of moving the cells to an engine.
func (s *Selector) moveCost(to *candidate) engine.Work {
	switch {
	case to.kind == s.current.kind:
		return 0
	case to.kind.Leaps && s.current.kind.Leaps:
		return byteMoveWork * float64(s.current.account.Held())
	}
	return moveWork * s.race.area
}

// trialBudget returns the work that an engine may now spend on a trial, or 0 if it is not to have one.
func (s *Selector) trialBudget(c, best *candidate, left float64) engine.Work {
	if c == best || !c.kind.Leaps || left < shortestLeap {
		return 0
	}
	budget := s.race.trialLimit(c, best, left) - c.trialWork
	if c == s.race.active {
		return max(budget, 0)
	}
	lacksRoom := !s.current.kind.Leaps && s.current.account.Most() < trialHeadroom*s.current.account.Held()
	isTooShort := budget < max(leastMoves*s.moveCost(c), trialGrowth*c.trialWork, shortestTurn)
	if lacksRoom || isTooShort || c.kind.Suits != nil && !c.kind.Suits(s.current.Engine) {
		return 0
	}
	return budget - 2*s.moveCost(c)
}

// trialLimit returns the most work that all of a Leaper's trials together may have wasted by now.
func (r *race) trialLimit(c, best *candidate, left float64) engine.Work {
	forecast := best.trend.Forecast(left)
	switch {
	case c.kind.Suits != nil:
		endsSoon := r.runs < manyRuns && forecast < farFromEnd*max(firstBudget, r.usefulWork)
		if c != r.active && (best.trend.Gain > slightGain || endsSoon || left < longLeap) {
			return 0
		}
		return specialBudget + forecastShare*r.usefulWork
	case best.kind.Leaps: // only a long run is worth comparing two Leapers in
		return leastShare * max(r.usefulWork-longestTurn, 0)
	case best.settling, c.isTooFarBehind(left, forecast):
		return leastShare * r.usefulWork
	}
	return min(forecastShare*(r.usefulWork+forecast), firstBudget+budgetGrowth*r.usefulWork)
}

// isTooFarBehind reports whether a short run would end before a Leaper could beat the best engine's forecast, even if
// longer steps were to gain as they do on a regular pattern. In a long run, a slow start says nothing.
func (c *candidate) isTooFarBehind(left float64, forecast engine.Work) bool {
	optimistic := c.trend
	optimistic.Gain = max(optimistic.Gain, hopedGain)
	return left < shortRun && optimistic.Forecast(left) > forecast/2
}

// probeIfDue measures an idle stepping engine, if it might be the faster, and if the probe costs little beside the
// work since it was last measured.
func (s *Selector) probeIfDue(ctx context.Context, c *candidate, left float64) {
	r := &s.race
	tileStep := simd.StepTime(s.Transition, 0)
	if c.kind.Leaps || c == r.active || r.active.trend.Rate < max(c.trend.Rate/probeMargin, tileStep) {
		return
	}
	workSoFar := r.usefulWork + r.active.trialWork
	isCheap := func() bool {
		cost := max(r.area*moveWork, leastProbeWork)
		share := leastShare
		if c.trend.Rate == 0 && r.active.trend.Forecast(left) > 2*(left*r.area*tileStep+cost) {
			share = eagerProbeShare
		}
		return cost <= share*(workSoFar-c.measuredAt)
	}
	if !isCheap() {
		return
	}
	r.area = toFloat(s.current.Area()) // counting takes time, so the old count was tried first
	if isCheap() {
		c.measuredAt = workSoFar
		c.trend = engine.Trend{Rate: s.probe(ctx, c.kind)}
		c.hasStepped = true
		c.settling = false
	}
}

// probe returns an engine's rate on a copy of the cells, or 0 if it fails.
func (s *Selector) probe(ctx context.Context, kind *engine.Kind) engine.Work {
	copied, err := s.copyTo(kind, s.EngineLimit-s.current.account.Held())
	if err != nil {
		return 0
	}
	defer copied.release()
	run := engine.Run{EndsOdd: s.run.IsOdd(), Limit: math.Inf(1)}
	for range 2 { // only the second run counts: in the first, the engine has yet to find which parts are still
		run.Left.SetInt64(probeGenerations)
		run.Work = 0
		if copied.Advance(context.WithoutCancel(ctx), &run) != nil {
			return 0
		}
	}
	return max(run.Work/probeGenerations, 1)
}
