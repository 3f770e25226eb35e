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
	Stretch   bool       // the board fills the camera, and cells need not be square
	BoardOnly bool       // cells that are off the board are left out, as Stretch also leaves them
	CellSize  int        // if it is not 0, the pixels across a cell, however much is then out of view
	Fill      bool       // the board fills the area, although its cells may then not be a whole number of pixels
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
		return camera.Stretched(*f.Area)
	case f.Area != nil:
		return camera.Fitted(*f.Area, area, max(area.Dx(), area.Dy()))
	case f.Board.IsZero():
		return Fit(camera, area, cells)
	case f.Stretch:
		return camera.Stretched(board)
	case !f.BoardOnly && !board.Contains(cells):
		return Fit(camera, area, board.Union(cells))
	}
	if !f.Fill {
		return camera.Fitted(board, area, max(area.Dx(), area.Dy()))
	}
	const margin = 3 // pixels, for the board's outline
	area = area.Inset(margin)
	return enlarged(camera.Fitted(board, area, max(area.Dx(), area.Dy())), board, area)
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
	pixels := camera.Pixels(cells)
	return camera.Panned(area.Min.Sub(pixels.Min).Add(area.Size().Sub(pixels.Size()).Div(2)))
}

// enlarged zooms in on some cells that are fitted to an area, until they reach its edges. If they nearly
// do already, it leaves them sharp.
func enlarged(fitted render.Camera, cells grid.Rect, area image.Rectangle) render.Camera {
	const leastGain = 1.08
	size := fitted.Pixels(cells).Size()
	gain := min(float64(area.Dx())/float64(size.X), float64(area.Dy())/float64(size.Y))
	larger := fitted.Zoomed(fitted.Zoom()+math.Log2(max(gain, 1)), area.Min.Add(area.Max).Div(2))
	if gain < leastGain || fitted.ShowsHexagons() || larger.ShowsHexagons() {
		return fitted
	}
	return larger
}

// Fit returns a camera that shows some cells in an area, with a margin, and not absurdly large.
func Fit(camera render.Camera, area image.Rectangle, cells grid.Rect) render.Camera {
	side := min(area.Dx(), area.Dy())
	return camera.Fitted(cells, area.Inset(side/25), max(side/22, 1))
}
