package render

import (
	"math"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A zoomed-out block is brighter the fuller it is. The emptiest is still well above the background, so that a lone
// glider shows. Large blocks of a soup are all about equally full, and would make one flat colour. So where shades
// differ little, their differences from the mean are enlarged. Where there are few blocks, all are made brighter.

// A shading has a colour for each shade of a block.
type shading [grid.Full + 1]Color

// shade fills r.shadings for a zoomed-out snapshot: with one for each state, if blocks have states, and else with one.
func (r *Renderer) shade(s *grid.Snapshot) {
	const (
		wantedSpread = 15  // shades, as a standard deviation
		mostGain     = 6   // beyond it, the steps between shades would show
		mostLift     = 0.6 // the faintest level, when hardly any block is in view
		manySamples  = 200 // with fewer the gain is less, or a sparse pattern would flicker
	)
	count, mean, spread := sampleShades(s)
	crowding := min(float64(count)/manySamples, 1)
	gain := 1 + (min(max(wantedSpread/spread, 1), mostGain)-1)*crowding*crowding
	lift := mostLift * (1 - crowding)
	var levels [grid.Full + 1]float64 // from 0 for the faintest to 1
	for shade := range levels {
		enlarged := min(max(mean+gain*(float64(shade)-mean), 1), grid.Full)
		root := math.Sqrt((enlarged - 1) / (grid.Full - 1))
		levels[shade] = lift + (1-lift)*root*math.Sqrt(root) // it rises fastest at first, as most blocks are sparse
	}
	t := &r.style.Theme
	r.shadings = r.shadings[:0]
	switch {
	case s.HasStates():
		for state := range r.rule.States() {
			r.shadings = append(r.shadings, newShading(&levels, t.Background, r.states[state:state+1]))
		}
	case len(t.Ages) > 0:
		r.shadings = append(r.shadings, newShading(&levels, t.Background, t.Ages))
	default:
		r.shadings = append(r.shadings, newShading(&levels, t.Background, r.states[1:2]))
	}
}

// newShading returns the shades of some colours, from whichever end of them is closer to the background.
func newShading(levels *[grid.Full + 1]float64, background Color, colors []Color) (s shading) {
	faintest := 0.5 // the emptiest block's share of its colour
	if len(colors) > 1 {
		faintest = 0.7
	}
	isReversed := distance(colors[0], background) > distance(colors[len(colors)-1], background)
	for shade, level := range levels {
		along := level
		if isReversed {
			along = 1 - level
		}
		s[shade] = background.Mix(ramp(colors, along), faintest+(1-faintest)*level)
	}
	s[0] = background
	return s
}

// sampleShades looks at some of the blocks. It returns how many of those are not empty,
// with the mean and the standard deviation of their shades.
func sampleShades(s *grid.Snapshot) (count int, mean, spread float64) {
	const samplesAcross, samplesDown = 96, 24
	view := s.View()
	across, down := view.Width/samplesAcross+1, view.Height/samplesDown+1
	var sum, squares int
	for y := 0; y < view.Height; y += down {
		row := s.Row(y)
		for x := y / down % across; x < len(row); x += across {
			shade := int(row[x])
			count += min(shade, 1)
			sum += shade
			squares += shade * shade
		}
	}
	samples := float64(max(count, 1))
	mean = float64(sum) / samples
	return count, mean, math.Sqrt(max(float64(squares)/samples-mean*mean, 0))
}
