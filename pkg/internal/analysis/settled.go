package analysis

import (
	"math"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/object"
)

// This file proves that a pattern has settled for good.
//
// Its parts are grouped by velocity. If no part can ever come near one of another group,
// the groups never affect each other. If the whole pattern, after a period common to all
// parts, is just those parts moved on, then each group repeats. Together those two
// facts say what the pattern is at every later time.

// A velocity is in cells a generation. Equal fractions divide to equal floats.
type velocity [2]float64

func (r Result) velocity() velocity {
	return velocity{float64(r.DX) / float64(r.Period), float64(r.DY) / float64(r.Period)}
}

// A box has, for x and then y, the least and the greatest coordinate of some cells.
type box struct{ least, most [2]float64 }

var emptyBox = box{[2]float64{math.Inf(1), math.Inf(1)}, [2]float64{math.Inf(-1), math.Inf(-1)}}

func (b box) union(other box) box {
	for axis := range 2 {
		b.least[axis] = min(b.least[axis], other.least[axis])
		b.most[axis] = max(b.most[axis], other.most[axis])
	}
	return b
}

func (b box) moved(dx, dy float64) box {
	return box{[2]float64{b.least[0] + dx, b.least[1] + dy}, [2]float64{b.most[0] + dx, b.most[1] + dy}}
}

// mayMeet reports whether a box that moves will ever be within a distance of one that stands still.
func (b box) mayMeet(still box, v velocity, distance float64) bool {
	from, until := 0.0, math.Inf(1)
	for axis, speed := range v {
		// Along this axis they are close while the box has moved by an amount in this range.
		least := still.least[axis] - b.most[axis] - distance
		most := still.most[axis] - b.least[axis] + distance
		if speed == 0 {
			if least > 0 || most < 0 {
				return false
			}
			continue
		}
		from = max(from, min(least/speed, most/speed))
		until = min(until, max(least/speed, most/speed))
	}
	return from <= until
}

// envelopeOf runs a universe that repeats through one period.
func (s *search) envelopeOf(u *grid.Universe, cycle Result) (box, error) {
	envelope := emptyBox
	v := cycle.velocity()
	for t := range cycle.Period {
		bounds, _ := u.Bounds()
		x, y, width, height, _ := bounds.Int64s()
		cells := box{most: [2]float64{float64(width - 1), float64(height - 1)}}
		envelope = envelope.union(cells.moved(float64(x)-v[0]*float64(t), float64(y)-v[1]*float64(t)))
		if err := u.Advance(s.ctx, one); err != nil {
			return box{}, err
		}
	}
	return envelope, nil
}

// A group is the parts that have one velocity.
type group struct {
	velocity velocity
	whole    box
	boxes    []box
}

func (c *census) groups() (groups []*group) {
	for _, p := range c.parts {
		i := slices.IndexFunc(groups, func(g *group) bool { return g.velocity == p.velocity() })
		if i < 0 {
			i = len(groups)
			groups = append(groups, &group{velocity: p.velocity(), whole: emptyBox})
		}
		b := p.envelope.moved(float64(p.corner.X), float64(p.corner.Y))
		groups[i].boxes = append(groups[i].boxes, b)
		groups[i].whole = groups[i].whole.union(b)
	}
	return groups
}

// neverMeet reports whether no two groups will ever be so close that a cell sees both.
// It gives up, and reports false, if there are too many pairs to try.
func neverMeet(groups []*group, rule family.Rule) bool {
	const rounding = 0.01
	distance := float64(2*rule.Range()) + rounding
	pairsLeft := 500_000_000
	for i, a := range groups {
		for _, b := range groups[:i] {
			relative := velocity{a.velocity[0] - b.velocity[0], a.velocity[1] - b.velocity[1]}
			for _, mover := range a.boxes {
				meets := func(other box) bool { return mover.mayMeet(other, relative, distance) }
				if !meets(b.whole) {
					continue
				}
				pairsLeft -= len(b.boxes)
				if pairsLeft < 0 || slices.ContainsFunc(b.boxes, meets) {
					return false
				}
			}
		}
	}
	return true
}

// commonPeriod returns the least common multiple of the parts' periods, or 0 if that is too long to run.
func (c *census) commonPeriod() int64 {
	const longest = 100_000
	common := int64(1)
	for _, p := range c.parts {
		multiple := common
		for multiple%p.Period != 0 {
			multiple += common
		}
		if multiple > longest {
			return 0
		}
		common = multiple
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
	err = s.withCensus(period, func(c *census) error {
		groups := c.groups()
		if len(c.parts) < 2 || len(groups) == 1 && !last || !neverMeet(groups, family.Of(s.now.Rule())) {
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
