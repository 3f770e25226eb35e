package ui

import (
	"image"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Vertex is a place on a canvas, in pixels and parts of a pixel.
type Vertex struct{ X, Y float64 }

// Polyline draws a smooth line through some vertices, with round ends and joints. One vertex gives a dot.
func (p *Painter) Polyline(vertices []Vertex, thickness float64, color render.Color) {
	const batch = 16 // vertices; the box round a short piece of line has far fewer pixels to blend
	vertices = outermost(vertices)
	for start := 0; start < len(vertices); start += batch {
		p.stroke(vertices[max(start-1, 0):min(start+batch, len(vertices))], thickness, color)
	}
}

func (p *Painter) stroke(vertices []Vertex, thickness float64, color render.Color) {
	var area image.Rectangle
	for _, v := range vertices {
		pixel := image.Rect(int(v.X), int(v.Y), int(v.X)+1, int(v.Y)+1)
		area = area.Union(pixel.Inset(-int(math.Ceil(thickness / 2))))
	}
	area = area.Intersect(p.Bounds())
	shape := vector.NewRasterizer(area.Dx(), area.Dy())
	// Places are complex numbers here, so that multiplying turns them.
	place := func(v Vertex) complex128 { return complex(v.X-float64(area.Min.X), v.Y-float64(area.Min.Y)) }
	sidesOfAnEnd := 1 + int(thickness)
	turn := cmplx.Rect(1, math.Pi/float64(sidesOfAnEnd))
	for i, v := range vertices {
		// Each stretch is two half circles, joined. All run the same way round, so that overlaps do not cancel.
		from, to := place(vertices[max(i-1, 0)]), place(v)
		radius := cmplx.Rect(thickness/2, cmplx.Phase(to-from)-math.Pi/2)
		reach := shape.MoveTo
		for _, centre := range [2]complex128{to, from} {
			for range sidesOfAnEnd + 1 {
				reach(float32(real(centre+radius)), float32(imag(centre+radius)))
				reach = shape.LineTo
				radius *= turn
			}
			radius *= cmplx.Conj(turn)
		}
		shape.ClosePath()
	}
	p.Stencil(maskOf(shape), area.Min, color)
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

func maskOf(shape *vector.Rasterizer) *image.Alpha {
	mask := image.NewAlpha(shape.Bounds())
	shape.DrawOp = draw.Src
	shape.Draw(mask, mask.Bounds(), image.Opaque, image.Point{})
	return mask
}
