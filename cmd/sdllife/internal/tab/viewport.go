package tab

import (
	"image"
	"math"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/sim"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Viewport is what is in view, and how that is changing.
type Viewport struct {
	camera render.Camera
	stage  image.Rectangle

	// Home is how the scene was framed at first. Until the user moves the camera, a resize frames it again.
	framing   scene.Framing
	homeCells grid.Rect
	atHome    bool

	following bool
	zoom      *zoomAnimation // or nil
}

// A zoomAnimation eases the camera from one zoom to another.
type zoomAnimation struct {
	from, to float64
	pivot    image.Point
	start    time.Time
}

// ZoomTime is how long a change of zoom takes.
const ZoomTime = 120 * time.Millisecond

func newViewport(camera render.Camera, stage image.Rectangle, framing scene.Framing, cells grid.Rect) *Viewport {
	v := &Viewport{camera: camera, stage: stage, framing: framing}
	v.setHome(cells)
	return v
}

// Camera returns the camera as it is now.
func (v *Viewport) Camera() render.Camera { return v.camera }

// Cells returns the cells that are on the stage.
func (v *Viewport) Cells() grid.Rect {
	topLeft := v.cellAt(v.stage.Min)
	bottomRight := v.cellAt(v.stage.Max.Sub(image.Pt(1, 1)))
	return topLeft.Rect().Union(bottomRight.Rect())
}

func (v *Viewport) cellAt(pixel image.Point) edit.Point { return cellAt(v.camera, pixel) }

func cellAt(camera render.Camera, pixel image.Point) edit.Point {
	x, y := camera.Cell(pixel)
	return edit.Point{X: x, Y: y}
}

// Resize gives the size of the window, and the part of it that nothing covers.
func (v *Viewport) Resize(size image.Point, stage image.Rectangle) {
	v.camera = v.camera.Resized(size)
	v.stage = stage
	if v.atHome {
		v.setHome(v.homeCells)
	}
}

// setHome frames the board and some cells.
func (v *Viewport) setHome(cells grid.Rect) {
	v.camera = v.framing.Camera(v.camera, v.stage, cells)
	v.homeCells = cells
	v.atHome = true
	v.zoom = nil
}

// Pan moves the picture by some pixels.
func (v *Viewport) Pan(by image.Point) {
	v.camera = v.camera.Panned(by)
	v.atHome = false
	v.following = false
}

// Scroll looks a little further in a direction, such as (1, 0) for the right.
func (v *Viewport) Scroll(dx, dy int) {
	step := v.stage.Size().Div(12)
	v.Pan(image.Pt(-dx*step.X, -dy*step.Y))
}

// Fit shows all of a frame's cells, or the board if there are none.
func (v *Viewport) Fit(frame *sim.Frame) {
	if frame.Population.Sign() == 0 {
		v.setHome(grid.NewRect(0, 0, 1, 1))
		return
	}
	v.camera = scene.Fit(v.camera, v.stage, frame.Bounds)
	v.atHome = false
	v.zoom = nil
}

// ToggleFollowing starts or stops keeping the pattern in view, and reports which.
func (v *Viewport) ToggleFollowing(frame *sim.Frame) (following bool) {
	v.following = !v.following
	if v.following {
		v.Fit(frame)
	}
	return v.following
}

// follow keeps the pattern in view. It moves only when it must, so that an oscillator does not shake the picture.
func (v *Viewport) follow(frame *sim.Frame) {
	if !v.following || frame.Population.Sign() == 0 {
		return
	}
	cells := v.camera.Pixels(frame.Bounds)
	room := v.stage.Inset(min(v.stage.Dx(), v.stage.Dy()) / 30)
	fitted := scene.Fit(v.camera, v.stage, frame.Bounds)
	tooLarge := cells.Dx() > room.Dx() || cells.Dy() > room.Dy()
	tooSmall := fitted.Zoom() > v.camera.Zoom()+2
	if tooLarge || tooSmall || !cells.Overlaps(v.stage) {
		v.camera = fitted
		return
	}
	// The pattern may stray from the middle by the slack. Further than that, the camera moves with it.
	slack := room.Size().Sub(cells.Size()).Div(4)
	offset := ui.Middle(v.stage).Sub(ui.Middle(cells))
	allowed := image.Pt(min(max(offset.X, -slack.X), slack.X), min(max(offset.Y, -slack.Y), slack.Y))
	if offset != allowed {
		v.camera = v.camera.Panned(offset.Sub(allowed))
	}
}

// Zoom starts zooming in by some notches, or out if they are negative. What is at the
// pivot stays there, and it ends at a scale at which cells are sharp.
func (v *Viewport) Zoom(notches int, pivot image.Point, now time.Time) {
	if notches == 0 {
		return
	}
	target := v.camera.Zoom()
	if v.zoom != nil {
		target = v.zoom.to
	}
	for range notches {
		target = nextZoom(target, 1)
	}
	for range -notches {
		target = nextZoom(target, -1)
	}
	size := v.camera.Size()
	nearest := math.Log2(float64(max(size.X, size.Y)))
	v.zoom = &zoomAnimation{from: v.camera.Zoom(), to: min(target, nearest), pivot: pivot, start: now}
	v.atHome = false
	v.following = false
}

// nextZoom steps by whole pixels a cell when near, and by powers of two when
// far, in longer strides the further out it is.
func nextZoom(zoom, direction float64) float64 {
	if zoom+direction/2 < 0 {
		return min(math.Round(zoom)+direction*max(math.Floor(-zoom/12), 1), 0)
	}
	pixels := math.Round(math.Exp2(zoom))
	if next := math.Round(pixels * math.Pow(math.Sqrt2, direction)); next != pixels {
		return math.Log2(next)
	}
	return math.Log2(max(pixels+direction, 1))
}

func (v *Viewport) animate(now time.Time) {
	z := v.zoom
	if z == nil {
		return
	}
	left := max(1-float64(now.Sub(z.start))/float64(ZoomTime), 0)
	v.camera = v.camera.Zoomed(z.to+(z.from-z.to)*left*left, z.pivot)
	if left == 0 {
		v.zoom = nil
	}
}
