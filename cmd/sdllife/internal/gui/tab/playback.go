package tab

import (
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
)

// Playback is how time passes in a tab.
type Playback struct {
	tab     *Tab
	pace    pace
	running bool
	opening bool // still on the way to the generation that the tab was asked to open at

	held bool // the run waits, for a stroke to end or for the tab to come to the front

	due    float64 // steps that the clock says should have been asked for
	stride stride
	steps  int // the paced steps that have been asked for

	from       *big.Int // the generation at which this run began, or nil if that is not known yet
	milestones []milestone
	settling   settling
}

// A pace says how fast a tab runs. A run moves by whole steps.
type pace struct {
	StepSize  *big.Int      // in generations
	Rate      float64       // in steps a second, or +Inf
	FrameTime time.Duration // about how long the window shows each frame
	// If Paced is set, every frame of a run is exactly one step after the last. StepLimit,
	// if it is not 0, is then how many steps are made, and FPS the most in a second.
	Paced     bool
	StepLimit int
	FPS       float64
}

// Running reports whether time is passing.
func (p *Playback) Running() bool { return p.running }

// Opening reports whether the tab has yet to reach the generation that it was asked to open at.
func (p *Playback) Opening() bool { return p.opening }

// Pacing reports whether it is running by paced steps.
func (p *Playback) Pacing() bool { return p.running && p.pace.Paced }

// openAt moves on by some generations before any run begins, and then frames the pattern again.
func (p *Playback) openAt(generations *big.Int) {
	p.opening = true
	p.seekBy(generations)
}

// Start starts a run. Its first step comes when it is due.
func (p *Playback) Start() { p.running = true }

// Stop asks for no more generations, but lets the document reach its goal.
func (p *Playback) Stop() {
	p.running = false
	p.opening = false
	p.tab.feed.CancelSteps()
	p.steps = 0
	p.from = nil
	p.settling.stop()
}

// hold makes a run wait where it is, or lets it go on.
func (p *Playback) hold(held bool) {
	if held && !p.held && p.running && !p.opening {
		p.Pause()
		p.Start()
	}
	p.held = held
}

// isWaiting reports whether a run is to ask for no steps just now.
func (p *Playback) isWaiting() bool { return p.opening || p.held || p.tab.Mouse.mayTakeBack() }

// Pause stops at once, even within a long step.
func (p *Playback) Pause() {
	p.Stop()
	Act(p.tab, workspace.Halt)
}

// Toggle pauses a run, or starts one whose first step comes at once.
func (p *Playback) Toggle() {
	wasRunning := p.running
	p.Pause()
	if !wasRunning {
		p.running = true
		p.due = p.quantum()
	}
	if t := p.tab; p.running && t.Selection != nil && t.Selection == t.placed {
		Act(t, workspace.Deselect)
	}
}

// Step pauses a run, or else moves on by some generations.
func (p *Playback) Step(generations *big.Int) {
	if p.running {
		p.Pause()
		return
	}
	p.seekBy(generations)
}

// StepBack pauses, and goes back by some generations.
func (p *Playback) StepBack(generations *big.Int) {
	if p.running {
		p.Pause()
	}
	p.seekBy(new(big.Int).Neg(generations))
}

func (p *Playback) seekBy(generations *big.Int) {
	Do(p.tab, workspace.SetGoal, document.Goal{Generation: generations, Relative: true})
}

// Seek goes to a generation, as one step to undo, or as part of the last if joined is set.
func (p *Playback) Seek(generation *big.Int, joined bool) {
	p.Stop()
	Do(p.tab, workspace.SetGoal, document.Goal{Generation: generation, Joined: joined})
}

// play asks for the steps that are due, if the last ones have come. If the document
// cannot keep up, the steps that it has missed are not made up for.
func (p *Playback) play(now time.Time, elapsed time.Duration) {
	if !p.running || p.isWaiting() || p.reachMilestone() {
		return
	}
	quantum := p.quantum()
	if !p.atFullSpeed() {
		p.due = min(p.due+p.rate()*elapsed.Seconds(), 4*quantum)
	}
	var count float64
	switch {
	case p.pace.Paced:
		if p.tab.shown || p.steps > 0 { // the generation that the run starts from is shown too
			p.askForSteps()
		}
	case p.tab.Busy():
	case p.atFullSpeed():
		count = p.stride.next(now, p.pace.FrameTime, p.tab.frame.Engine)
	default:
		count = math.Floor(p.due/quantum) * quantum
		p.due -= count
	}
	if count > 0 {
		steps, _ := big.NewFloat(count).Int(nil)
		generations := p.shortOfMilestone(steps.Mul(steps, p.pace.StepSize))
		goal := document.Goal{Generation: generations, Relative: true, Joined: true}
		runner.CallInBackground(p.tab.feed, workspace.SetGoal, goal, func(workspace.None, error) {})
	}
}

// askForSteps asks for each step when it is due, so that the document stays at the generation
// on the screen. At full speed the runner works ahead, so that stepping and drawing overlap.
func (p *Playback) askForSteps() {
	for p.hasRoomForStep() && (p.atFullSpeed() || p.due >= 1) {
		p.due = min(max(p.due-1, 0), 0.5) // a late step is not made up for
		p.steps++
		p.tab.feed.Step(p.pace.StepSize)
	}
}

func (p *Playback) hasRoomForStep() bool {
	mostAhead := 1
	if p.atFullSpeed() {
		mostAhead = 2
	}
	return p.tab.feed.Steps() < mostAhead && (p.pace.StepLimit == 0 || p.steps < p.pace.StepLimit)
}

// quantum is the multiple in which steps are asked for. Unless they are paced, it is
// about a frame's worth, as a power of two, which HashLife does at once.
func (p *Playback) quantum() float64 {
	if p.pace.Paced || p.atFullSpeed() {
		return 1
	}
	return math.Exp2(math.Floor(math.Log2(max(p.pace.Rate*p.pace.FrameTime.Seconds(), 1))))
}

// untilStep returns how soon play will have something to ask for.
func (p *Playback) untilStep() time.Duration {
	blocked := p.tab.Busy()
	if p.pace.Paced {
		blocked = p.tab.frame == nil || !p.hasRoomForStep()
	}
	switch {
	case !p.running || p.isWaiting() || blocked:
		return time.Hour
	case p.pace.Paced && p.atFullSpeed():
		return 0
	case p.atFullSpeed():
		return time.Millisecond
	}
	seconds := min((p.quantum()-p.due)/p.rate(), 1)
	return time.Duration(seconds * float64(time.Second))
}
