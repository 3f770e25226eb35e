package bench

import (
	"cmp"
	"context"
	"image"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A run is a window that shows a number of generations, and the times of its frames.
type run struct {
	explorer *gui.Explorer
	frames   []Frame
	elapsed  time.Duration
	finished bool
	err      error // that the window has shown
	stop     context.CancelFunc
}

// newRun sets a window up as --step 1 --fps max --speed max --frames N would, but without the bar.
// A duration that is not 0 takes the place of the number of frames.
func newRun(sc *source.Scene, s *settings.Settings, w screen.Window, frames int, duration time.Duration) *run {
	r := &run{frames: make([]Frame, 0, frames)}
	if duration > 0 {
		frames = mostFrames
	}
	options := s.GUI(w)
	options.Scripted = true
	options.Step = big.NewInt(1)
	options.FPS = math.Inf(1)
	options.Speed = math.Inf(1)
	options.Frames = frames
	options.Bar = false
	options.Stage = image.Point{} // the window keeps its size, even if that is larger than the screen
	options.BoardOnly = true
	options.Paused = new(false)
	options.Generations = nil // the scene is there already
	options.OnFrame = func(frame Frame) {
		r.frames = append(r.frames, frame)
		r.elapsed += frame.Total
		r.finished = len(r.frames) >= frames
		if duration > 0 && r.elapsed >= duration {
			r.finished = true
			r.stop()
		}
	}
	options.OnError = func(err error) {
		r.err = err
		r.stop()
	}
	r.explorer = gui.New(workspace.New(sc, s.Workspace()), options, time.Now())
	return r
}

// play shows the frames. Closing the window interrupts it.
func (r *run) play(ctx context.Context) error {
	ctx, r.stop = context.WithCancel(ctx)
	defer r.stop()
	err := r.explorer.Run(ctx)
	if r.finished {
		return r.err
	}
	return cmp.Or(r.err, err, context.Canceled)
}

// An unattended window keeps its title, and has no events but Quit, so that nothing disturbs a run.
type unattended struct{ screen.Window }

func (unattended) SetTitle(string) {}

func (u unattended) Poll() input.Event {
	for {
		if event := u.Window.Poll(); event == nil || event == (input.Quit{}) {
			return event
		}
	}
}
