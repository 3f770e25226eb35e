package render

import (
	"math"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A palette gives the colour of each byte in a snapshot.
type palette [256]Color

// themedStates returns how many states, from 0, take the theme's colours in place of the rule's. That
// is all of a History rule's, if the theme has colours for them and no rule file has chosen others.
func themedStates(t *Theme, rule family.Rule) int {
	isHistory := rule.States() > 2 && rule.State(2).Role == family.Mark
	if isHistory && len(t.History) > 0 && rule.State(0).Color == 0 {
		return 2 + len(t.History)
	}
	return 0
}

// themeUnder completes a theme, and changes it to suit a rule's own colours. Its Cell is then
// also the colour of blocks of many cells, whose states a snapshot does not tell.
func themeUnder(t Theme, rule family.Rule, themed int) Theme {
	background, first := Color(rule.State(0).Color), Color(rule.State(1).Color)
	switch {
	case background != 0 && rule.States() == 2:
		t = Theme{Background: background, Cell: first}
	case background != 0:
		t = Theme{Background: background, Cell: Theme{Background: background}.Complete().Text}
	case first != 0 && themed == 0:
		t.Cell = first
		t.Ages = nil
	}
	return t.Complete()
}

func (p *palette) setStates(t *Theme, rule family.Rule, themed int) {
	for number := range rule.States() {
		state := rule.State(uint8(number))
		switch {
		case state.Color != 0 && number >= themed:
			p[number] = Color(state.Color)
		case state.Role == family.Empty:
			p[number] = t.Background
		case number == 1:
			p[number] = t.Cell
		case state.Role == family.Dying:
			p[number] = ramp(t.Dying, float64(number-2)/float64(max(rule.States()-3, 1)))
		case state.Role == family.Custom:
			p[number] = distinctColor(number).Mix(t.Text, 0.15)
		default:
			p[number] = t.History[(number-2)%len(t.History)]
		}
	}
}

// distinctColor returns a colour for a state. It steps round the hues by the golden ratio, so that neighbours differ.
func distinctColor(number int) Color {
	hues := []Color{0xffff3030, 0xffe0d020, 0xff20d040, 0xff20c0d0, 0xff4060ff, 0xffe040e0, 0xffff3030}
	_, hue := math.Modf(float64(number-1) * math.Phi)
	return ramp(hues, hue)
}

// setShades fills the palette for zoomed-out blocks. It starts well above the background, so
// that a lone glider shows, and rises quickly, because few patterns are more than half full.
func (p *palette) setShades(t *Theme, bright bool) {
	faintest, oldest := 0.52, 1.0 // the shares of the cell's colour, and of the ages, for the emptiest block
	if bright {
		faintest, oldest = 0.85, 0.45
	}
	p[0] = t.Background
	for shade := 1; shade <= grid.Full; shade++ {
		share := math.Pow(min(float64(shade-1)/(0.6*grid.Full), 1), 0.65)
		p[shade] = t.Background.Mix(t.Cell, faintest+(1-faintest)*share)
		if len(t.Ages) > 0 {
			p[shade] = ramp(t.Ages, oldest*(1-share))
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

// lookUp writes the colour of each block to out.
func (d *drawing) lookUp(out []uint32, blocks []uint8) {
	if d.lastPalette != d.palette {
		d.lastPalette = d.palette
		d.kernelPalette = simd.NewPalette(asWords(d.palette[:d.used]))
	}
	d.kernelPalette.LookUp(out, blocks)
}
