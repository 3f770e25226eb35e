package source

import (
	"image"
	"math"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Framing says what a camera shows at first: the board, and any cells that are off it.
type Framing struct {
	Board     Board
	Area      *grid.Rect // if it is not nil, it is shown in place of the board and the cells
	Stretch   bool       // the board fills the area, and cells need not be square
	BoardOnly bool       // cells that are off the board are left out, as Stretch also leaves them
	CellSize  int        // if it is not 0, the pixels across a cell, however much is then out of view
	Fill      bool       // what is shown fills the area, although small cells may then not be a whole number of pixels
	Margin    int        // the pixels to leave round a board, unless it is sharp only without them
}

// For returns the framing for a view that the user has chosen.
func (f Framing) For(view View) Framing {
	switch view.Mode {
	case ViewArea:
		f.Area = &view.Area
	case ViewAction, ViewTrack:
		f.Board = Board{}
	default:
	}
	return f
}

// Camera returns a camera that frames some cells in an area of pixels.
func (f Framing) Camera(camera render.Camera, area image.Rectangle, cells grid.Rect) render.Camera {
	board := f.Board.Rect(cells)
	switch {
	case f.CellSize != 0:
		return atCellSize(camera, f.CellSize, area, f.subject(cells))
	case f.Area != nil && f.Stretch:
		return stretched(camera, area, *f.Area)
	case f.Area != nil:
		return camera.Fitted(*f.Area, area, max(area.Dx(), area.Dy()))
	case f.Board.IsZero():
		return f.Fit(camera, area, cells)
	case f.Stretch:
		return stretched(camera, area, board)
	case !f.BoardOnly && !board.Contains(cells):
		return f.Fit(camera, area, board.Union(cells))
	}
	largest := max(area.Dx(), area.Dy())
	sharp := camera.Fitted(board, area, largest)
	roomy := f.fitted(camera, board, area.Inset(f.Margin), largest)
	if sharp.Zoom() > roomy.Zoom() && roomy.Zoom() < math.Log2(render.SmallestGapped) { // the margin would blur it
		return sharp
	}
	return roomy
}

// subject returns what is to be in the middle: the chosen area, or else the board, or else some cells.
func (f Framing) subject(cells grid.Rect) grid.Rect {
	if f.Area != nil {
		return *f.Area
	}
	return f.Board.Rect(cells)
}

// ExactSize returns the pixels that the board or the area takes at the CellSize.
// It reports false if there is no such size, or if a side is unbounded.
func (f Framing) ExactSize(rule rules.Rule, style render.Style) (image.Point, bool) {
	if f.CellSize == 0 || f.Area == nil && !f.Board.IsFinite() {
		return image.Point{}, false
	}
	cells := f.subject(grid.Rect{})
	camera := render.NewCamera(image.Point{}).For(rule, style)
	return atCellSize(camera, f.CellSize, image.Rectangle{}, cells).Pixels(cells).Size(), true
}

// atCellSize returns a camera whose cells are so many pixels across, with some of them in the middle of an area.
func atCellSize(camera render.Camera, size int, area image.Rectangle, cells grid.Rect) render.Camera {
	middle := edit.Middle(cells).Rect()
	camera = camera.Fitted(middle, image.Rect(0, 0, size, size), size).Zoomed(math.Log2(float64(size)), image.Point{})
	return centred(camera, area, cells)
}

// fitted returns a camera that shows some cells in an area, at up to some pixels a cell. With Fill they reach its
// edges, unless they nearly do so at a sharp scale, or are large enough to have gaps, which would then be uneven.
func (f Framing) fitted(camera render.Camera, cells grid.Rect, area image.Rectangle, largest int) render.Camera {
	const leastGain = 1.08
	sharp := camera.Fitted(cells, area, largest)
	size := sharp.Pixels(cells).Size()
	gain := min(float64(area.Dx())/float64(size.X), float64(area.Dy())/float64(size.Y))
	zoom := min(sharp.Zoom()+math.Log2(max(gain, 1)), math.Log2(float64(largest)))
	if !f.Fill || gain < leastGain || zoom >= math.Log2(render.SmallestGapped) {
		return sharp
	}
	return centred(sharp.Zoomed(zoom, area.Min), area, cells)
}

// stretched is Camera.Stretched for an area of the camera.
func stretched(camera render.Camera, area image.Rectangle, cells grid.Rect) render.Camera {
	return camera.Cropped(area).Stretched(cells).Cropped(image.Rectangle{Max: camera.Size()}.Sub(area.Min))
}

// centred returns a camera that is panned so that some cells are in the middle of an area.
func centred(camera render.Camera, area image.Rectangle, cells grid.Rect) render.Camera {
	pixels := camera.Pixels(cells)
	return camera.Panned(area.Min.Sub(pixels.Min).Add(area.Size().Sub(pixels.Size()).Div(2)))
}

// Fit returns a camera that shows some cells in an area, with a margin, and not absurdly large.
func (f Framing) Fit(camera render.Camera, area image.Rectangle, cells grid.Rect) render.Camera {
	side := min(area.Dx(), area.Dy())
	return f.fitted(camera, cells, area.Inset(side/25), max(side/22, 1))
}
