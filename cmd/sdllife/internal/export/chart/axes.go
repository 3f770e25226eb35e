package chart

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// tick labels a value on an axis that ends at most. A large one has commas, or on a very long axis an exponent.
func tick(value, most float64) plot.Tick {
	const longest = 1e10
	label := strconv.FormatFloat(value, 'g', 9, 64)
	switch {
	case value >= 1000 && most < longest:
		label = words.Count(big.NewInt(int64(math.Round(value))))
	case value >= 1000:
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(value, 'e', 8, 64), "e")
		label = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".") + "e" + strings.TrimLeft(exponent, "+0")
	}
	return plot.Tick{Value: value, Label: label}
}

// roundTicks marks an axis at round numbers. The library's own ticks are too few to read values from.
type roundTicks struct{ whole bool }

func (r roundTicks) Ticks(least, most float64) (ticks []plot.Tick) {
	const mostGaps = 7
	unit := math.Pow(10, math.Floor(math.Log10((most-least)/mostGaps)))
	if r.whole {
		unit = max(unit, 1)
	}
	gap := unit
	for _, factor := range []float64{2, 5, 10} {
		if (most-least)/gap > mostGaps {
			gap = factor * unit
		}
	}
	for i := math.Ceil(least / gap); i*gap <= most && len(ticks) <= mostGaps; i++ {
		ticks = append(ticks, tick(i*gap, most))
	}
	return ticks
}

// decadeTicks marks a logarithmic axis at the powers of ten.
func decadeTicks(least, most float64) (ticks []plot.Tick) {
	for power := int(math.Round(math.Log10(least))); math.Pow10(power) <= most; power++ {
		ticks = append(ticks, tick(math.Pow10(power), most))
	}
	return ticks
}

// markValues marks an axis at some values, as far as there is room. It makes it logarithmic if that fits more in.
func markValues(axis *plot.Axis, values []float64) (isLogarithmic bool) {
	slices.Sort(values)
	fit := func(scale plot.Normalizer) (ticks plot.ConstantTicks) {
		const space = 8
		end := math.Inf(-1) // of the last label, in points
		for _, value := range values {
			t := tick(value, axis.Max)
			middle := (inner - 4*margin) * scale.Normalize(axis.Min, axis.Max, value)
			if half := float64(axis.Tick.Label.Width(t.Label)) / 2; middle-half > end+space {
				ticks = append(ticks, t)
				end = middle + half
			}
		}
		return ticks
	}
	ticks := fit(plot.LinearScale{})
	isLogarithmic = axis.Min > 0 && len(fit(plot.LogScale{})) > len(ticks)
	if isLogarithmic {
		axis.Scale = plot.LogScale{}
		ticks = fit(axis.Scale)
	}
	axis.Tick.Marker = ticks
	return isLogarithmic
}
