package ui

import (
	"image"
	"math"

	"github.com/sdllife/sdllife/pkg/render"
)

// Hairline returns the width of a border, in pixels.
func (p *Painter) Hairline() int { return max(int(p.scale), 1) }

// Round fills a rectangle whose corners have a radius, in units.
func (p *Painter) Round(r image.Rectangle, radius int, color render.Color) {
	corner := p.cornerOf(r, radius)
	p.corners(r, ringKey{corner, corner + 1}, color)
	p.Fill(image.Rect(r.Min.X+corner, r.Min.Y, r.Max.X-corner, r.Min.Y+corner), color)
	p.Fill(image.Rect(r.Min.X, r.Min.Y+corner, r.Max.X, r.Max.Y-corner), color)
	p.Fill(image.Rect(r.Min.X+corner, r.Max.Y-corner, r.Max.X-corner, r.Max.Y), color)
}

// Outline draws a border just inside a rectangle whose corners have a radius, in units.
func (p *Painter) Outline(r image.Rectangle, radius int, color render.Color) {
	p.ring(r, p.cornerOf(r, radius), p.Hairline(), color)
}

// Box fills a rectangle with round corners, and gives it a border.
func (p *Painter) Box(r image.Rectangle, radius int, fill, border render.Color) {
	p.Round(r, radius, fill)
	p.Outline(r, radius, border)
}

// Surface draws what other things are then drawn on. If its corners are round, it has a border.
func (p *Painter) Surface(r image.Rectangle, radius int, fill render.Color) {
	p.Round(r, radius, fill)
	if radius > 0 {
		p.Outline(r, radius, p.Border)
	}
	p.recording.add(surface{box: r, radius: radius})
}

// Float draws a panel that lies above what is round it, with a shadow.
func (p *Painter) Float(r image.Rectangle, radius int) {
	p.shadow(r, radius)
	p.recording.add(surface{box: r, radius: radius, isShadow: true})
	p.Surface(r, radius, p.Panel)
}

func (p *Painter) shadow(r image.Rectangle, radius int) {
	const layers, darkest = 4, 0.12
	width := p.Px(2)
	for layer := 1; layer <= layers; layer++ {
		shade := black.Alpha(darkest / float64(layer*layer))
		p.ring(r.Inset(-layer*width), p.cornerOf(r, radius)+layer*width, width, shade)
	}
}

// Disc fills a circle whose diameter is in units.
func (p *Painter) Disc(middle image.Point, diameter int, color render.Color) {
	p.Round(image.Rectangle{Min: middle, Max: middle}.Inset(-p.Px(diameter)/2), diameter, color)
}

// cornerOf converts a radius to pixels, and keeps it to what a rectangle has room for.
func (p *Painter) cornerOf(r image.Rectangle, radius int) int {
	return max(min(p.Px(radius), r.Dx()/2, r.Dy()/2), 0)
}

// ring draws a border of some width just inside a rectangle. Both sizes are in pixels.
func (p *Painter) ring(r image.Rectangle, corner, width int, color render.Color) {
	if r.Empty() {
		return
	}
	p.corners(r, ringKey{corner, width}, color)
	p.Fill(image.Rect(r.Min.X+corner, r.Min.Y, r.Max.X-corner, r.Min.Y+width), color)
	p.Fill(image.Rect(r.Min.X+corner, r.Max.Y-width, r.Max.X-corner, r.Max.Y), color)
	p.Fill(image.Rect(r.Min.X, r.Min.Y+corner, r.Min.X+width, r.Max.Y-corner), color)
	p.Fill(image.Rect(r.Max.X-width, r.Min.Y+corner, r.Max.X, r.Max.Y-corner), color)
}

// A ringKey is the outer radius and the width of a ring, in pixels.
type ringKey struct{ radius, width int }

// corners paints a quarter of a ring in each corner of a rectangle.
func (p *Painter) corners(r image.Rectangle, ring ringKey, color render.Color) {
	if p.rings[ring] == nil {
		p.rings[ring] = ring.quarters()
	}
	in := r.Inset(ring.radius)
	for i, centre := range [...]image.Point{in.Min, {in.Max.X, in.Min.Y}, {in.Min.X, in.Max.Y}, in.Max} {
		p.stencil(p.rings[ring][i], centre, color)
	}
}

// quarters returns the masks of a ring about the origin, in reading order.
func (k ringKey) quarters() (masks *[4]*image.Alpha) {
	masks = new([4]*image.Alpha)
	for i := range masks {
		mask := image.NewAlpha(image.Rect(-k.radius, -k.radius, 0, 0).Add(image.Pt(i%2, i/2).Mul(k.radius)))
		for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
			for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
				depth := float64(k.radius) - math.Hypot(float64(x)+0.5, float64(y)+0.5) // inside the outer edge
				cover := min(depth+0.5, float64(k.width)-depth+0.5, 1)
				mask.Pix[mask.PixOffset(x, y)] = uint8(255 * max(cover, 0))
			}
		}
		masks[i] = mask
	}
	return masks
}
