package analysis

// lookAtPopulations recognises a pattern that has stabilised or grows linearly.
// It leaves a pattern whose parts all move alike to the cycle finder, unless
// this is the last chance.
func (s *search) lookAtPopulations(last bool) (Result, error) {
	if s.now.Rule().Board().Width != 0 && s.now.Rule().Board().Height != 0 {
		return Result{}, nil // on a finite board, everything ends in a cycle
	}
	const mostTries = 3
	n := int64(len(s.populations))
	tries := 0
	for period := int64(1); 4*period <= n && tries < mostTries; period++ {
		from := s.regularFrom(period)
		if n-from < max(4*period, 48) {
			continue
		}
		tries++
		growth := s.populations[n-1] - s.populations[n-1-period]
		holds, err := s.holdsFarAhead(period, growth)
		if err != nil {
			return Result{}, err
		}
		if !holds {
			continue
		}
		found := Result{Kind: LinearGrowth, Period: period, StartsAt: s.generation(from)}
		if growth > 0 {
			return found, nil
		}
		census, parting, err := s.census(period)
		if census == nil || !parting && !last {
			return Result{}, err
		}
		found.Kind = Stabilises
		found.Census = census
		return found, nil
	}
	return Result{}, nil
}

// regularFrom returns the generation since which each phase of a period has
// added the same number of cells every time round. Phases may differ, because
// what a gun makes may itself oscillate.
func (s *search) regularFrom(period int64) int64 {
	p := s.populations
	from := int64(len(p)) - 2*period
	for from > 0 && p[from-1+2*period]-p[from-1+period] == p[from-1+period]-p[from-1] {
		from--
	}
	return from
}

// holdsFarAhead checks a prediction of the population at a time by which any
// ships that are going to meet have met.
func (s *search) holdsFarAhead(period, growth int64) (bool, error) {
	bounds, _ := s.now.Bounds()
	if growth < 0 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 40 {
		return false, nil
	}
	const slowest = 64 // generations for two ships to close by a cell
	laps := slowest*(max(bounds.Width.Int64(), bounds.Height.Int64())+16)/period + 1
	// A growing pattern is wide because of what it has made, and not because of ships
	// that are still to meet. It also costs more to run, so it is not run as far.
	if growth > 0 {
		laps = laps/16 + 8
	}
	p := s.populations
	first := int64(len(p)) - period
	u, err := s.later(s.now, (laps-1)*period)
	for i := first; err == nil && i < first+min(period, 16); i++ {
		err = u.Advance(s.ctx, one)
		if err == nil && u.Population().Int64() != p[i]+laps*(p[i]-p[i-period]) {
			return false, nil
		}
	}
	return err == nil, err
}
