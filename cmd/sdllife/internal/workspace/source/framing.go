package source

import (
	"image"
	"math"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Board is the size that a scene is given. On the unbounded plane it only frames
// the view. A side of 0 has no bound.
type Board struct{ Width, Height int64 }

// IsZero reports whether there is no board at all.
func (b Board) IsZero() bool { return b == Board{} }

// Rect returns where the board lies. An unbounded side takes the extent of some cells.
func (b Board) Rect(cells grid.Rect) grid.Rect {
	r := grid.Centred(b.Width, b.Height)
	if b.Width == 0 {
		r.X = cells.X
		r.Width = cells.Width
	}
	if b.Height == 0 {
		r.Y = cells.Y
		r.Height = cells.Height
	}
	return r
}

// A Framing says what a camera shows at first: the board, and any cells that are off it.
type Framing struct {
	Board     Board
	Area      *grid.Rect // if it is not nil, it is shown in place of the board and the cells
	Stretch   bool       // the board fills the camera, and cells need not be square
	BoardOnly bool       // cells that are off the board are left out, as Stretch also leaves them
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
	fitted := camera.Fitted(board, area, max(area.Dx(), area.Dy()))
	if f.Fill {
		return enlarged(fitted, board, area)
	}
	return fitted
}

// enlarged zooms in on some cells that are fitted to an area, until they reach its edges. If they nearly
// do already, it leaves them sharp.
func enlarged(fitted render.Camera, cells grid.Rect, area image.Rectangle) render.Camera {
	const leastGain, margin = 1.08, 6
	size := fitted.Pixels(cells).Size()
	gain := min(float64(area.Dx()-margin)/float64(size.X), float64(area.Dy()-margin)/float64(size.Y))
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
