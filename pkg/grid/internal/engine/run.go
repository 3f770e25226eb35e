package engine

import (
	"math"
	"math/big"
)

// Work is an estimate of time, in nanoseconds on a quick processor. Engines get it by counting what they do, and never
// from the clock, so every run of a pattern makes the same choices. BenchmarkWork compares it with the real time.
type Work = float64

// Millisecond is the Work that takes a millisecond.
const Millisecond Work = 1e6

// A Run is a request for generations.
type Run struct {
	Left    big.Int
	EndsOdd bool // the generation at which Left is 0 has an odd number

	Work  Work // done so far
	Limit Work // at which to stop, even if some generations are left

	// Cells estimates the cells that have been computed, in this run and all before it. A Leaper adds none.
	Cells float64
}

// IsOdd reports whether the present generation has an odd number.
func (r *Run) IsOdd() bool { return r.EndsOdd != (r.Left.Bit(0) == 1) }

// IsOver reports whether an engine should stop.
func (r *Run) IsOver() bool { return r.Left.Sign() == 0 || r.Work >= r.Limit }

// A Trend is what an engine's generations cost, and how that is changing.
type Trend struct {
	Rate Work    // for each generation; 0 if it is not known
	Step float64 // the generations in a Leaper's latest step, or 0
	// Gain is the factor by which the rate falls each time that the steps double. It is 2 if
	// longer steps are free, and 1 if the engine gains nothing by them.
	Gain float64
}

// Forecast returns the work that some more generations will take, if the trend holds.
func (t Trend) Forecast(generations float64) Work {
	if t.Step == 0 || generations <= t.Step {
		return t.Rate * generations
	}
	return t.Rate * generations / math.Pow(t.Gain, math.Log2(generations/t.Step))
}
