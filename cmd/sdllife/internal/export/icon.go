package export

import (
	"image"
	"image/color"
	"image/draw"
)

// Icon returns the program's icon, a red glider on black, with a side that is a multiple of 16.
func Icon(side int) *image.NRGBA {
	icon := image.NewNRGBA(image.Rect(0, 0, side, side))
	unit := side / 16
	draw.Draw(icon, icon.Rect, image.Black, image.Point{}, draw.Src)
	for _, cell := range []image.Point{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}} {
		square := image.Rect(1, 1, 5, 5).Add(cell.Mul(5))
		square = image.Rectangle{square.Min.Mul(unit), square.Max.Mul(unit)}
		draw.Draw(icon, square, image.NewUniform(color.NRGBA{R: 0xff, A: 0xff}), image.Point{}, draw.Src)
	}
	return icon
}
