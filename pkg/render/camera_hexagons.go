package render

import (
	"image"
	"math"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A hexagonal rule runs on a square grid, in which a cell ignores those to its north-east and
// south-west. To show it as it is meant, a camera slides each row half a cell to the left of the
// one above, and moves the rows closer together. A rectangle of cells then leans to the right.

// The widths in pixels at which cells are hexagons.
const smallestHexagon, largestHexagon = 6, 2048

// rowSpacing is the distance between the rows of regular hexagons, in widths.
var rowSpacing = math.Sqrt(3) / 2

// For returns the camera for a rule, with the same centre. Under a hexagonal rule it shows large cells
// as hexagons, unless the style has the rule's own pictures for them, which are made for squares.
func (c Camera) For(rule rules.Rule, style Style) Camera {
	icon := family.Of(rule).State(1).Icon
	hasPictures := icon != nil && icon.Bitmaps != nil && !style.HideIcons
	hexagonal := family.Of(rule).Tiling() == family.Hexagonal && !hasPictures
	if hexagonal == c.hexagonal {
		return c
	}
	c = c.complete()
	middle := c.size.Div(2)
	x, y := c.at(float64(middle.X), float64(middle.Y))
	c.hexagonal = hexagonal
	return c.placing(x, y, middle)
}

// ShowsHexagons reports whether cells are hexagons at this zoom.
func (c Camera) ShowsHexagons() bool {
	isSuitedSize := smallestHexagon <= c.blockWidth && c.blockWidth <= largestHexagon
	return c.hexagonal && c.blockWidth == c.blockHeight && isSuitedSize
}

// rowHeight returns the pixels from one row of blocks to the next.
func (c Camera) rowHeight() float64 {
	if c.ShowsHexagons() {
		return hexagonRowHeight(c.blockWidth)
	}
	return c.blockHeight
}

// hexagonRowHeight returns the pixels between rows of hexagons. It rounds, so that all rows look the same.
func hexagonRowHeight(width float64) float64 { return math.Round(width * rowSpacing) }

// hexagonsToFit returns the greatest whole width at which some cells fit. It may be too small for hexagons.
func hexagonsToFit(cells grid.Rect, area image.Point, largest int) float64 {
	columns, rows := float64(cells.Width.Int64()), float64(cells.Height.Int64())
	width := math.Floor(min(float64(area.X)/max(columns+(rows-1)/2, 1), float64(largest), largestHexagon))
	for width >= smallestHexagon && (rows+1.0/3)*hexagonRowHeight(width) > float64(area.Y) {
		width--
	}
	return max(width, smallestHexagon-1)
}

// hexagonAt returns the cell whose middle is nearest to a position.
func hexagonAt(x, y *big.Int) (cellX, cellY *big.Int) {
	split := func(position *big.Int) (cell *big.Int, fromMiddle float64) {
		cell = new(big.Int).Rsh(position, fractionBits)
		fraction := new(big.Int).Sub(position, positionOf(cell))
		return cell, math.Ldexp(float64(fraction.Int64()), -fractionBits) - 0.5
	}
	cellX, across := split(x)
	cellY, down := split(y)
	var nearest image.Point
	least := math.Inf(1)
	for _, step := range []image.Point{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		dx, dy := across-float64(step.X), down-float64(step.Y)
		if distance := math.Hypot(dx-dy/2, dy*rowSpacing); distance < least {
			nearest = step
			least = distance
		}
	}
	return cellX.Add(cellX, big.NewInt(int64(nearest.X))), cellY.Add(cellY, big.NewInt(int64(nearest.Y)))
}

// middleOf returns the point at the middle of a hexagon, which is so many cells from the camera's corner.
func (c Camera) middleOf(across, down float64) (x, y float64) {
	return (across + 0.5 - (down+0.5)/2) * c.blockWidth, (down + 0.5) * c.rowHeight()
}

// hexagonPixels returns the box around a parallelogram of cells, whose sides are counted from the camera's corner.
func (c Camera) hexagonPixels(left, top, right, bottom float64) image.Rectangle {
	minX, maxY := c.middleOf(left, bottom-1)
	maxX, minY := c.middleOf(right-1, top)
	dx, dy := c.blockWidth/2, c.rowHeight()*2/3 // from a hexagon's middle to its side, and to its tip
	return image.Rect(pixelAt(minX-dx), pixelAt(minY-dy), pixelAt(maxX+dx), pixelAt(maxY+dy))
}
