package render

import (
	"image"
	"math"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A hexagon is a mask for painting one cell. Its middle is at the origin.
type hexagon struct {
	width, gap float64
	mask       *image.Alpha
}

// sized returns the mask for cells of some width, with a gap between them. A negative gap makes them overlap.
func (h *hexagon) sized(width, gap float64) *image.Alpha {
	if h.mask != nil && width == h.width && gap == h.gap {
		return h.mask
	}
	rowHeight := hexagonRowHeight(width)
	reach := image.Pt(int(width/2)+2, int(rowHeight*2/3)+2)
	*h = hexagon{width, gap, image.NewAlpha(image.Rectangle{Min: reach.Mul(-1), Max: reach})}
	// The sides are put on the edges of pixels, which keeps them sharp.
	halfWidth := (math.Floor(width) - gap) / 2
	middle := halfWidth - math.Floor(halfWidth)
	for y := -reach.Y; y < reach.Y; y++ {
		for x := -reach.X; x < reach.X; x++ {
			across := math.Abs(float64(x) + 0.5 - middle)
			down := math.Abs(float64(y)+0.5) * width * rowSpacing / rowHeight
			inside := halfWidth - max(across, across/2+down*rowSpacing)
			h.mask.Pix[h.mask.PixOffset(x, y)] = uint8(255 * min(max(inside+0.5, 0), 1))
		}
	}
	return h.mask
}

// forHexagons visits those cells of a rectangle that may be in view. It gives each one's place in the
// rectangle, and the pixel at its middle.
func forHexagons(cells grid.Rect, c *Canvas, camera Camera, visit func(cell, pixel image.Point)) {
	camera.size = c.Bounds().Size()
	view := camera.View()
	from := placeInView(view, cells.X, cells.Y)
	to := placeInView(view, sum(cells.X, cells.Width), sum(cells.Y, cells.Height))
	across, down := camera.blocksToCell(view.X, view.Y)
	for y := max(from.Y, 0); y < min(to.Y, view.Height); y++ {
		for x := max(from.X, y/2-1, 0); x < min(to.X, view.Width); x++ {
			middleX, middleY := camera.middleOf(across+float64(x), down+float64(y))
			visit(image.Pt(x, y).Sub(from), image.Pt(int(math.Floor(middleX+0.25)), pixelAt(middleY)))
		}
	}
}

// cellsBetween returns to − from, or offScreen with that sign if it is further. It overwrites scratch.
func cellsBetween(scratch, from, to *big.Int) int {
	if scratch.Sub(to, from).BitLen() > 28 {
		return scratch.Sign() * offScreen
	}
	return int(scratch.Int64())
}

// placeInView returns a cell's position, counted from the top-left of a view that has a block for each cell.
func placeInView(view grid.View, x, y *big.Int) image.Point {
	var scratch big.Int
	return image.Pt(cellsBetween(&scratch, view.X, x), cellsBetween(&scratch, view.Y, y))
}

// cellsOf returns the rectangle that a view covers. The view must have a block for each cell.
func cellsOf(view grid.View) grid.Rect {
	return grid.Rect{X: view.X, Y: view.Y, Width: big.NewInt(int64(view.Width)), Height: big.NewInt(int64(view.Height))}
}

func (d *drawing) drawHexagons(c *Canvas, camera Camera) {
	camera.size = c.Bounds().Size()
	board := d.rule.Board()
	inView := cellsOf(camera.View())
	mask := d.cellHexagon.sized(camera.blockWidth, float64(d.gap(camera)))
	background := d.style.Theme.Background
	if onBoard := inView.Clip(board); onBoard.Contains(inView) {
		d.drawEmptyHexagons(c, camera, mask)
	} else {
		c.Fill(c.Bounds(), d.others[outside])
		stampArea(c, onBoard, camera, d.edgeHexagon.sized(camera.blockWidth, -3), d.others[boardEdge])
		stampArea(c, onBoard, camera, d.wholeHexagon.sized(camera.blockWidth, -1), d.others[gap])
		if d.others[gap] != background {
			stampArea(c, onBoard, camera, mask, background)
		}
	}
	view := d.snapshot.View()
	cells := cellsOf(view).Clip(board)
	start := placeInView(view, cells.X, cells.Y)
	forHexagons(cells, c, camera, func(cell, pixel image.Point) {
		if color := d.palette[d.blocksOf(start.Y + cell.Y)[start.X+cell.X]]; color != background {
			c.Stencil(mask, pixel, color)
		}
	})
}

// drawEmptyHexagons covers the canvas with dead cells. It draws two rows of them, and copies those down.
func (d *drawing) drawEmptyHexagons(c *Canvas, camera Camera, mask *image.Alpha) {
	top := c.Part(image.Rect(0, 0, c.Width, 2*int(camera.rowHeight())))
	top.Fill(top.Bounds(), d.others[gap])
	stampArea(top, cellsOf(camera.View()), camera, mask, d.style.Theme.Background)
	for y := top.Height; y < c.Height; y++ {
		copy(c.row(y), c.row(y-top.Height))
	}
}

func stampArea(c *Canvas, cells grid.Rect, camera Camera, mask *image.Alpha, color Color) {
	forHexagons(cells, c, camera, func(_, pixel image.Point) { c.Stencil(mask, pixel, color) })
}
