// Package bench measures frame rates.
//
// It runs the window's own frame loop, without the bar, as fast as that will go. Each
// frame is one generation: stepped, drawn and presented.
package bench

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"runtime/debug"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

const (
	warmUpFrames = 10
	warmUpTime   = 300 * time.Millisecond
	usualFrames  = 300
	mostFrames   = 10_000_000 // in a run of some duration
)

// A Frame is how long the parts of one frame took.
type Frame = graph.FrameTimes

// Measure benchmarks a scene in a window, from its present generation. It takes over the scene's universe.
func Measure(ctx context.Context, work Work, sc *source.Scene, w screen.Window) (*Result, error) {
	name, s := work.Name(), work.Settings
	w.SetTitle("sdllife bench: " + name)
	w = unattended{w}
	record := sceneOf(sc, s, w)
	computedBefore, start := sc.Universe.CellsComputed(), sc.Universe.Generation()
	reference := referenceRate()
	if err := warmUp(ctx, sc, s, w); err != nil {
		return nil, err
	}

	debug.FreeOSMemory() // the warm-up, and any earlier scene, are not this one's memory
	resetPeakMemory()
	r := newRun(sc, s, w, cmp.Or(s.Frames, usualFrames), s.Duration)
	before := mallocs()
	err := r.play(ctx)
	allocations := mallocs() - before
	peak := peakMemory()
	var lastFrame *render.Canvas
	if s.Screenshot != "" {
		lastFrame = r.explorer.Picture()
	}
	closed, _ := r.explorer.Close() // the run has been told of any error
	u := closed.Document(workspace.Front).Now()
	if err != nil {
		return nil, err
	}

	result := summarise(name, r.frames)
	result.work = work
	result.Reference = []float64{reference}
	result.Scene = record
	result.Swept = map[string]string{}
	for _, a := range work.Swept {
		result.Swept[a.Name] = a.Last()
	}
	if u.Engine() != grid.HashLife && u.Engine() != grid.StreamLife {
		steps, _ := new(big.Int).Sub(u.Generation(), start).Float64() // a timed run may end a step ahead of its frames
		each := max(u.CellsComputed()-computedBefore, 0) / max(steps, 1)
		if board := u.Rule().Board(); board.Width > 0 && board.Height > 0 {
			// The engine also steps the padding that fills the board out to whole tiles.
			each = min(each, float64(board.Width)*float64(board.Height))
		}
		result.ComputedRate = new(each * result.FPS)
	}
	result.PeakBytes = peak
	result.Allocations = float64(allocations) / float64(len(r.frames))
	result.Generation = u.Generation().String()
	result.Population = u.Population().String()
	result.Engine = u.Engine().String()
	result.Width, result.Height = w.Size().X, w.Size().Y
	result.LastFrame = lastFrame
	return result, nil
}

// warmUp shows a few frames of a copy of the scene, if there is memory for one. The scene itself is not stepped.
func warmUp(ctx context.Context, sc *source.Scene, s *settings.Settings, w screen.Window) (err error) {
	spare := *sc
	spare.Universe, err = sc.Universe.Clone()
	if errors.Is(err, grid.ErrMemory) {
		return nil // the first frames are a little slower without it
	}
	if err != nil {
		return err
	}
	brief, cancel := context.WithTimeout(ctx, warmUpTime)
	defer cancel()
	r := newRun(&spare, s, w, warmUpFrames, 0)
	err = r.play(brief)
	_, _ = r.explorer.Close()
	if errors.Is(err, context.DeadlineExceeded) {
		return ctx.Err()
	}
	return err
}
