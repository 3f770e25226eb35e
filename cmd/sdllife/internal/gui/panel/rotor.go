package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// The room that a rotor's picture takes with its legend, in units.
const rotorWidth, rotorHeight, rotorMargin = 150, 175, 10

// A rotorPicture shows an oscillator's rotor and stator in two colours.
type rotorPicture struct {
	rotor, stator *grid.Universe

	picture *render.Canvas // as it was last drawn
	painter *ui.Painter    // which it was drawn for
}

func (r *rotorPicture) draw(p *ui.Painter, room image.Rectangle) {
	place := ui.Cut(&room, min(room.Dx(), room.Dy()-p.Line()))
	if place.Empty() {
		return
	}
	if r.painter != p || r.picture.Bounds().Size() != place.Size() {
		r.painter = p
		r.picture = r.paint(p, place.Size())
	}
	ui.Copy(p.Part(place), r.picture)
	legend := ui.Cut(&room, p.Line())
	p.Text(legend, "Rotor", p.Theme.Accent)
	p.Right(legend, "Stator", p.Theme.Text)
}

func (r *rotorPicture) paint(p *ui.Painter, size image.Point) *render.Canvas {
	canvas := render.NewCanvas(size.X, size.Y)
	canvas.Fill(canvas.Bounds(), p.Theme.Background)
	bounds, _ := r.rotor.Bounds()
	if stator, exists := r.stator.Bounds(); exists {
		bounds = bounds.Union(stator)
	}
	style := render.Style{Theme: p.Theme}
	camera := render.NewCamera(size).Fitted(bounds, canvas.Bounds().Inset(p.Px(6)), p.Px(16))
	renderer := render.NewRenderer(rules.Life(), style)
	var snapshot grid.Snapshot
	r.stator.Snapshot(&snapshot, camera.View())
	renderer.Tint(canvas, &snapshot, camera, p.Theme.Text)
	r.rotor.Snapshot(&snapshot, camera.View())
	renderer.Tint(canvas, &snapshot, camera, p.Theme.Accent)
	return canvas
}
