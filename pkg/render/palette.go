package render

import (
	"math"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A palette gives the colour of each byte in a snapshot.
type palette [256]Color

func (p *palette) setStates(t *Theme, rule family.Rule) {
	for number := range rule.States() {
		state := rule.State(uint8(number))
		switch {
		case state.Color != 0:
			p[number] = Color(state.Color)
		case state.Role == family.Empty:
			p[number] = t.Background
		case state.Role == family.Live:
			p[number] = t.Cell
		case state.Role == family.Dying:
			p[number] = ramp(t.Dying, float64(number-2)/float64(max(rule.States()-3, 1)))
		default:
			p[number] = t.History[(number-2)%len(t.History)]
		}
	}
}

// setShades starts well above the background, so that a lone glider shows, and
// rises quickly, because few patterns are more than half full.
func (p *palette) setShades(t *Theme) {
	const faintest = 0.52
	p[0] = t.Background
	for shade := 1; shade <= grid.Full; shade++ {
		share := math.Pow(min(float64(shade-1)/(0.6*grid.Full), 1), 0.65)
		p[shade] = t.Background.Mix(t.Cell, faintest+(1-faintest)*share)
		if len(t.Ages) > 0 {
			p[shade] = ramp(t.Ages, 1-share)
		}
	}
}

func (p *palette) setAges(t *Theme) {
	for age := range p {
		if age >= simd.Newborn { // young cells change fastest
			p[age] = ramp(t.Ages, math.Log(float64(age-simd.Newborn+1))/math.Log(simd.Oldest-simd.Newborn+1))
		} else {
			p[age] = t.Background.Mix(t.Trail, math.Pow(min(float64(age)/simd.TrailLength, 1), 2))
		}
	}
}

func (p *palette) lookUp(out []uint32, blocks []uint8, used int) {
	simd.LookUp(out, blocks, (*[256]uint32)(asWords(p[:])), used)
}
