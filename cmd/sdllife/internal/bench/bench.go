// Package bench measures frame rates.
//
// A frame is one generation stepped, drawn and presented. As in the window, one
// goroutine steps the universe and takes snapshots of it, while another draws
// and presents the snapshot before.
package bench

import (
	"context"
	"image"
	"math/big"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

const (
	warmUpFrames = 10
	warmUpTime   = 300 * time.Millisecond
	floorTime    = 300 * time.Millisecond
	usualFrames  = 300
)

// A Frame is how long the parts of one frame took. Taking the snapshot counts as
// drawing. Stepping overlaps the rest, so the parts may add up to more than Total.
type Frame struct{ Total, Step, Draw, Present time.Duration }

// A loop shows every generation of a universe.
type loop struct {
	surface  screen.Surface
	renderer *render.Renderer
	camera   render.Camera
}

// A parcel passes between the two goroutines.
type parcel struct {
	snapshot   grid.Snapshot
	step, take time.Duration
	err        error
}

// run fills in a record for each frame.
func (l *loop) run(ctx context.Context, u *grid.Universe, frames []Frame) error {
	ctx, cancel := context.WithCancel(ctx)
	const parcels = 3
	empty, full := make(chan *parcel, parcels), make(chan *parcel, parcels)
	for range parcels {
		empty <- new(parcel)
	}
	last := time.Now()
	go step(ctx, u, l.camera.View(), len(frames), empty, full)
	defer func() {
		cancel()
		close(empty)
		for range full { // the universe is not ours until the goroutine ends
		}
	}()

	for i := range frames {
		p := <-full
		if p.err != nil {
			return p.err
		}
		start := time.Now()
		if err := l.draw(&p.snapshot); err != nil {
			return err
		}
		frame, drawn := Frame{Step: p.step, Draw: p.take}, time.Now()
		empty <- p
		if err := l.present(); err != nil {
			return err
		}
		now := time.Now()
		frame.Total, frame.Draw, frame.Present = now.Sub(last), frame.Draw+drawn.Sub(start), now.Sub(drawn)
		frames[i], last = frame, now
	}
	return nil
}

func step(ctx context.Context, u *grid.Universe, view grid.View, frames int, empty <-chan *parcel, full chan<- *parcel) {
	defer close(full)
	one := big.NewInt(1)
	for range frames {
		start := time.Now()
		err := u.Advance(ctx, one)
		took := time.Since(start)
		p, wanted := <-empty
		if !wanted {
			return
		}
		start = time.Now()
		u.Snapshot(&p.snapshot, view)
		p.step, p.take, p.err = took, time.Since(start), err
		full <- p
		if err != nil {
			return
		}
	}
}

func (l *loop) draw(snapshot *grid.Snapshot) error {
	canvas, err := l.surface.Canvas()
	if err == nil {
		l.renderer.Age(snapshot)
		l.renderer.Draw(canvas, snapshot, l.camera)
	}
	return err
}

// present also keeps the window responsive. Closing it interrupts the benchmark.
func (l *loop) present() error {
	err := l.surface.Present()
	for event := l.surface.Poll(); event != nil; event = l.surface.Poll() {
		if event == (input.Quit{}) {
			return context.Canceled
		}
	}
	return err
}

// floor returns the rate of presenting pixels that are ready.
func (l *loop) floor() (float64, error) {
	size := l.surface.Size()
	ready := render.NewCanvas(size.X, size.Y)
	ready.Fill(ready.Bounds(), 0xff202020)
	start, count := time.Now(), 0
	for ; time.Since(start) < floorTime; count++ {
		canvas, err := l.surface.Canvas()
		if err != nil {
			return 0, err
		}
		screen.Copy(canvas, ready)
		if err := l.present(); err != nil {
			return 0, err
		}
	}
	return float64(count) / time.Since(start).Seconds(), nil
}

// warmUp runs a copy, so that the scene itself starts afresh.
func (l *loop) warmUp(ctx context.Context, u *grid.Universe) error {
	spare, err := u.Clone()
	if err != nil {
		return err
	}
	brief, cancel := context.WithTimeout(ctx, warmUpTime)
	defer cancel()
	err = l.run(brief, spare, make([]Frame, warmUpFrames))
	if brief.Err() != nil {
		return ctx.Err()
	}
	return err
}

// Measure benchmarks a scene on a surface, from its present generation.
func Measure(ctx context.Context, name string, sc *scene.Scene, s *settings.Settings, surface screen.Surface) (*Result, error) {
	u := sc.Universe
	cells, _ := u.Bounds()
	l := &loop{surface: surface, camera: render.NewCamera(surface.Size()), renderer: render.NewRenderer(u.Rule(), s.Style())}
	l.camera = sc.Camera(l.camera, image.Rectangle{Max: surface.Size()}, cells, s.Stretch)
	if err := l.warmUp(ctx, u); err != nil {
		return nil, err
	}
	floor, err := l.floor()
	if err != nil {
		return nil, err
	}

	frames := make([]Frame, usualFrames)
	if s.Frames > 0 {
		frames = make([]Frame, s.Frames)
	}
	debug.FreeOSMemory() // the copy, and any earlier scene, are not this one's memory
	resetPeakMemory()
	l.renderer = render.NewRenderer(u.Rule(), s.Style())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if err := l.run(ctx, u, frames); err != nil {
		return nil, err
	}
	runtime.ReadMemStats(&after)

	frame, _ := sc.Frame(cells)
	area, _ := new(big.Int).Mul(frame.Width, frame.Height).Float64()
	r := summarise(name, frames, min(area, 1e290))
	r.FloorFPS, r.PeakBytes, r.Allocations = floor, peakMemory(), float64(after.Mallocs-before.Mallocs)/float64(len(frames))
	r.Generation, r.Population, r.Engine = u.Generation().String(), u.Population().String(), u.Engine().String()
	r.Width, r.Height = surface.Size().X, surface.Size().Y
	if s.Screenshot != "" {
		r.LastFrame = l.redraw(u)
	}
	return r, nil
}

// redraw returns the last frame again, because a window's own pixels cannot be read back.
func (l *loop) redraw(u *grid.Universe) *render.Canvas {
	var snapshot grid.Snapshot
	u.Snapshot(&snapshot, l.camera.View())
	canvas := render.NewCanvas(l.camera.Size().X, l.camera.Size().Y)
	l.renderer.Draw(canvas, &snapshot, l.camera)
	return canvas
}
