package census

import (
	"errors"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// This file proves that a pattern has settled for good, under any rule. Package ash does it faster where it can.
//
// Its parts are grouped by velocity. If no part can ever come near one of another group,
// the groups never affect each other. If the whole pattern, after a period common to all
// parts, is just those parts moved on, then each group repeats. Together those two
// facts say what the pattern is at every later time.

func (r Identity) velocity() object.Velocity { return object.VelocityOf(r.DX, r.DY, r.Period) }

// envelopeOf runs a universe that repeats through one period.
func (s *search) envelopeOf(u *grid.Universe, cycle Identity) (object.Box, error) {
	envelope := object.EmptyBox
	for t := range cycle.Period {
		bounds, _ := u.Bounds()
		x, y, width, height, _ := bounds.Int64s()
		envelope = envelope.Union(object.BoxOf(object.Point{X: x, Y: y}, width, height).Earlier(cycle.velocity(), t))
		if err := u.Advance(s.ctx, one); err != nil {
			return object.Box{}, err
		}
	}
	return envelope, nil
}

func (c *census) traffic() (t object.Traffic) {
	for _, p := range c.parts {
		t.Add(p.envelope.At(p.corner), p.velocity())
	}
	return t
}

// longestCommonPeriod is the most generations that are run to see that the population keeps its period.
const longestCommonPeriod = 100_000

// commonPeriod returns the least common multiple of the parts' periods, or 0 if that is too long to run.
func (c *census) commonPeriod() int64 {
	common := int64(1)
	for _, p := range c.parts {
		common = object.CommonPeriod(common, p.Period)
		if common > longestCommonPeriod {
			return 0
		}
	}
	return common
}

// settledCensus returns the census of a pattern whose population seems to have a period, if it
// can prove that the pattern has settled and that the population will keep that period. It
// leaves a pattern whose parts all move alike to the cycle finder, unless this is the last chance.
func (s *search) settledCensus(period int64, last bool) (counts map[string]int, err error) {
	const mostWasted = 10_000_000 // a machine with a steady population would otherwise be tried again and again
	if s.wasted > mostWasted && !last {
		return nil, nil
	}
	counts, err = s.settledAsh(period, last)
	if !errors.Is(err, errNotAsh) {
		return counts, err
	}
	err = s.withCensus(period, func(c *census) error {
		traffic := c.traffic()
		if len(c.parts) < 2 || traffic.Velocities() == 1 && !last || traffic.FirstMeeting(family.Of(s.now.Rule()).Range()) != object.Never {
			return nil
		}
		repeats, err := s.partsRepeat(c, period)
		if repeats {
			counts = c.counts()
		}
		return err
	})
	return counts, err
}

// partsRepeat runs the whole pattern through the parts' common period. It reports whether
// the population kept to a period on the way, and each part is then where it should be.
func (s *search) partsRepeat(c *census, period int64) (bool, error) {
	common := c.commonPeriod()
	if common == 0 || common%period != 0 {
		return false, nil
	}
	u, err := s.now.Clone()
	if err != nil {
		return false, err
	}
	lastPeriod := s.populations[int64(len(s.populations))-period:]
	for t := range c.after + common {
		if err := u.Advance(s.ctx, one); err != nil || u.Population().Int64() != lastPeriod[t%period] {
			return false, err
		}
	}

	expected := u.Blank()
	for _, p := range c.parts {
		laps := common / p.Period
		for _, cell := range p.shape {
			x := p.corner.X + cell.X + laps*p.DX
			y := p.corner.Y + cell.Y + laps*p.DY
			if err := expected.Set(x, y, 1, cell.State); err != nil {
				return false, err
			}
		}
	}
	// The parts' corners are counted from the top-left that the pattern has now.
	origin, _ := s.now.Bounds()
	want, _ := expected.Bounds()
	got, _ := u.Bounds()
	inPlace := want.X.Add(want.X, origin.X).Cmp(got.X) == 0 && want.Y.Add(want.Y, origin.Y).Cmp(got.Y) == 0
	return inPlace && object.SameShape(u, expected, mostCells), nil
}
