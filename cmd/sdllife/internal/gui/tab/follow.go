package tab

import (
	"image"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// following is a camera that keeps the action in view. It moves only when it must, so
// that an oscillator does not shake the picture, and then it glides.
type following struct {
	action   grid.Rect
	seenAt   *big.Int // the generation of that action
	zoom     float64  // that the camera is heading for
	nearest  float64  // it zooms in no further
	gliding  bool
	holdsAll bool // even the ships that are escaping
}

// glideTime is how long the camera takes to go about two thirds of its way.
const glideTime = 300 * time.Millisecond

func (v *Viewport) newFollowing(nearest float64) *following {
	return &following{zoom: v.camera.Zoom(), nearest: nearest}
}

// Following reports whether the camera keeps the action in view.
func (v *Viewport) Following() bool { return v.following != nil }

// ToggleFollowing starts or stops keeping the action in view.
func (v *Viewport) ToggleFollowing(frame *runner.Frame) {
	wasFollowing := v.Following()
	v.takeOver()
	if !wasFollowing {
		v.zoom = nil
		v.following = v.newFollowing(math.Inf(1))
		v.following.seenAt = big.NewInt(-1) // so that the present generation counts as a change
		v.see(frame, true)
	}
}

// see takes a new frame. The action counts only when the generation has changed, so that editing does not move the
// camera. Nor does stepping by hand while the action is in view, so that phases can be compared.
func (v *Viewport) see(frame *runner.Frame, running bool) {
	if v.tracking != nil {
		v.track(frame)
	}
	f := v.following
	if f == nil || frame.ActionAt == nil || frame.Population.Sign() == 0 {
		return
	}
	hasAdvanced := f.seenAt != nil && f.seenAt.Cmp(frame.ActionAt) != 0
	f.seenAt = frame.ActionAt
	f.action = frame.Action
	isInView := v.camera.Pixels(f.action).In(v.stage)
	staysOnBoard := v.atHome && !v.framing.Board.IsZero() && isInView
	if (f.gliding || hasAdvanced && (running || !isInView || v.bestZoom() > f.zoom+spareZoom)) && !staysOnBoard {
		v.aim()
		v.glide(0) // so that a leap is followed in this very frame
	}
}

// room returns the part of the stage that the action may take.
func (v *Viewport) room() image.Rectangle { return v.stage.Inset(min(v.stage.Dx(), v.stage.Dy()) / 40) }

// spareZoom is how far the action may shrink before the camera closes in.
const spareZoom = 1.5

// fittedToAction returns a camera that leaves the action space to grow.
func (v *Viewport) fittedToAction() render.Camera {
	return v.framing.Fit(v.camera, v.stage.Inset(min(v.stage.Dx(), v.stage.Dy())/12), v.following.action)
}

func (v *Viewport) bestZoom() float64 { return min(v.fittedToAction().Zoom(), v.following.nearest) }

// aim chooses the zoom for the action.
func (v *Viewport) aim() {
	f := v.following
	if f.action.Width == nil {
		return
	}
	size := v.fittedToAction().Zoomed(f.zoom, ui.Middle(v.stage)).Pixels(f.action).Size()
	tooLarge := size.X > v.room().Dx() || size.Y > v.room().Dy()
	best := v.bestZoom()
	if tooLarge || best > f.zoom+spareZoom {
		f.zoom = best
	}
	f.gliding = true
}

// glide moves the camera towards the action, for some time.
func (v *Viewport) glide(elapsed time.Duration) {
	const longestZoom, closeEnough = 4, 0.005
	f := v.following
	if f == nil || !f.gliding || f.action.Width == nil {
		return
	}
	before := v.camera
	share := 1 - math.Exp(-float64(min(elapsed, glideTime))/float64(glideTime))
	zoom := v.camera.Zoom()
	if !ui.Middle(v.camera.Pixels(f.action)).In(v.stage) { // it has leapt out of view
		v.camera = v.framing.Fit(v.camera, v.stage, f.action)
	}
	zoomLeft := min(max(f.zoom-zoom, -longestZoom), longestZoom) * (1 - share)
	if math.Abs(zoomLeft) < closeEnough {
		zoomLeft = 0
	}
	if math.Abs(v.camera.Zoom()-(f.zoom-zoomLeft)) > closeEnough/1000 {
		v.camera = v.camera.Zoomed(f.zoom-zoomLeft, ui.Middle(v.camera.Pixels(f.action)))
	}
	way := v.wayToAction()
	if way != (image.Point{}) {
		v.camera = v.camera.Panned(image.Pt(partOf(way.X, share), partOf(way.Y, share)))
	}
	f.gliding = zoomLeft != 0 || way != image.Point{}
	v.atHome = v.atHome && v.camera == before
}

// wayToAction returns how far the picture must move.
// The action may stray from the middle by some slack, as long as it stays in its room.
func (v *Viewport) wayToAction() image.Point {
	cells := v.camera.Pixels(v.following.action)
	spare := v.room().Size().Sub(cells.Size())
	offset := ui.Middle(v.stage).Sub(ui.Middle(cells))
	beyondSlack := func(offset, spare int) int {
		slack := max(min(max(spare/4, v.stage.Dy()/16), spare/2), 1)
		return offset - min(max(offset, -slack), slack)
	}
	return image.Pt(beyondSlack(offset.X, spare.X), beyondSlack(offset.Y, spare.Y))
}

// partOf returns a share of some pixels, rounded away from 0 so that the camera arrives.
func partOf(pixels int, share float64) int {
	part := float64(pixels) * share
	return int(math.Copysign(math.Ceil(math.Abs(part)), part))
}
