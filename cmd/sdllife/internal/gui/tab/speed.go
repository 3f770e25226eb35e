package tab

import (
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
)

// speeds lists the rates that Faster and Slower go through: fine ones where the eye can follow, and then ever larger.
var speeds = func() []float64 {
	list := []float64{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 3000}
	for power := 4; math.Pow10(power) < words.MaxSpeed; power += 1 + power/9*2 {
		list = append(list, math.Pow10(power))
	}
	return list
}()

// rate returns the steps a second, or +Inf.
func (p *Playback) rate() float64 {
	if p.pace.Paced {
		return min(p.pace.Rate, p.pace.FPS)
	}
	return p.pace.Rate
}

// GenerationsIn returns a step's size as a number that speeds can be computed with.
func GenerationsIn(step *big.Int) float64 {
	generations, _ := step.Float64()
	return min(generations, words.MaxSpeed)
}

// Speed returns the generations a second, or +Inf.
func (p *Playback) Speed() float64 { return p.rate() * GenerationsIn(p.pace.StepSize) }

func (p *Playback) atFullSpeed() bool { return math.IsInf(p.rate(), 1) }

// SetSpeed sets the generations a second, which may be +Inf.
func (p *Playback) SetSpeed(speed float64) { p.setRate(speed / GenerationsIn(p.pace.StepSize)) }

func (p *Playback) setRate(rate float64) {
	isSlower := rate < p.rate()
	p.pace.Rate = rate
	p.due = 0
	if isSlower && p.running { // a step that was asked for at the old speed may take for ever
		p.Pause()
		p.Start()
	}
}

// Faster goes to the next speed up.
func (p *Playback) Faster() {
	if i := slices.IndexFunc(speeds, func(rate float64) bool { return rate > p.pace.Rate }); i >= 0 {
		p.setRate(speeds[i])
	}
}

// Slower goes to the next speed down.
func (p *Playback) Slower() {
	rate := p.rate()
	if p.atFullSpeed() {
		rate = 1e4
	}
	if i, _ := slices.BinarySearch(speeds, rate); i > 0 {
		p.setRate(speeds[i-1])
	}
}

// notches lists the speeds along the slider.
var notches = []float64{0.5, 1, 2, 5, 10, 15, 20, 30, 60, 120, 250, 500, 1000, 3000, 1e4, 1e5, 1e6, math.Inf(1)}

// SpeedShare returns where the speed is along the slider, from 0 to 1.
func (p *Playback) SpeedShare() float64 {
	notch, _ := slices.BinarySearch(notches, p.Speed())
	return float64(notch) / float64(len(notches)-1)
}

// SetSpeedShare takes the speed that is nearest to a place along the slider.
func (p *Playback) SetSpeedShare(share float64) {
	if speed := notches[int(math.Round(share*float64(len(notches)-1)))]; speed != p.Speed() {
		p.SetSpeed(speed)
	}
}

// StepSize returns the generations in a step, which must not be changed.
func (p *Playback) StepSize() *big.Int { return p.pace.StepSize }

// SetStepSize changes the generations in a step. The steps a second stay as they are.
func (p *Playback) SetStepSize(generations *big.Int) { p.pace.StepSize = generations }

// A stride is how many steps are asked for at a time, at full speed. It doubles for as long as requests end quickly.
//
// HashLife gains by long requests, but may show nothing until one is done. So they should take as long as people
// will wait for a picture. The direct engine shows its progress as it goes, and there a request should be
// long, because only then does HashLife get a chance to beat it.
type stride struct {
	steps       float64
	asked       time.Time
	outstanding bool // the last request has not been timed yet
}

// next is called when the simulation is idle. It returns what to ask for, or 0 to wait.
func (s *stride) next(now time.Time, frameTime time.Duration, engine grid.Engine) float64 {
	// A large pattern takes nearly as long for one generation as for the fewest here, and StreamLife needs that many.
	const fewest = 1 << 10
	// Beyond this, a glider would soon be too far away to follow, or to save as RLE.
	const longest = 1 << 40
	ideal := time.Second / 2
	if engine == grid.Direct {
		ideal = time.Minute
	}
	took := now.Sub(s.asked)
	switch {
	case !s.outstanding:
	case took < ideal/2:
		s.steps *= 2
	case took > 3*ideal:
		s.steps /= 2
	}
	s.steps = min(max(s.steps, fewest), longest)
	s.outstanding = false
	if s.steps == longest && took < frameTime {
		return 0
	}
	s.asked = now
	s.outstanding = true
	return s.steps
}
