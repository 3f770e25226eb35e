package logic

import (
	"cmp"
	"slices"
)

// These keep the time to compile an isotropic rule to a few milliseconds. Ten
// times the steps would shorten its program by only a few percent.
const (
	firstRoundSteps   = 100
	lastStepsEachGate = 20
)

// Function adds to c a short formula for a function of plane 0, and returns its
// output with the front whose features it reads. The result is the same every time.
//
// A larger front allows a shorter formula, so fronts compete. In each round all
// improve their formulas, and the worse half drop out.
func (c *Circuit) Function(f Table) (Signal, Front) {
	candidates := candidatesFor(&f)
	for steps := firstRoundSteps; len(candidates) > 1; steps *= 2 {
		for _, s := range candidates {
			s.improveUntil(steps)
		}
		slices.SortStableFunc(candidates, func(a, b *search) int { return cmp.Compare(a.cost(), b.cost()) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	best := candidates[0]
	best.improveUntil(firstRoundSteps)
	best.improveUntil(best.steps + lastStepsEachGate*best.best.cost)
	return best.best.output(c), best.front
}

// candidatesFor starts a search on each front that has a fair chance: those that
// suffice for f, and the small ones.
func candidatesFor(f *Table) (candidates []*search) {
	for _, front := range append(Fronts(), 0) {
		s, suffices := newSearch(front, f)
		if suffices && front&Shapes == 0 {
			return []*search{s} // f only counts
		}
		if suffices || front <= Shapes {
			candidates = append(candidates, s)
		}
	}
	return candidates
}
