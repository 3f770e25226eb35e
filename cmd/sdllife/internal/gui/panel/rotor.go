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
type rotorPicture struct{ rotor, stator *grid.Universe }

func (r *rotorPicture) draw(p *ui.Painter, room image.Rectangle) {
	place := ui.Cut(&room, min(room.Dx(), room.Dy()-p.Line()))
	if place.Empty() {
		return
	}
	r.drawCells(p, p.Part(place))
	legend := ui.Cut(&room, p.Line())
	p.Text(legend, "Rotor", p.Theme.Accent)
	p.Right(legend, "Stator", p.Theme.Text)
}

func (r *rotorPicture) drawCells(p *ui.Painter, canvas *render.Canvas) {
	canvas.Fill(canvas.Bounds(), p.Theme.Background)
	bounds, _ := r.rotor.Bounds()
	if stator, exists := r.stator.Bounds(); exists {
		bounds = bounds.Union(stator)
	}
	camera := render.NewCamera(canvas.Bounds().Size()).Fitted(bounds, canvas.Bounds().Inset(p.Px(6)), p.Px(16))
	renderer := render.NewRenderer(rules.Life(), render.Style{Theme: p.Theme})
	var snapshot grid.Snapshot
	r.stator.Snapshot(&snapshot, camera.View())
	renderer.Tint(canvas, &snapshot, camera, p.Theme.Text)
	r.rotor.Snapshot(&snapshot, camera.View())
	renderer.Tint(canvas, &snapshot, camera, p.Theme.Accent)
}
