package ui

import (
	"image"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Vertex is a place on a canvas, in pixels and parts of a pixel.
type Vertex struct{ X, Y float64 }

// Polyline draws a smooth line through some vertices. One vertex gives a dot.
func (p *Painter) Polyline(vertices []Vertex, thickness float64, color render.Color) {
	vertices = outermost(vertices)
	var area image.Rectangle
	for _, v := range vertices {
		pixel := image.Rect(int(v.X), int(v.Y), int(v.X)+1, int(v.Y)+1)
		area = area.Union(pixel.Inset(-int(math.Ceil(thickness))))
	}
	area = area.Intersect(p.Canvas.Bounds())
	shape := vector.NewRasterizer(area.Dx(), area.Dy())
	// Places are complex numbers here, so that multiplying turns them.
	place := func(v Vertex) complex128 { return complex(v.X-float64(area.Min.X), v.Y-float64(area.Min.Y)) }
	for i, v := range vertices {
		// Each stretch is a rectangle. All run the same way round, so that overlaps do not cancel.
		from, to := place(vertices[max(i-1, 0)]), place(v)
		corner := cmplx.Rect(thickness/math.Sqrt2, cmplx.Phase(to-from)-math.Pi/4)
		reach := shape.MoveTo
		for _, point := range [...]complex128{to + corner, to + corner*1i, from - corner, from - corner*1i} {
			reach(float32(real(point)), float32(imag(point)))
			reach = shape.LineTo
		}
		shape.ClosePath()
	}
	mask := image.NewAlpha(shape.Bounds())
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	p.stencil(mask, area.Min, color)
}

// outermost thins each run of vertices in one column of pixels to its highest and its lowest, in their order.
func outermost(vertices []Vertex) (kept []Vertex) {
	for end := 0; end < len(vertices); {
		top, bottom := end, end
		for ; end < len(vertices) && int(vertices[end].X) == int(vertices[top].X); end++ {
			if vertices[end].Y < vertices[top].Y {
				top = end
			} else if vertices[end].Y > vertices[bottom].Y {
				bottom = end
			}
		}
		kept = append(kept, vertices[min(top, bottom)])
		if top != bottom {
			kept = append(kept, vertices[max(top, bottom)])
		}
	}
	return kept
}
