package gui

import (
	"cmp"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/lifeviewer"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
)

// This file decides how a pattern starts: from the flags, and from its LifeViewer script.

// isExploring reports whether the camera and the layout may suit the pattern. They may not in a script, or when a board is stretched over the window.
func (e *Explorer) isExploring() bool {
	return !e.options.Settings.IsScripted() && !e.options.Settings.Stretch
}

// scriptOf returns what a scene's LifeViewer script asks for, except where the flags have decided.
func (e *Explorer) scriptOf(sc *source.Scene) lifeviewer.Script {
	s := e.options.Settings
	if s.IsScripted() {
		return lifeviewer.Script{}
	}
	script := lifeviewer.Parse(sc.Comments)
	script.Grid = script.Grid && !s.Gave("grid")
	if s.Stretch {
		script.Zoom, script.Middle, script.Track, script.AutoFit = 0, nil, nil, false
	}
	return script
}

// paceOf returns how fast a new tab runs. Speed is in generations a second, or 0 if it has not been chosen.
func (e *Explorer) paceOf(script lifeviewer.Script, speed float64) tab.Pace {
	const shortestFrame = 4 * time.Millisecond // steps that are asked for more often only waste time
	const scriptRate = 60                      // as in LifeViewer
	s := e.options.Settings
	pace := tab.Pace{StepSize: big.NewInt(1), FrameTime: max(e.frameTime(), shortestFrame), StepLimit: s.Frames, FPS: s.FPS}
	switch {
	case s.PacedStep() != nil:
		pace.Paced = true
		pace.StepSize = s.PacedStep()
		pace.Rate = cmp.Or(speed, s.UsualSpeed, math.Inf(1)) / tab.GenerationsIn(pace.StepSize)
	case speed == 0 && (script.StepsPerSecond != 0 || script.Step != 0):
		pace.StepSize = big.NewInt(max(script.Step, 1))
		pace.Rate = cmp.Or(script.StepsPerSecond, scriptRate)
	default:
		pace.Rate = cmp.Or(speed, s.UsualSpeed, tab.DefaultSpeed)
	}
	return pace
}
