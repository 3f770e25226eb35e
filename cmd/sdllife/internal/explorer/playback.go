package explorer

import (
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
)

// playback is how time passes.
type playback struct {
	running  bool
	opening  bool    // still on the way to the generation that -g asked for
	speed    float64 // generations a second, or +Inf
	owed     float64 // generations that are due
	stride   float64 // at full speed, the generations in one request
	asked    time.Time
	answered bool
}

// quantum is the multiple in which generations are asked for: about a frame's
// worth, as a power of two, which HashLife does in one step.
func (p *playback) quantum() float64 {
	return math.Exp2(math.Floor(math.Log2(max(p.speed*tick.Seconds(), 1))))
}

// play asks for the generations that are due, if the last ones have come. A
// simulation that cannot keep up builds up no debt.
func (e *Explorer) play(elapsed time.Duration) {
	if !e.running || e.opening || e.hidden {
		return
	}
	if n := e.due(elapsed); n > 0 {
		count, _ := big.NewFloat(n).Int(nil)
		e.do(func(t *timeline.Timeline) error { return t.Seek(count.Add(count, t.Goal()), true) })
		e.asked, e.answered = e.now, false
	}
}

func (e *Explorer) due(elapsed time.Duration) (n float64) {
	if math.IsInf(e.speed, 1) {
		return e.strideDue()
	}
	quantum := e.quantum()
	e.owed = min(e.owed+e.speed*elapsed.Seconds(), 4*quantum)
	if !e.busy {
		n = math.Floor(e.owed/quantum) * quantum
		e.owed -= n
	}
	return n
}

// strideDue tunes the request at full speed. HashLife shows nothing until it is
// done, so its requests take about a frame. The direct engine shows its progress,
// and only a long request gives HashLife a chance to beat it.
func (e *Explorer) strideDue() float64 {
	if e.busy {
		return 0
	}
	ideal := tick
	if e.frame != nil && e.frame.Engine == grid.Direct {
		ideal = time.Minute
	}
	switch took := e.now.Sub(e.asked); {
	case e.answered:
	case took < ideal/2:
		e.stride = min(2*e.stride, 1<<40)
	case took > 3*ideal:
		e.stride /= 2
	}
	e.stride, e.answered = max(e.stride, 1), true
	if e.stride == 1<<40 && e.now.Sub(e.asked) < tick {
		return 0
	}
	return e.stride
}

// untilStep returns how soon play will have something to ask for.
func (e *Explorer) untilStep() time.Duration {
	switch {
	case e.zooming:
		return activePoll
	case !e.running || e.busy || e.hidden:
		return time.Hour
	case math.IsInf(e.speed, 1):
		return time.Millisecond
	}
	return time.Duration(min((e.quantum()-e.owed)/e.speed, 1) * float64(time.Second))
}

func (e *Explorer) pause() {
	e.running, e.opening = false, false
	e.do(func(t *timeline.Timeline) error {
		t.Halt()
		return nil
	})
}

func (e *Explorer) toggleRunning() {
	wasRunning := e.running
	e.pause()
	if !wasRunning {
		e.running, e.owed = true, 0
		if !math.IsInf(e.speed, 1) {
			e.owed = e.quantum() // the first step comes at once
		}
	}
}

func (e *Explorer) step(by int64) {
	if e.running {
		e.pause()
		if by > 0 {
			return
		}
	}
	e.do(func(t *timeline.Timeline) error { return t.Seek(new(big.Int).Add(t.Goal(), big.NewInt(by)), false) })
}

// seek goes to a generation, as one step to undo or as part of the last.
func (e *Explorer) seek(generation *big.Int, joined bool) {
	e.running, e.opening = false, false
	e.do(func(t *timeline.Timeline) error { return t.Seek(generation, joined) })
}

func (e *Explorer) reset() {
	e.running, e.opening = false, false
	e.do((*timeline.Timeline).Reset)
}

// speeds lists the steps of + and −: fine ones where the eye can follow, and then ever larger.
var speeds = func() []float64 {
	list := []float64{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 3000}
	for power := 4; math.Pow10(power) < settings.MaxSpeed; power += 1 + power/9*2 {
		list = append(list, math.Pow10(power))
	}
	return list
}()

func (e *Explorer) changeSpeed(faster bool) {
	if math.IsInf(e.speed, 1) {
		if faster {
			return
		}
		e.speed = 1e4
	}
	from := e.speed
	for _, speed := range speeds {
		if faster && speed > from {
			e.speed = speed
			break
		} else if !faster && speed < from {
			e.speed = speed
		}
	}
	e.owed = 0
	if !e.settings.Bar {
		e.Say("Speed: " + e.speedText())
	}
	if !faster && e.running { // a step that was asked for at the old speed may take for ever
		e.pause()
		e.running = true
	}
}

func (p *playback) speedText() string {
	if math.IsInf(p.speed, 1) {
		return "max speed"
	}
	return words.Rate(p.speed) + " gen/s"
}

func (e *Explorer) askGeneration() {
	e.show(newPrompt("Go to generation", "", "Such as 1000, 1e9 or 2^40; or +100 or -100 from here", "Go", func(text string) error {
		n, err := settings.ParseCount(strings.TrimLeft(text, "+-"))
		switch {
		case err != nil:
			return err
		case text[0] == '+':
			n.Add(e.frame.Generation, n)
		case text[0] == '-':
			n.Sub(e.frame.Generation, n)
		}
		if n.Cmp(e.frame.First) < 0 {
			e.Say("The run starts at generation " + words.Brief(e.frame.First))
		}
		e.seek(n, false)
		return nil
	}))
}
