package render

import (
	"math"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A zoomed-out block is brighter the fuller it is. The emptiest is still well above the background, so that a lone
// glider shows. Large blocks of a soup are all about equally full, and would make one flat colour. So where shades
// differ little, their differences from the mean are enlarged. Where there are few blocks, all are made brighter.

// shade fills r.shades for a zoomed-out snapshot. If its blocks have states, it has some shades of each.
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
	t, colors := &r.style.Theme, r.states[1:2]
	r.shades = r.shades[:0]
	switch {
	case s.HasStates():
		shades := 1 << r.shadeBits()
		for i := range r.rule.States() * shades {
			middle := 1 + (2*(i%shades)+1)*grid.Full/(2*shades) // of the shades that share this index
			r.shades = append(r.shades, shaded(t.Background, r.states[i/shades:][:1], levels[middle]))
		}
		for i := range shades {
			r.shades[i] = t.Background
		}
		return
	case len(t.Ages) > 0:
		colors = t.Ages
	}
	r.shades = append(r.shades, t.Background)
	for _, level := range levels[1:] {
		r.shades = append(r.shades, shaded(t.Background, colors, level))
	}
}

// shadeBits returns how many bits of a byte the rule's states leave for a shade.
func (r *Renderer) shadeBits() int { return 8 - bits.Len(uint(r.rule.States()-1)) }

// shadeIndices returns where the colours of some blocks are in r.shades, given their states and their shades.
func (r *Renderer) shadeIndices(states, shades []uint8) []uint8 {
	r.indices = resized(r.indices, len(states))
	simd.JoinShades(r.indices, states, shades, r.shadeBits())
	return r.indices
}

// shaded returns the colour of a level, along some colours from whichever end of them is closer to the background.
func shaded(background Color, colors []Color, level float64) Color {
	faintest := 0.5 // the emptiest block's share of its colour
	if len(colors) > 1 {
		faintest = 0.7
	}
	along := level
	if distance(colors[0], background) > distance(colors[len(colors)-1], background) {
		along = 1 - level
	}
	return background.Mix(ramp(colors, along), faintest+(1-faintest)*level)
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
