package explorer

import (
	"image"
	"math"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// A viewport is what is in view, and how that is changing.
type viewport struct {
	camera    render.Camera
	looked    render.Camera // as the simulation was last told
	atHome    bool          // the user has not moved it, so a resize frames the scene again
	homeCells grid.Rect
	following bool

	zooming          bool
	zoomFrom, zoomTo float64
	zoomStart        time.Time
	pivot            image.Point
}

const zoomTime = 120 * time.Millisecond

// Resize tells the explorer the window's size, and the physical pixels across a logical one.
func (e *Explorer) Resize(size image.Point, density float64) {
	// Text grows with a large window, in steps that keep lines sharp.
	scale := density * min(max(math.Floor(4*min(float64(size.X)/1100, float64(size.Y)/700)/density)/4, 1), 2)
	if size == e.camera.Size() && scale == e.scale {
		return
	}
	e.camera, e.dirty = e.camera.Resized(size), true
	if scale != e.scale {
		e.scale = scale
		e.restyle()
	}
	if e.atHome {
		e.goHome()
	}
}

// stage returns the part of the window that the bar leaves free.
func (e *Explorer) stage() image.Rectangle {
	r := image.Rectangle{Max: e.camera.Size()}
	r.Max.Y -= e.barBounds().Dy()
	return r
}

// goHome frames the board, or the pattern if it is not all on the board.
func (e *Explorer) goHome() {
	e.camera, e.atHome, e.zooming = e.scene.WideCamera(e.camera, e.stage(), e.homeCells, e.settings.Stretch), true, false
}

func (e *Explorer) look() {
	if e.camera != e.looked {
		e.looked, e.dirty = e.camera, true
		e.sim.Look(e.camera.View())
	}
}

func (e *Explorer) pan(by image.Point) {
	e.camera, e.atHome, e.following = e.camera.Panned(by), false, false
}

func (e *Explorer) nudge(direction int) {
	size := e.stage().Size().Div(12)
	e.pan([]image.Point{{size.X, 0}, {-size.X, 0}, {0, size.Y}, {0, -size.Y}}[direction])
}

func (e *Explorer) fit() {
	if e.frame.Population.Sign() == 0 {
		e.homeCells = grid.NewRect(0, 0, 1, 1)
		e.goHome()
		return
	}
	e.camera, e.atHome, e.zooming = scene.Fit(e.camera, e.stage(), e.frame.Bounds), false, false
}

func (e *Explorer) toggleFollowing() {
	e.following = !e.following
	if e.following {
		e.fit()
		e.Say("Following the pattern")
	} else {
		e.Say("No longer following")
	}
}

// follow keeps the pattern in view. It moves only when it must, so that an oscillator does not shake the picture.
func (e *Explorer) follow() {
	if !e.following || e.frame.Population.Sign() == 0 {
		return
	}
	stage, cells := e.stage(), e.camera.Pixels(e.frame.Bounds)
	roomy := stage.Inset(min(stage.Dx(), stage.Dy()) / 30)
	if fitted := scene.Fit(e.camera, stage, e.frame.Bounds); cells.Dx() > roomy.Dx() || cells.Dy() > roomy.Dy() ||
		!cells.Overlaps(stage) || fitted.Zoom() > e.camera.Zoom()+2 {
		e.camera = fitted
		return
	}
	// Stay within a band around the middle, which a spaceship pushes along.
	slack, off := roomy.Size().Sub(cells.Size()).Div(4), middle(stage).Sub(middle(cells))
	if by := off.Sub(image.Pt(min(max(off.X, -slack.X), slack.X), min(max(off.Y, -slack.Y), slack.Y))); by != (image.Point{}) {
		e.camera = e.camera.Panned(by)
	}
}

// zoom starts a glide to the next scales at which cells are sharp.
func (e *Explorer) zoom(notches int, pivot image.Point) {
	target := e.camera.Zoom()
	if e.zooming {
		target = e.zoomTo
	}
	for ; notches > 0; notches-- {
		target = nextZoom(target, 1)
	}
	for ; notches < 0; notches++ {
		target = nextZoom(target, -1)
	}
	size := e.camera.Size()
	e.zoomFrom, e.zoomTo = e.camera.Zoom(), min(target, math.Log2(float64(max(size.X, size.Y))))
	e.zooming, e.zoomStart, e.pivot, e.atHome, e.following = true, e.now, pivot, false, false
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

func (e *Explorer) glide() {
	if !e.zooming {
		return
	}
	left := max(1-float64(e.now.Sub(e.zoomStart))/float64(zoomTime), 0)
	e.camera, e.zooming = e.camera.Zoomed(e.zoomTo+(e.zoomFrom-e.zoomTo)*left*left, e.pivot), left > 0
}
