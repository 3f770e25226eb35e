package render

import (
	"math"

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

// themeUnder completes a theme, and changes it to suit a rule's own colours.
func themeUnder(t Theme, rule family.Rule, themed int) Theme {
	background, first := Color(rule.State(0).Color), Color(rule.State(1).Color)
	if background != 0 && (!t.KeepBackground || !showsOn(t.Complete().Background, rule)) {
		t = Theme{Background: background, ShowGrid: t.ShowGrid, RoundCells: t.RoundCells}
		t.Cell = t.Complete().Text
	}
	if first != 0 && themed == 0 {
		t.Cell = first
		t.Ages = nil
	}
	return t.Complete()
}

// showsOn reports whether each of a rule's colours is clear on a background, or no less so than on the rule's own.
func showsOn(background Color, rule family.Rule) bool {
	const clearly = 64
	own := Color(rule.State(0).Color)
	for number := 1; number < rule.States(); number++ {
		color := Color(rule.State(uint8(number)).Color)
		if color != 0 && distance(color, background) < min(distance(color, own), clearly) {
			return false
		}
	}
	return distance(background, own) < clearly // a rule for a light page keeps it
}

func (p *palette) setStates(t *Theme, rule family.Rule, themed int) {
	for number := range rule.States() {
		state := rule.State(uint8(number))
		switch {
		case number > 0 && state.Color != 0 && number >= themed:
			p[number] = Color(state.Color)
		case number == 0 || state.Role == family.Empty:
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

func (p *palette) setAges(t *Theme) {
	for age := range p {
		if age >= simd.Newborn { // young cells change fastest
			p[age] = ramp(t.Ages, math.Log(float64(age-simd.Newborn+1))/math.Log(simd.Oldest-simd.Newborn+1))
		} else {
			p[age] = t.Background.Mix(t.Trail, math.Pow(min(float64(age)/simd.TrailLength, 1), 2))
		}
	}
}

// lookUp fills out with the colours of a row of blocks, from the block (x, y) on.
func (d *drawing) lookUp(out []uint32, x, y int) {
	blocks := d.blocksOf(y)[x:][:len(out)]
	if d.snapshot.HasStates() {
		blocks = d.shadeIndices(d.snapshot.States(y)[x:][:len(out)], blocks)
	}
	d.kernelPalette.LookUp(out, blocks)
}
