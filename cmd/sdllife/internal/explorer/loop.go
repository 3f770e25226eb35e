package explorer

import (
	"context"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/pkg/render"
)

// SDL cannot wait for events without waking every millisecond, so the loop
// sleeps by itself, and looks for them at these intervals.
const (
	tick       = time.Second / 60
	activePoll = 4 * time.Millisecond
	idlePoll   = 2 * tick
	idleAfter  = time.Second
)

// Run is the window's loop: events, update, draw. It ends when the user quits,
// ctx ends, or --frames have been shown.
func (e *Explorer) Run(ctx context.Context, surface screen.Surface) error {
	timer := time.NewTimer(0)
	var lastEvent, nextFrame time.Time
	for frames := 0; !e.quit && (e.settings.Frames == 0 || frames < e.settings.Frames); {
		now := time.Now()
		for event := surface.Poll(); event != nil; event = surface.Poll() {
			e.Handle(event)
			lastEvent = now
		}
		e.Resize(surface.Size(), surface.Scale())
		e.dirty = e.dirty || e.settings.Frames > 0 // counted frames must come even if nothing moves

		waiting := e.Update(now)
		if waiting && !now.Before(nextFrame) {
			canvas, err := surface.Canvas()
			if err != nil {
				return err
			}
			e.Draw(canvas)
			if err := surface.Present(); err != nil {
				return err
			}
			waiting = false
			if !e.opening {
				frames++
			}
			// Keep to the beat of the ticks, unless the last frame is long past.
			nextFrame = nextFrame.Add(tick)
			if now.Sub(nextFrame) > 0 {
				nextFrame = now.Add(tick * 3 / 4)
			}
			if e.settings.VSync {
				nextFrame = now
			}
		}

		pause := min(idlePoll, e.untilStep())
		if now.Sub(lastEvent) < idleAfter {
			pause = min(pause, activePoll)
		}
		if waiting {
			pause = min(pause, time.Until(nextFrame))
		}
		timer.Reset(pause)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-e.mail.wake:
		case <-timer.C:
		}
	}
	return nil
}

// Picture returns what the window shows. A window's own pixels cannot be read back.
func (e *Explorer) Picture() *render.Canvas {
	if e.frame == nil {
		e.sim.Wait()
		e.takeFrame()
	}
	canvas := render.NewCanvas(e.camera.Size().X, e.camera.Size().Y)
	e.Draw(canvas)
	e.dirty = true
	return canvas
}

// A meter counts frames a second.
type meter struct {
	since  time.Time
	frames int
	rate   float64
}

func (m *meter) tick(now time.Time) {
	m.frames++
	if elapsed := now.Sub(m.since); elapsed >= time.Second/2 {
		if elapsed < 2*time.Second { // otherwise the window was at rest
			m.rate = float64(m.frames) / elapsed.Seconds()
		}
		m.since, m.frames = now, 0
	}
}
