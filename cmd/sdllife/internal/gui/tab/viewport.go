package tab

import (
	"image"
	"math"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Viewport is what is in view, and how that is changing.
type Viewport struct {
	camera render.Camera
	stage  image.Rectangle

	// Home is how the scene was framed at first. Until the user moves the camera, a resize frames it again.
	framing   source.Framing
	homeCells grid.Rect
	atHome    bool

	// Each of these is nil, or moves the camera.
	zoom      *zoomAnimation
	following *following
	tracking  *tracking
}

// A zoomAnimation eases the camera from one zoom to another.
type zoomAnimation struct {
	from, to float64
	pivot    image.Point
	start    time.Time
}

// ZoomTime is how long a change of zoom takes.
const ZoomTime = 120 * time.Millisecond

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
	} else if v.following != nil {
		v.aim()
	}
}

// setHome frames the board and some cells.
func (v *Viewport) setHome(cells grid.Rect) {
	v.camera = v.framing.Camera(v.camera, v.stage, cells)
	v.homeCells = cells
	v.atHome = true
	v.zoom = nil
	if f := v.following; f != nil {
		f.zoom = v.camera.Zoom()
		f.nearest = max(f.nearest, f.zoom)
		if f.gliding {
			v.aim()
		}
	}
}

// rehome frames a pattern that has been opened at a later generation, unless a script has placed the camera.
func (v *Viewport) rehome(frame *runner.Frame) {
	if frame.Generation.Cmp(frame.First) <= 0 || v.tracking != nil {
		return
	}
	v.setHome(frame.Bounds)
	if v.following != nil { // it closes in on the action, if the bounds are those of escaping ships
		v.following.gliding = true
	}
}

// showBoard takes up a change of the document's board. If the viewport is one that boards fill, it frames that,
// or goes back to following the action.
func (v *Viewport) showBoard(status document.Status) {
	if !v.framing.Fill {
		return
	}
	v.framing.Area = nil
	v.framing.CellSize = 0
	v.framing.Board = status.Board
	v.framing.BoardOnly = status.Board.Open
	v.takeOver()
	if hasBoardToShow(status) {
		v.setHome(status.Board.Rect(grid.Rect{}))
		return
	}
	v.following = v.newFollowing(v.camera.Zoom())
	v.following.gliding = true
}

// Pan moves the picture by some pixels.
func (v *Viewport) Pan(by image.Point) {
	v.camera = v.camera.Panned(by)
	v.takeOver()
}

// Centre moves a cell to the middle of the stage, at the same zoom.
func (v *Viewport) Centre(cell edit.Point) {
	by := v.cellAt(v.stage.Min.Add(v.stage.Size().Div(2))).Minus(cell)
	v.camera = v.camera.Moved(by.X, by.Y)
	v.takeOver()
}

// Scroll looks a little further in a direction, such as (1, 0) for the right.
func (v *Viewport) Scroll(dx, dy int) {
	step := v.stage.Size().Div(12)
	v.Pan(image.Pt(-dx*step.X, -dy*step.Y))
}

// Fit shows all of a frame's cells.
// It shows the board instead if that is to fill the stage, or if there are no cells.
// But if an open board is being shown already, it shows the cells, which may have left it.
func (v *Viewport) Fit(frame *runner.Frame) {
	v.framing.Area = nil
	v.framing.CellSize = 0
	switch {
	case frame.Population.Sign() == 0:
		v.setHome(v.blankArea())
	case v.framing.Fill && (isEnclosed(frame.Rule) || v.framing.Board.Open && !v.atHome):
		v.setHome(frame.Bounds)
	default:
		v.FitCells(frame.Bounds)
	}
	v.tracking = nil
	v.following = nil
}

// FitCells shows some cells, as large as is useful.
func (v *Viewport) FitCells(cells grid.Rect) {
	v.camera = v.framing.Fit(v.camera, v.stage, cells)
	v.zoom = nil
	v.takeOver()
}

// blankArea returns the cells to show of an empty universe.
func (v *Viewport) blankArea() grid.Rect {
	if v.framing.Fill && v.framing.Board.IsZero() {
		return grid.Centred(60, 40)
	}
	return grid.NewRect(0, 0, 1, 1)
}

// isEnclosed reports whether a rule's board has no unbounded side.
func isEnclosed(rule rules.Rule) bool { return source.BoardOf(rule).IsFinite() }

// hasBoardToShow reports whether a document has a board on which the camera is to stay.
func hasBoardToShow(status document.Status) bool { return isEnclosed(status.Rule) || status.Board.Open }

// takeOver leaves the camera to the user.
func (v *Viewport) takeOver() {
	v.atHome = false
	v.following = nil
	v.tracking = nil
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
	v.takeOver()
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

func (v *Viewport) animateZoom(now time.Time) {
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
