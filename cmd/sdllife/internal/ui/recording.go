package ui

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Recording holds the finished pixels of some surfaces. Showing those again is far quicker than drawing them.
type Recording struct {
	surfaces []surface
	pixels   []render.Color // of all their pictures
}

// A surface is one that has been drawn, or else its shadow.
type surface struct {
	box      image.Rectangle
	radius   int
	isShadow bool
	picture  Picture
}

func (r *Recording) add(s surface) {
	if r != nil {
		r.surfaces = append(r.surfaces, s)
	}
}

// Record calls a function that draws only on surfaces, and keeps the result.
func (p *Painter) Record(r *Recording, draw func()) {
	r.surfaces = r.surfaces[:0]
	p.recording = r
	draw()
	p.recording = nil
	r.pixels = r.pixels[:0]
	for i := range r.surfaces {
		if s := &r.surfaces[i]; !s.isShadow {
			s.box = s.box.Intersect(p.Canvas.Bounds())
			s.picture = r.copyOf(PictureOf(p.Canvas.Part(s.box)))
		}
	}
}

// copyOf gives a picture memory of its own. A row that is like the one before shares that, and so stays in the cache.
func (r *Recording) copyOf(picture Picture) Picture {
	for y, row := range picture {
		if y == 0 || !slices.Equal(row, picture[y-1]) {
			r.pixels = append(r.pixels, row...)
		}
		picture[y] = r.pixels[len(r.pixels)-len(row):]
	}
	return picture
}

// Replay draws what has been recorded.
func (p *Painter) Replay(r *Recording) {
	for _, s := range r.surfaces {
		if s.isShadow {
			p.shadow(s.box, s.radius)
			continue
		}
		p.Picture(s.box, s.picture, s.radius)
		if s.radius > 0 {
			p.Outline(s.box, s.radius, p.Border)
		}
	}
}
