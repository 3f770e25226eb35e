package picture

import (
	"cmp"
	"context"
	"image"
	"io"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// An Animation is a run that is to be shown frame by frame. It can be written once.
type Animation struct {
	start     *grid.Universe
	forBounds *grid.Universe // a second copy, which finds where the cells go; nil if a board holds them
	boundsOf  func(*grid.Universe) (grid.Rect, bool)
	frames    int
	step      *big.Int
	rate      float64 // frames a second

	// OnFrame, if it is not nil, is told how many frames have been drawn.
	OnFrame func(drawn int)
}

// NewClip plans an animation for a camera that is given. It takes the universe over.
func NewClip(u *grid.Universe, frames int, step *big.Int, framesPerSecond float64) *Animation {
	return &Animation{start: u, boundsOf: (*grid.Universe).Bounds, frames: frames, step: step, rate: framesPerSecond}
}

// KeepActionInView lets the given camera draw back if the action would leave it, as a spaceship does.
func (a *Animation) KeepActionInView() (err error) {
	a.boundsOf = pattern.Action
	a.forBounds, err = a.start.Clone()
	return err
}

// NewAnimation plans an animation from a universe's present generation. Whatever the
// flags leave open is chosen so that it covers the run.
func NewAnimation(u *grid.Universe, s *settings.Settings) (*Animation, error) {
	const usualFrames, mostByDefault = 60, 200
	a := &Animation{boundsOf: (*grid.Universe).Bounds, frames: s.Frames, step: s.Step, rate: cmp.Or(s.Speed, settings.DefaultSpeed)}
	hasLength := s.Generations != nil && s.Generations.Sign() > 0
	switch {
	case a.step != nil:
	case !hasLength:
		a.step = big.NewInt(1)
	case a.frames > 1:
		a.step = divideUp(s.Generations, int64(a.frames-1))
	default:
		a.step = divideUp(s.Generations, mostByDefault)
	}
	switch {
	case a.frames > 0:
	case !hasLength:
		a.frames = usualFrames
	default:
		steps := new(big.Int).Div(s.Generations, a.step)
		if steps.BitLen() > 20 {
			return nil, settings.Usagef("a GIF of %v frames is too long: raise --step, or set --frames", steps)
		}
		a.frames = int(steps.Int64()) + 1
	}
	var err error
	a.start, err = u.Clone()
	if board := u.Rule().Board(); err == nil && (board.Width == 0 || board.Height == 0) {
		a.forBounds, err = u.Clone()
	}
	return a, err
}

func divideUp(n *big.Int, by int64) *big.Int {
	sum := new(big.Int).Add(n, big.NewInt(by-1))
	return sum.Div(sum, big.NewInt(by))
}

// play runs a copy of the start, and calls show for each frame.
func (a *Animation) play(ctx context.Context, u *grid.Universe, show func(*grid.Universe) error) (err error) {
	for frame := 0; frame < a.frames && err == nil; frame++ {
		if frame > 0 {
			err = u.Advance(ctx, a.step)
		}
		if err == nil {
			err = show(u)
		}
	}
	return err
}

// extent returns a rectangle that holds the cells of every frame.
func (a *Animation) extent(ctx context.Context) (grid.Rect, error) {
	whole, found := a.boundsOf(a.start)
	if !found {
		whole, _ = a.start.Bounds()
	}
	if a.forBounds == nil {
		return whole, nil
	}
	defer func() { a.forBounds = nil }() // which frees its memory
	err := a.play(ctx, a.forBounds, func(u *grid.Universe) error {
		if cells, found := a.boundsOf(u); found {
			whole = whole.Union(cells)
		}
		return nil
	})
	return whole, err
}

// WriteGIF makes the run twice: to find a view that holds all of it, and to draw
// it. Only one frame is in memory at a time.
func (a *Animation) WriteGIF(ctx context.Context, w io.Writer, o Options) error {
	mayMoveCamera := o.Camera != nil && a.forBounds != nil
	cells, err := a.extent(ctx)
	if err != nil {
		return err
	}
	if whole := (image.Rectangle{Max: o.Size}); mayMoveCamera && !o.Camera.Pixels(cells).In(whole) {
		o.Camera = new(scene.Fit(*o.Camera, whole, cells))
	}
	drawer := newDrawer(a.start.Rule(), cells, o)
	file := newGIFWriter(w, a.rate)
	drawn := 0
	err = a.play(ctx, a.start, func(u *grid.Universe) error {
		drawn++
		if a.OnFrame != nil {
			a.OnFrame(drawn)
		}
		return cmp.Or(ctx.Err(), file.add(drawer.draw(u)))
	})
	if err != nil {
		return err
	}
	return file.close()
}
