package tab

import (
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
)

// Playback is how time passes in a tab.
type Playback struct {
	link    *link
	pace    Pace
	running bool
	opening bool // still on the way to the generation that the tab was asked to open at

	due    float64 // generations that the clock says should have been asked for
	stride stride
	steps  int // the paced steps that have been asked for
}

// A Pace says how fast a tab runs.
type Pace struct {
	Speed     float64       // in generations a second, or +Inf
	FrameTime time.Duration // about how long the window shows each frame
	// If Step is not nil, every frame of a run is exactly so many generations after the
	// last. StepLimit, if it is not 0, is how many such steps are made.
	Step      *big.Int
	StepLimit int
	FPS       float64 // the most of those steps in a second, or +Inf
}

// Running reports whether time is passing.
func (p *Playback) Running() bool { return p.running }

// Opening reports whether the generation that OpenAt asked for has yet to be reached.
func (p *Playback) Opening() bool { return p.opening }

// Pacing reports whether it is running by paced steps.
func (p *Playback) Pacing() bool { return p.running && p.pace.Step != nil }

// OpenAt moves on by some generations before any run begins, and then frames the pattern again.
func (p *Playback) OpenAt(generations *big.Int) {
	p.opening = true
	p.seekBy(generations, false)
}

// Start starts a run. Its first step comes when it is due.
func (p *Playback) Start() { p.running = true }

// stop asks for no more generations, but lets the simulation reach its goal.
func (p *Playback) stop() {
	p.running = false
	p.opening = false
	p.link.sim.CancelSteps()
	p.steps = 0
}

// Pause stops at once, even within a long step.
func (p *Playback) Pause() {
	p.stop()
	p.link.do(func(d *session.Document) error {
		d.Halt()
		return nil
	})
}

// Toggle pauses a run, or starts one whose first step comes at once.
func (p *Playback) Toggle() {
	wasRunning := p.running
	p.Pause()
	if !wasRunning {
		p.running = true
		p.due = p.quantum()
	}
}

// Step pauses a run, or else moves on by one generation.
func (p *Playback) Step() {
	if p.running {
		p.Pause()
		return
	}
	p.seekBy(big.NewInt(1), false)
}

// StepBack pauses, and goes back by one generation.
func (p *Playback) StepBack() {
	if p.running {
		p.Pause()
	}
	p.seekBy(big.NewInt(-1), false)
}

func (p *Playback) seekBy(generations *big.Int, joined bool) {
	p.link.do(func(d *session.Document) error {
		if generations.Sign() < 0 && !d.HasHistory() {
			return timeline.ErrNoHistory
		}
		d.SeekBy(generations, joined)
		return nil
	})
}

// Seek goes to a generation, as one step to undo, or as part of the last if joined is set.
func (p *Playback) Seek(generation *big.Int, joined bool) {
	p.stop()
	p.link.do(func(d *session.Document) error {
		d.Seek(generation, joined)
		return nil
	})
}

// Reset goes back to the start.
func (p *Playback) Reset() {
	p.stop()
	p.link.edits++
	p.link.do((*session.Document).Reset)
}

// play asks for the generations that are due, if the last ones have come. A
// simulation that cannot keep up builds up no debt.
func (p *Playback) play(now time.Time, elapsed time.Duration, frameShown bool) {
	if !p.running || p.opening {
		return
	}
	quantum := p.quantum()
	if !p.atFullSpeed() {
		p.due = min(p.due+p.Speed()*elapsed.Seconds(), 4*quantum)
	}
	var count float64
	switch {
	case p.pace.Step != nil:
		if frameShown || p.steps > 0 { // the generation that the run starts from is shown too
			p.askForSteps(quantum)
		}
	case p.link.busy:
	case p.atFullSpeed():
		count = p.stride.next(now, p.pace.FrameTime, p.link.frame.Engine)
	default:
		count = math.Floor(p.due/quantum) * quantum
		p.due -= count
	}
	if count > 0 {
		generations, _ := big.NewFloat(count).Int(nil)
		p.seekBy(generations, true)
	}
}

// askForSteps asks for each step when it is due, so that the document stays at the generation
// on the screen. At full speed the simulation works ahead, so that stepping and drawing overlap.
func (p *Playback) askForSteps(quantum float64) {
	for p.hasRoomForStep() && (p.atFullSpeed() || p.due >= quantum) {
		p.due = min(max(p.due-quantum, 0), quantum/2) // a late step is not made up for
		p.steps++
		p.link.busy = true
		p.link.sim.Step(p.pace.Step)
	}
}

func (p *Playback) hasRoomForStep() bool {
	mostAhead := 1
	if p.atFullSpeed() {
		mostAhead = 2
	}
	return p.link.sim.Steps() < mostAhead && (p.pace.StepLimit == 0 || p.steps < p.pace.StepLimit)
}

// quantum is the multiple in which generations are asked for. Unless steps are paced, it is
// about a frame's worth, as a power of two, which HashLife does in one step.
func (p *Playback) quantum() float64 {
	switch {
	case p.pace.Step != nil:
		step, _ := p.pace.Step.Float64()
		return min(step, settings.MaxSpeed)
	case p.atFullSpeed():
		return 1
	}
	return math.Exp2(math.Floor(math.Log2(max(p.pace.Speed*p.pace.FrameTime.Seconds(), 1))))
}

// untilStep returns how soon play will have something to ask for.
func (p *Playback) untilStep() time.Duration {
	blocked := p.link.busy
	if p.pace.Step != nil {
		blocked = p.link.frame == nil || !p.hasRoomForStep()
	}
	switch {
	case !p.running || p.opening || blocked:
		return time.Hour
	case p.pace.Step != nil && p.atFullSpeed():
		return 0
	case p.atFullSpeed():
		return time.Millisecond
	}
	seconds := min((p.quantum()-p.due)/p.Speed(), 1)
	return time.Duration(seconds * float64(time.Second))
}
