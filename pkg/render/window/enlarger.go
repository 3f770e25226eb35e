package window

import (
	"cmp"
	"errors"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render/internal/enlarge"
)

// An enlarger has the GPU stretch a small picture of the cells over the window: first across, and then down.
type enlarger struct {
	frame enlarge.Frame
	cells *sdl.Texture
	wide  *sdl.Texture // the cells' rows, at the window's width

	from, to sdl.Rect // kept here, because what cgo is pointed at goes on the heap
}

func (e *enlarger) enlarge(renderer *sdl.Renderer) error {
	f := &e.frame
	width, rows := int32(len(f.Columns)), int32(f.Size.Y)
	e.to = sdl.Rect{W: int32(f.Size.X), H: rows}
	err := errors.Join(e.cells.Update(&e.to, unsafe.Pointer(&f.Cells[0]), 4*f.Size.X), renderer.SetRenderTarget(e.wide))
	for run := range enlarge.Runs(f.Columns) {
		e.from = sdl.Rect{X: run.Shows, W: 1, H: rows}
		e.to = sdl.Rect{X: run.First, W: run.Length, H: rows}
		err = cmp.Or(err, renderer.Copy(e.cells, &e.from, &e.to))
	}
	err = cmp.Or(err, renderer.SetRenderTarget(nil))
	for run := range enlarge.Runs(f.Rows) {
		e.from = sdl.Rect{Y: run.Shows, W: width, H: 1}
		e.to = sdl.Rect{Y: run.First, W: width, H: run.Length}
		err = cmp.Or(err, renderer.Copy(e.wide, &e.from, &e.to))
	}
	return err
}
