package pattern

// lookAtPopulations recognises a pattern that has stabilised or grows linearly.
// It leaves a pattern whose parts all move alike to the cycle finder, unless
// this is the last chance.
func (s *search) lookAtPopulations(last bool) (Identity, error) {
	if s.now.Rule().Board().Width != 0 && s.now.Rule().Board().Height != 0 {
		return Identity{}, nil // on a finite board, everything ends in a cycle
	}
	const mostTries = 3
	n, tries := int64(len(s.populations)), 0
	for period := int64(1); 4*period <= n && tries < mostTries; period++ {
		from := s.regularFrom(period)
		if n-from < max(4*period, 48) {
			continue
		}
		tries++
		growth := s.populations[n-1] - s.populations[n-1-period]
		if holds, err := s.holdsFarAhead(period, growth); err != nil {
			return Identity{}, err
		} else if !holds {
			continue
		}
		id := Identity{Kind: LinearGrowth, Period: period, StartsAt: s.generation(from)}
		if growth > 0 {
			return id, nil
		}
		census, parting, err := s.census(period)
		if census == nil || !parting && !last {
			return Identity{}, err
		}
		id.Kind, id.Census = Stabilises, census
		return id, nil
	}
	return Identity{}, nil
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
	if growth > 0 { // its size is its own doing, and leaping costs more
		laps = laps/16 + 8
	}
	p, first := s.populations, int64(len(s.populations))-period
	u, err := s.later(s.now, (laps-1)*period)
	for i := first; err == nil && i < first+min(period, 16); i++ {
		err = u.Advance(s.ctx, one)
		if err == nil && u.Population().Int64() != p[i]+laps*(p[i]-p[i-period]) {
			return false, nil
		}
	}
	return err == nil, err
}
