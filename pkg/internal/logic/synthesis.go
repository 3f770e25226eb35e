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
	rivals := rivalsFor(&f)
	for steps := firstRoundSteps; len(rivals) > 1; steps *= 2 {
		for _, s := range rivals {
			s.goOnUntil(steps)
		}
		slices.SortStableFunc(rivals, func(a, b *search) int { return cmp.Compare(a.cost(), b.cost()) })
		rivals = rivals[:(len(rivals)+1)/2]
	}
	winner := rivals[0]
	winner.goOnUntil(firstRoundSteps)
	winner.goOnUntil(winner.steps + lastStepsEachGate*winner.best.cost)
	return winner.best.output(c), winner.front
}

// rivalsFor starts a search on each front that has a fair chance: those that
// suffice for f, and the small ones.
func rivalsFor(f *Table) (rivals []*search) {
	for _, front := range append(Fronts(), 0) {
		s, suffices := newSearch(front, f)
		if suffices && front&Shapes == 0 {
			return []*search{s} // f only counts
		}
		if suffices || front <= Shapes {
			rivals = append(rivals, s)
		}
	}
	return rivals
}
