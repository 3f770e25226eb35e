package render

import (
	"math"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A zoomed-out block is brighter the fuller it is. The emptiest is still well above the background, so that a lone
// glider shows. Large blocks of a soup are all about equally full, and would make one flat colour. So where shades
// differ little, their differences from the mean are enlarged.

// A shading has a colour for each shade of a block.
type shading [grid.Full + 1]Color

// shade fills r.shadings for a zoomed-out snapshot: with one for each state, if blocks have states, and else with one.
func (r *Renderer) shade(s *grid.Snapshot) {
	mean, gain := contrastOf(s)
	var levels [grid.Full + 1]float64 // from 0 for the faintest to 1
	for shade := range levels {
		enlarged := min(max(mean+gain*(float64(shade)-mean), 1), grid.Full)
		root := math.Sqrt((enlarged - 1) / (grid.Full - 1))
		levels[shade] = root * math.Sqrt(root) // it rises fastest at first, because most patterns are sparse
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

// newShading returns the shades of some colours, which run from the fullest block's to the emptiest's.
func newShading(levels *[grid.Full + 1]float64, background Color, colors []Color) (s shading) {
	faintest := 0.5 // the emptiest block's share of its colour
	if len(colors) > 1 {
		faintest = 0.7
	}
	for shade, level := range levels {
		s[shade] = background.Mix(ramp(colors, 1-level), faintest+(1-faintest)*level)
	}
	s[0] = background
	return s
}

// contrastOf returns the mean shade of a sample of the blocks that are not empty, and by how much to multiply
// differences from that.
func contrastOf(s *grid.Snapshot) (mean, gain float64) {
	const (
		samplesAcross, samplesDown = 96, 24
		wantedSpread               = 15  // shades, as a standard deviation
		mostGain                   = 6   // beyond it, the steps between shades would show
		enoughSamples              = 150 // with fewer the gain is less, or a sparse pattern would flicker
	)
	view := s.View()
	across, down := view.Width/samplesAcross+1, view.Height/samplesDown+1
	var count, sum, squares int
	for y := 0; y < view.Height; y += down {
		row := s.Row(y)
		for x := y / down % across; x < len(row); x += across {
			shade := int(row[x])
			count += min(shade, 1)
			sum += shade
			squares += shade * shade
		}
	}
	if count == 0 {
		return 0, 1
	}
	mean = float64(sum) / float64(count)
	spread := math.Sqrt(max(float64(squares)/float64(count)-mean*mean, 0))
	gain = min(max(wantedSpread/spread, 1), mostGain)
	trust := min(float64(count)/enoughSamples, 1)
	return mean, 1 + (gain-1)*trust*trust
}
