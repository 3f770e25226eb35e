package ui

import (
	"image"
	"math/big"
)

// Share returns how far a number is from first to last, from 0 to 1.
func Share(n, first, last *big.Int) float64 {
	part := new(big.Int).Sub(n, first)
	whole := new(big.Int).Sub(last, first)
	if whole.Sign() <= 0 {
		return 0
	}
	// Drop the low bits, so that both fit a float64.
	const precision = 52
	excess := uint(max(whole.BitLen(), part.BitLen(), precision) - precision)
	part.Rsh(part, excess)
	whole.Rsh(whole, excess)
	return min(max(float64(part.Int64())/float64(whole.Int64()), 0), 1)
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
