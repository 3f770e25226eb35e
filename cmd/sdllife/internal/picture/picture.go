// Package picture draws a universe without a window, still or animated.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// An easel draws one generation after another from the same place.
type easel struct {
	canvas   *render.Canvas
	camera   render.Camera
	renderer *render.Renderer
	snapshot grid.Snapshot
}

// newEasel shows the board and some cells. Stretched, it shows just what the window would.
func newEasel(sc *scene.Scene, s *settings.Settings, cells grid.Rect) *easel {
	e := &easel{canvas: render.NewCanvas(s.Window.X, s.Window.Y), renderer: render.NewRenderer(sc.Universe.Rule(), s.Style())}
	e.camera = sc.WideCamera(render.NewCamera(s.Window), e.canvas.Bounds(), cells, s.Stretch)
	return e
}

func (e *easel) draw(u *grid.Universe) *render.Canvas {
	u.Snapshot(&e.snapshot, e.camera.View())
	e.renderer.Age(&e.snapshot)
	e.renderer.Draw(e.canvas, &e.snapshot, e.camera)
	return e.canvas
}

// Still draws the scene's present generation.
func Still(sc *scene.Scene, s *settings.Settings) *render.Canvas {
	cells, _ := sc.Universe.Bounds()
	return newEasel(sc, s, cells).draw(sc.Universe)
}

// A Film is a run that is to be shown as a GIF.
type Film struct {
	start  *grid.Universe
	frames int
	step   *big.Int
}

// NewFilm plans a film from a universe's present generation. Whatever the flags
// leave open is chosen so that it covers the run.
func NewFilm(u *grid.Universe, s *settings.Settings) (*Film, error) {
	const usualFrames, mostByDefault = 60, 200
	start, err := u.Clone()
	f := &Film{start, s.Frames, s.Step}
	covered := s.Generations != nil && s.Generations.Sign() > 0
	if f.step == nil {
		f.step = big.NewInt(1)
		if covered {
			gaps := big.NewInt(mostByDefault)
			if f.frames > 1 {
				gaps.SetInt64(int64(f.frames - 1))
			}
			f.step.Add(f.step, new(big.Int).Div(new(big.Int).Sub(s.Generations, f.step), gaps))
		}
	}
	if f.frames == 0 {
		f.frames = usualFrames
		if covered {
			gaps := new(big.Int).Div(s.Generations, f.step)
			if gaps.BitLen() > 20 {
				return nil, settings.Usagef("a GIF of %v frames is too long: raise --step, or set --frames", gaps)
			}
			f.frames = int(gaps.Int64()) + 1
		}
	}
	return f, err
}

// play runs a copy of the start, and shows it each frame.
func (f *Film) play(ctx context.Context, show func(*grid.Universe) error) error {
	u, err := f.start.Clone()
	for frame := 0; frame < f.frames && err == nil; frame++ {
		if frame > 0 {
			err = u.Advance(ctx, f.step)
		}
		if err == nil {
			err = show(u)
		}
	}
	return err
}

// WriteGIF runs the film twice: to find a view that holds all of it, and to draw
// it. Only one frame is in memory at a time.
func (f *Film) WriteGIF(ctx context.Context, w io.Writer, sc *scene.Scene, s *settings.Settings) error {
	whole, _ := f.start.Bounds()
	if err := f.play(ctx, func(u *grid.Universe) error {
		if cells, alive := u.Bounds(); alive {
			whole = whole.Union(cells)
		}
		return nil
	}); err != nil {
		return err
	}

	// image/gif cannot stream, so each frame is encoded as a file, and cut out of it.
	const headerBytes, loopForEver, trailer = 13, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00", "\x3b"
	delay := int(min(max(100/s.Speed+0.5, 2), 1<<16-1)) // in hundredths; browsers ignore less than 2
	e, first := newEasel(sc, s, whole), true
	var file bytes.Buffer
	if err := f.play(ctx, func(u *grid.Universe) (err error) {
		file.Reset()
		err = gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{paletted(e.draw(u))}, Delay: []int{delay}})
		if err != nil {
			return err
		}
		if first {
			_, err = io.WriteString(w, string(file.Bytes()[:headerBytes])+loopForEver)
			first = false
		}
		if err == nil {
			_, err = w.Write(file.Bytes()[headerBytes : file.Len()-len(trailer)])
		}
		return err
	}); err != nil {
		return err
	}
	_, err := io.WriteString(w, trailer)
	return err
}

// paletted is exact unless there are over 256 colours, which takes a rule with nearly as many states.
func paletted(c *render.Canvas) *image.Paletted {
	out := image.NewPaletted(c.Bounds(), nil)
	indices := map[render.Color]uint8{}
	for i, pixel := range c.Pix {
		if i > 0 && pixel == c.Pix[i-1] {
			out.Pix[i] = out.Pix[i-1]
			continue
		}
		index, known := indices[pixel]
		if rgb := (color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xff}); !known {
			if len(out.Palette) < 256 {
				out.Palette = append(out.Palette, rgb)
			}
			index = uint8(out.Palette.Index(rgb))
			indices[pixel] = index
		}
		out.Pix[i] = index
	}
	return out
}
