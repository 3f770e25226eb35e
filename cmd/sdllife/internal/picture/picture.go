// Package picture draws a universe without a window, still or animated.
package picture

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Options says how a picture looks.
type Options struct {
	Size    image.Point
	Style   render.Style
	Framing scene.Framing
	Camera  *render.Camera // if it is not nil, it is used in place of one from the Framing, and must have the Size
}

// Memory estimates the bytes that drawing and encoding a picture takes: a canvas,
// the encoder's copy of it, and a snapshot.
func (o Options) Memory() int64 { return 10 * int64(o.Size.X) * int64(o.Size.Y) }

// A drawer draws one generation after another, through the same camera.
type drawer struct {
	canvas   *render.Canvas
	camera   render.Camera
	renderer *render.Renderer
	snapshot grid.Snapshot
}

// newDrawer frames the board and some cells.
func newDrawer(rule rules.Rule, cells grid.Rect, o Options) *drawer {
	canvas := render.NewCanvas(o.Size.X, o.Size.Y)
	camera := o.Camera
	if camera == nil {
		camera = new(o.Framing.Camera(render.NewCamera(o.Size).For(rule, o.Style), canvas.Bounds(), cells))
	}
	return &drawer{canvas: canvas, camera: *camera, renderer: render.NewRenderer(rule, o.Style)}
}

// draw returns a canvas that is valid until the next call.
func (d *drawer) draw(u *grid.Universe) *render.Canvas {
	u.Snapshot(&d.snapshot, d.camera.View())
	d.renderer.Age(&d.snapshot)
	d.renderer.Draw(d.canvas, &d.snapshot, d.camera)
	return d.canvas
}

// Still draws a universe's present generation.
func Still(u *grid.Universe, o Options) *render.Canvas {
	cells, _ := u.Bounds()
	return newDrawer(u.Rule(), cells, o).draw(u)
}
