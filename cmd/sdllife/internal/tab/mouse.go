package tab

import (
	"image"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Mouse turns presses and moves over a tab into pans, strokes, selections and pastes.
type Mouse struct {
	viewport *Viewport
	editor   *Editor
	playback *Playback

	pointer image.Point
	drag    drag // or nil
}

// A drag is what the mouse is doing while a button is down.
type drag interface {
	move(from, to image.Point)
	end(at image.Point)
}

// farthestDrawing is the zoom beyond which a stroke would be too thin to see, and too long to make.
const farthestDrawing = -3

// Pointer returns where the pointer is.
func (m *Mouse) Pointer() image.Point { return m.pointer }

// Dragging reports whether a button is down.
func (m *Mouse) Dragging() bool { return m.drag != nil }

// Move moves the pointer.
func (m *Mouse) Move(to image.Point) {
	from := m.pointer
	m.pointer = to
	if m.drag != nil && to != from {
		m.drag.move(from, to)
	}
}

// Press starts a drag where the pointer is, or puts a paste down.
func (m *Mouse) Press(button input.Button, held input.Modifiers) {
	e := m.editor
	camera := m.viewport.camera
	cell := cellAt(camera, m.pointer)
	switch {
	case m.drag != nil || button > input.Right:
	case button != input.Left:
		m.drag = panning{m.viewport}
	case e.floating != nil:
		e.place(cell)
	case held&input.Shift != 0:
		e.Select(cell.Rect())
		m.drag = selecting{m, cell}
	case e.selection != nil && m.isOver(*e.selection):
		m.drag = m.startMoving(cell)
	case camera.Zoom() < farthestDrawing:
		m.drag = panning{m.viewport}
	default:
		e.selection = nil
		m.drag = m.startStroke(cell)
	}
}

// isOver goes by pixels where it can, because a pixel may have many cells.
func (m *Mouse) isOver(cells grid.Rect) bool {
	camera := m.viewport.camera
	if camera.ShowsHexagons() {
		return cells.Contains(cellAt(camera, m.pointer).Rect())
	}
	return m.pointer.In(camera.Pixels(cells))
}

// Release ends a drag. Any button ends a pan, but only the left one ends the others.
func (m *Mouse) Release(button input.Button, at image.Point) {
	_, pans := m.drag.(panning)
	if m.drag == nil || !pans && button != input.Left {
		return
	}
	m.Move(at)
	m.drag.end(at)
	m.drag = nil
}

// Scrub starts a drag that goes through the run, whose span is shown along a track.
func (m *Mouse) Scrub(track image.Rectangle) {
	frame := m.playback.link.frame
	s := scrubbing{m.playback, track, frame.First, frame.Last}
	m.playback.Seek(s.generationAt(m.pointer), false)
	m.drag = s
}
