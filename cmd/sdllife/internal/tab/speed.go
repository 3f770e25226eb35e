package tab

import (
	"math"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
)

// speeds lists the steps of Faster and Slower: fine ones where the eye can follow, and then ever larger.
var speeds = func() []float64 {
	list := []float64{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 3000}
	for power := 4; math.Pow10(power) < settings.MaxSpeed; power += 1 + power/9*2 {
		list = append(list, math.Pow10(power))
	}
	return list
}()

// Speed returns the generations a second, or +Inf.
func (p *Playback) Speed() float64 {
	if p.pace.Step != nil {
		return min(p.pace.Speed, p.pace.FPS*p.quantum())
	}
	return p.pace.Speed
}

func (p *Playback) atFullSpeed() bool { return math.IsInf(p.Speed(), 1) }

// Faster goes to the next speed up.
func (p *Playback) Faster() {
	if i := slices.IndexFunc(speeds, func(speed float64) bool { return speed > p.pace.Speed }); i >= 0 {
		p.pace.Speed = speeds[i]
		p.due = 0
	}
}

// Slower goes to the next speed down.
func (p *Playback) Slower() {
	p.pace.Speed = p.Speed()
	if p.atFullSpeed() {
		p.pace.Speed = 1e4
	}
	if i, _ := slices.BinarySearch(speeds, p.pace.Speed); i > 0 {
		p.pace.Speed = speeds[i-1]
	}
	p.due = 0
	if p.running { // a step that was asked for at the old speed may take for ever
		p.Pause()
		p.Start()
	}
}

// A stride is how many generations are asked for at a time, at full speed.
//
// HashLife shows nothing until a request is done, so its requests should take about a
// frame. The direct engine shows its progress as it goes, and there a request should be
// long, because only then does HashLife get a chance to beat it.
type stride struct {
	generations float64
	asked       time.Time
	outstanding bool // the last request has not been timed yet
}

// next is called when the simulation is idle. It returns what to ask for, or 0 to wait.
func (s *stride) next(now time.Time, frameTime time.Duration, engine grid.Engine) float64 {
	const longest = 1 << 40
	ideal := frameTime
	if engine == grid.Direct {
		ideal = time.Minute
	}
	took := now.Sub(s.asked)
	switch {
	case !s.outstanding:
	case took < ideal/2:
		s.generations *= 2
	case took > 3*ideal:
		s.generations /= 2
	}
	s.generations = min(max(s.generations, 1), longest)
	s.outstanding = false
	if s.generations == longest && took < frameTime {
		return 0
	}
	s.asked = now
	s.outstanding = true
	return s.generations
}
