package render

import (
	"image"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Style is how cells look.
type Style struct {
	Theme Theme
	// Gap is the pixels that are left free above and to the left of each cell, if
	// cells are large enough. 0 chooses by their size.
	Gap int
	// GridLines colours the gaps.
	GridLines bool
	// HideIcons draws plain cells under a rule that has icons for them.
	HideIcons bool
	// Bright draws a zoomed-out pixel that holds few cells nearly as strongly as a full one.
	Bright bool
}

// A Renderer draws snapshots. It reuses its memory, so that a frame allocates
// nothing, and remembers the ages of cells for themes that show them.
type Renderer struct {
	style                Style
	rule                 rules.Rule
	states, shades, aged palette
	lastPalette          *palette      // the palette that was last used
	kernelPalette        *simd.Palette // that palette, in the form that the kernels take
	ages                 ages
	columns, rows        axis
	colors               []uint32 // of a row of blocks, and then of the other kinds of pixel

	icons                                  icons
	cellHexagon, wholeHexagon, edgeHexagon hexagon
}

// NewRenderer returns a renderer for the cells of a rule, on its board.
func NewRenderer(rule rules.Rule, style Style) *Renderer {
	inner := family.Of(rule)
	themed := themedStates(&style.Theme, inner)
	style.Theme = themeUnder(style.Theme, inner, themed)
	r := &Renderer{style: style, rule: rule}
	r.states.setStates(&style.Theme, inner, themed)
	if !style.HideIcons {
		r.icons.setStates(inner, &r.states)
	}
	r.shades.setShades(&style.Theme, style.Bright)
	if len(style.Theme.Ages) > 0 {
		r.aged.setAges(&style.Theme)
	}
	return r
}

// Age makes the cells one step older, for themes that show age. Call it once
// for each snapshot of a new generation, before drawing it.
func (r *Renderer) Age(s *grid.Snapshot) {
	if r.showsAges(s) {
		r.ages.update(s, 1)
	}
}

func (r *Renderer) showsAges(s *grid.Snapshot) bool {
	return len(r.style.Theme.Ages) > 0 && r.rule.States() == 2 && s.View().Shift == 0
}

func (r *Renderer) gap(camera Camera) int {
	size := int(min(camera.blockWidth, camera.blockHeight))
	switch {
	case r.style.Gap > 0 && size > r.style.Gap:
		return r.style.Gap
	case size >= 5 || size >= 3 && r.style.GridLines:
		return 1 + size/48
	}
	return 0
}

func (r *Renderer) measure(c *Canvas, s *grid.Snapshot, camera Camera, board rules.Board) {
	camera = camera.complete()
	view := s.View()
	gap := r.gap(camera)
	if view.Shift > 0 {
		gap = 0
	}
	across := axisInput{camera.x, view.X, camera.blockWidth, c.Width, view.Width, board.Width}
	down := axisInput{camera.y, view.Y, camera.blockHeight, c.Height, view.Height, board.Height}
	r.columns.measure(camera, view.Shift, gap, across)
	r.rows.measure(camera, view.Shift, gap, down)
}

// Draw covers the canvas with a snapshot. That is best taken for the camera's
// View, but may be for any other: it is then moved and scaled to match.
func (r *Renderer) Draw(c *Canvas, s *grid.Snapshot, camera Camera) {
	r.measure(c, s, camera, r.rule.Board())
	d := drawing{Renderer: r, palette: &r.states, used: r.rule.States(), snapshot: s}
	if r.showsAges(s) {
		r.ages.update(s, 0)
		d.palette = &r.aged
		d.used = len(palette{})
	} else if s.View().Shift > 0 {
		d.palette = &r.shades
		d.used = grid.Full + 1
	}
	t := &r.style.Theme
	d.others = [kinds]Color{unknown: t.Background, gap: t.Background, boardEdge: t.Edge, outside: t.Outside}
	if r.style.GridLines {
		d.others[gap] = t.Grid
	}

	const leastSaving = 3 // the GPU is worth its extra passes only with this many times fewer pixels to draw
	small := image.Pt(int(r.columns.blocks)+kinds, int(r.rows.blocks)+kinds)
	if c.Frame != nil {
		c.Frame.Active = false
	}
	switch iconSize, showsIcons := d.iconSize(); {
	case camera.ShowsHexagons() && s.View().Shift == 0:
		d.drawHexagons(c, camera)
	case showsIcons:
		d.palette = &r.icons.under
		d.drawFullSize(c)
		d.drawIcons(c, iconSize)
	case c.Frame != nil && leastSaving*small.X*small.Y <= c.Width*c.Height && small.X <= c.Width && small.Y <= c.Height:
		c.Frame.Start(small, r.columns.shows, r.rows.shows)
		d.drawSmall(c.Frame)
	default:
		d.drawFullSize(c)
	}
}
