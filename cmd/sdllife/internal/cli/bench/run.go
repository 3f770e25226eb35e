package bench

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A run is a window that shows a number of generations, and the times of its frames.
type run struct {
	explorer *gui.Explorer
	frames   []Frame
	wanted   int
	err      error // that the window has shown
	stop     context.CancelFunc
}

// newRun sets a window up as --step 1 --fps max --speed max --frames N would, but without the bar.
func newRun(sc *source.Scene, given *settings.Settings, w screen.Window, frames int) *run {
	s := *given
	s.Step = big.NewInt(1)
	s.FPS = math.Inf(1)
	s.Speed = math.Inf(1)
	s.Frames = frames
	s.Bar = false
	s.Paused = false
	s.Generations = nil // the scene is there already

	r := &run{frames: make([]Frame, 0, frames), wanted: frames}
	r.explorer = gui.New(sc, gui.Options{
		Settings:  &s,
		Window:    w,
		BoardOnly: true,
		OnFrame:   func(frame Frame) { r.frames = append(r.frames, frame) },
		OnError:   r.fail,
	}, time.Now())
	return r
}

// play shows the frames. Closing the window interrupts it.
func (r *run) play(ctx context.Context) error {
	ctx, r.stop = context.WithCancel(ctx)
	defer r.stop()
	err := r.explorer.Run(ctx)
	if err == nil && len(r.frames) < r.wanted {
		err = context.Canceled
	}
	return cmp.Or(r.err, err)
}

func (r *run) fail(err error) {
	r.err = err
	r.stop()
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
