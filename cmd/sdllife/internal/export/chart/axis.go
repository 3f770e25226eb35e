package chart

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// An axis maps values to shares of its length.
type axis struct {
	least, most   float64
	isLogarithmic bool
	ticks         []tick
}

type tick struct {
	value float64
	label string
}

func (a axis) share(value float64) float64 {
	if a.isLogarithmic {
		return math.Log(value/a.least) / math.Log(a.most/a.least)
	}
	return (value - a.least) / (a.most - a.least)
}

// axes returns two axes that hold all the points. The upright one starts at 0, unless the values of
// categories differ so much that it must be logarithmic.
func (plot Plot) axes() (across, up axis) {
	const widestLinear = 50
	left, right := math.Inf(1), 0.0
	lowest, highest := math.Inf(1), 0.0
	for _, line := range plot.Lines {
		for _, p := range line.Points {
			left, right = min(left, p.X), max(right, p.X)
			lowest, highest = min(lowest, p.Y, cmp.Or(p.Low, p.Y)), max(highest, p.Y, p.High)
		}
	}
	up = linear(0, highest, true)
	if plot.Categories == nil {
		return linear(min(left, right), right, false), up
	}
	if lowest > 0 && highest > widestLinear*lowest {
		up = logarithmic(lowest, highest)
	}
	across = axis{least: -0.5, most: float64(len(plot.Categories)) - 0.5}
	for i, name := range plot.Categories {
		across.ticks = append(across.ticks, tick{float64(i), name})
	}
	return across, up
}

// linear returns an axis with ticks at round whole numbers. If roundsUp is set, the axis ends at a tick.
func linear(least, most float64, roundsUp bool) axis {
	const mostGaps = 7
	most = max(most, least+1)
	unit := max(math.Pow10(int(math.Floor(math.Log10((most-least)/mostGaps)))), 1)
	gap := unit
	for _, factor := range []float64{2, 5, 10} {
		if (most-least)/gap > mostGaps {
			gap = factor * unit
		}
	}
	if roundsUp {
		most = math.Ceil(most/gap) * gap
	}
	a := axis{least: least, most: most}
	for i := math.Ceil(least / gap); i*gap <= most*(1+1e-12) && len(a.ticks) <= mostGaps; i++ {
		a.ticks = append(a.ticks, tick{i * gap, labelOf(i * gap)})
	}
	return a
}

func logarithmic(least, most float64) axis {
	first, last := int(math.Floor(math.Log10(least))), int(math.Ceil(math.Log10(most)))
	a := axis{least: math.Pow10(first), most: math.Pow10(last), isLogarithmic: true}
	for power := first; power <= last; power++ {
		a.ticks = append(a.ticks, tick{math.Pow10(power), labelOf(math.Pow10(power))})
	}
	return a
}

func labelOf(value float64) string {
	if value >= 1 && value < 1e7 {
		return words.Count(big.NewInt(int64(math.Round(value))))
	}
	return strings.NewReplacer("e+0", "e", "e+", "e").Replace(strconv.FormatFloat(value, 'g', 6, 64))
}
