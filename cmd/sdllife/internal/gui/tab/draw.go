package tab

import (
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// Style returns how cells look.
func (t *Tab) Style() render.Style {
	style := t.style
	style.GridLines = style.GridLines || t.gridLines
	return style
}

// SetStyle changes how cells look.
func (t *Tab) SetStyle(style render.Style) {
	t.style = style
	t.renderer = nil
	if t.link.frame != nil {
		t.updateRenderer()
	}
}

// DropScriptedGrid takes away any grid lines that only the pattern's script has asked for, and reports whether there were any.
func (t *Tab) DropScriptedGrid() bool {
	had := t.gridLines && !t.style.GridLines
	t.gridLines = false
	t.SetStyle(t.style)
	return had
}

// updateRenderer brings the renderer and the camera up to date with the style and the frame's rule.
func (t *Tab) updateRenderer() {
	rule := t.link.frame.Rule
	if t.renderer != nil && rule == t.rule {
		return
	}
	t.renderer = render.NewRenderer(rule, t.Style())
	t.Viewport.camera = t.Viewport.camera.For(rule, t.style)
	if rule.Board() != t.rule.Board() {
		t.Viewport.showBoard(t.link.frame)
	}
	t.rule = rule
}

// Draw paints the cells, any ghost of another tab's, the selection and any paste. There must be a Frame.
func (t *Tab) Draw(p *ui.Painter, ghost *Tab) {
	camera := t.Viewport.camera
	t.renderer.Draw(p.Canvas, &t.link.frame.Snapshot, camera)
	if ghost != nil && ghost.Frame() != nil {
		t.renderer.Tint(p.Canvas, &ghost.Frame().Snapshot, camera, ghostColor)
	}
	if t.Editor.selection != nil {
		t.mark(p, *t.Editor.selection, 0.13)
	}
	if t.Editor.floating != nil {
		t.drawFloating(p)
	}
	if line, isRuling := t.Mouse.drag.(*ruling); isRuling {
		line.draw(p.Canvas, t.renderer, camera, p.Theme.Accent.Alpha(0.8))
	}
}

// ghostColor is half see-through, so that a cell that both tabs have looks different from one that only the ghost has.
const ghostColor render.Color = 0x88ff40d0

// mark shows a rectangle of cells.
func (t *Tab) mark(p *ui.Painter, r grid.Rect, opacity float64) {
	camera := t.Viewport.camera
	if camera.ShowsHexagons() {
		t.renderer.TintArea(p.Canvas, r, camera, p.Theme.Accent.Alpha(opacity+0.1))
		return
	}
	box := camera.Pixels(r).Inset(-1).Intersect(p.Bounds().Inset(-p.Px(4)))
	p.Fill(box, p.Theme.Accent.Alpha(opacity))
	p.Outline(box, p.Theme.Accent.Alpha(0.9))
}

// drawFloating shows what will be there once the floating cells have landed.
func (t *Tab) drawFloating(p *ui.Painter) {
	f := t.Editor.floating
	camera, pointer := t.Viewport.camera, t.Mouse.Cell()
	renderer, mode := t.renderer, edit.Or
	if t.Editor.Pasting() {
		mode = t.Editor.pasteMode
		if f.rule != t.rule {
			renderer = render.NewRenderer(f.rule, t.Style())
		}
	}
	erase := func(cells grid.Rect) { renderer.TintArea(p.Canvas, cells, camera, p.Theme.Background.Alpha(0.9)) }
	if mode == edit.Copy {
		erase(f.landing(pointer))
	}
	f.draw(p.Canvas, renderer, camera, pointer)
	if mode == edit.Xor {
		f.coinciding(&t.link.frame.Snapshot, pointer, func(cell edit.Point) { erase(cell.Rect()) })
	}
	t.mark(p, f.landing(pointer), 0.06)
}
