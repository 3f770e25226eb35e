package ui

import (
	"image"
	"math/big"
)

// Share returns how far a number is from first to last, from 0 to 1.
func Share(n, first, last *big.Int) float64 {
	switch {
	case last.Cmp(first) <= 0 || n.Cmp(first) <= 0:
		return 0
	case n.Cmp(last) >= 0:
		return 1
	}
	const precision = 52 // bits of a float64
	part, whole := n.Int64()-first.Int64(), last.Int64()-first.Int64()
	if max(n.BitLen(), first.BitLen(), last.BitLen()) > precision {
		bigPart, bigWhole := new(big.Int).Sub(n, first), new(big.Int).Sub(last, first)
		excess := uint(max(bigWhole.BitLen()-precision, 0))
		part, whole = bigPart.Rsh(bigPart, excess).Int64(), bigWhole.Rsh(bigWhole, excess).Int64()
	}
	return float64(part) / float64(whole)
}

// Middle returns the middle of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Cut takes a strip off the top of a rectangle.
func Cut(r *image.Rectangle, height int) image.Rectangle {
	strip := *r
	strip.Max.Y = min(r.Min.Y+height, r.Max.Y)
	r.Min.Y = strip.Max.Y
	return strip
}

// CutLeft takes a strip off the left of a rectangle.
func CutLeft(r *image.Rectangle, width int) image.Rectangle {
	strip := *r
	strip.Max.X = min(r.Min.X+width, r.Max.X)
	r.Min.X = strip.Max.X
	return strip
}

// CutBottom takes a strip off the bottom of a rectangle.
func CutBottom(r *image.Rectangle, height int) image.Rectangle {
	rest := Cut(r, max(r.Dy()-height, 0))
	strip := *r
	*r = rest
	return strip
}

// CutRight takes a strip off the right of a rectangle.
func CutRight(r *image.Rectangle, width int) image.Rectangle {
	rest := CutLeft(r, max(r.Dx()-width, 0))
	strip := *r
	*r = rest
	return strip
}

// Centred returns a rectangle of a size in the middle of an area, shrunk if need be.
func Centred(area image.Rectangle, size image.Point) image.Rectangle {
	size = image.Pt(min(size.X, area.Dx()), min(size.Y, area.Dy()))
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
}

// Narrowed returns a rectangle without a margin at its left and its right.
func Narrowed(r image.Rectangle, margin int) image.Rectangle {
	CutLeft(&r, margin)
	CutRight(&r, margin)
	return r
}

// KeptIn moves a rectangle as little as brings it into an area. If it is too large, its top-left is in the area.
func KeptIn(r, area image.Rectangle) image.Rectangle {
	x := max(min(r.Min.X, area.Max.X-r.Dx()), area.Min.X)
	y := max(min(r.Min.Y, area.Max.Y-r.Dy()), area.Min.Y)
	return r.Add(image.Pt(x, y).Sub(r.Min))
}
