package ui

import (
	"image"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Recording holds the finished pixels of some surfaces. Showing those again is far quicker than drawing them.
type Recording struct {
	surfaces []surface
	pictures []*render.Canvas // for each surface, which are kept from one recording to the next
}

// A surface is one that has been drawn, or else its shadow.
type surface struct {
	box      image.Rectangle
	radius   int
	isShadow bool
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
	for i, s := range r.surfaces {
		if i == len(r.pictures) {
			r.pictures = append(r.pictures, new(render.Canvas))
		}
		box := s.box.Intersect(p.Canvas.Bounds())
		if r.pictures[i].Bounds().Size() != box.Size() && !s.isShadow {
			r.pictures[i] = render.NewCanvas(box.Dx(), box.Dy())
		}
		if !s.isShadow {
			Copy(r.pictures[i], p.Canvas.Part(box))
		}
	}
}

// Replay draws what has been recorded.
func (p *Painter) Replay(r *Recording) {
	for i, s := range r.surfaces {
		if s.isShadow {
			p.shadow(s.box, s.radius)
			continue
		}
		p.RoundPicture(s.box.Intersect(p.Canvas.Bounds()).Min, r.pictures[i], s.radius)
		if s.radius > 0 {
			p.Outline(s.box, s.radius, p.Border)
		}
	}
}
