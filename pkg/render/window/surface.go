package window

import (
	"cmp"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render"
)

// A surface draws straight into the memory that the window system shows.
type surface struct {
	window *sdl.Window
	screen *sdl.Surface
	spare  *sdl.Surface // drawn on instead, if the screen has another pixel format
	rect   sdl.Rect     // kept here, because what cgo is pointed at goes on the heap
}

func (s *surface) prepare(c *render.Canvas) (err error) {
	s.screen, err = s.window.GetSurface()
	if err != nil {
		return err
	}
	target := s.screen
	if format := target.Format.Format; format != sdl.PIXELFORMAT_RGB888 && format != sdl.PIXELFORMAT_ARGB8888 {
		if s.spare == nil || s.spare.W != target.W || s.spare.H != target.H {
			s.close()
			s.spare, err = sdl.CreateRGBSurfaceWithFormat(0, target.W, target.H, 32, sdl.PIXELFORMAT_RGB888)
			if err != nil {
				return err
			}
		}
		target = s.spare
	}
	stride, height := int(target.Pitch)/4, int(target.H)
	pixels := unsafe.Slice((*render.Color)(target.Data()), stride*height)
	*c = render.Canvas{Pix: pixels, Stride: stride, Width: int(target.W), Height: height}
	return nil
}

func (s *surface) fillRect(r image.Rectangle, color render.Color) error {
	s.rect = sdlRect(r)
	return cmp.Or(s.spare, s.screen).FillRect(&s.rect, uint32(color))
}

func (s *surface) present() error {
	if s.spare != nil {
		if err := s.spare.Blit(nil, s.screen, nil); err != nil {
			return err
		}
	}
	return s.window.UpdateSurface()
}

func (s *surface) size() image.Point {
	screen, err := s.window.GetSurface()
	if err != nil {
		return image.Point{} // prepare reports the error
	}
	return image.Pt(int(screen.W), int(screen.H))
}

func (s *surface) name() string { return "software" }

func (s *surface) close() {
	if s.spare != nil {
		s.spare.Free()
		s.spare = nil
	}
}
