package tab

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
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
	tool    Tool
}

// A Tool is what the next press of the left button does. After that, the mouse is a pen again.
type Tool uint8

// The tools.
const (
	Pen Tool = iota
	Select
	Ruler
	Flood
)

// Tool returns the tool that has been taken up.
func (m *Mouse) Tool() Tool { return m.tool }

// TakeUp chooses a tool, and drops any paste.
func (m *Mouse) TakeUp(tool Tool) {
	m.tool = tool
	m.editor.floating = nil
}

// Cell returns the cell that the pointer is on.
func (m *Mouse) Cell() edit.Point { return m.viewport.cellAt(m.pointer) }

// PlacePaste puts the paste down where it is shown. There must be one.
func (m *Mouse) PlacePaste() { m.editor.place(m.Cell()) }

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
	switch {
	case m.drag != nil || button > input.Right:
	case button != input.Left:
		m.drag = &panning{viewport: m.viewport, start: m.pointer}
	case m.editor.floating != nil:
		m.PlacePaste()
	default:
		m.drag = m.startLeftDrag(held)
		m.tool = Pen
	}
}

// startLeftDrag returns nil if the press is all that there is to do. A run waits for a drag that edits, so that what is drawn does not die under the pen.
func (m *Mouse) startLeftDrag(held input.Modifiers) drag {
	e := m.editor
	cell := m.Cell()
	switch {
	case m.tool == Flood:
		e.flood(cell, m.viewport.Cells())
		return nil
	case m.tool == Select || held&input.Shift != 0:
		e.Select(cell.Rect())
		return selecting{m, cell}
	case m.tool == Ruler || held&input.Ctrl != 0:
		m.playback.hold(true)
		return m.startRuling(cell)
	case e.selection != nil && m.isOver(*e.selection):
		m.playback.hold(true)
		return m.startMoving(cell)
	case m.viewport.camera.Zoom() < farthestDrawing:
		return &panning{viewport: m.viewport, start: m.pointer}
	}
	m.playback.hold(true)
	return m.startStroke(cell)
}

// isOver goes by pixels where it can, because a pixel may have many cells.
func (m *Mouse) isOver(cells grid.Rect) bool {
	camera := m.viewport.camera
	if camera.ShowsHexagons() {
		return cells.Contains(cellAt(camera, m.pointer).Rect())
	}
	return m.pointer.In(camera.Pixels(cells))
}

// Release ends a drag. Any button ends a pan, but only the left one ends the others. It reports whether this was a click of the right button.
func (m *Mouse) Release(button input.Button, at image.Point) (isRightClick bool) {
	pan, pans := m.drag.(*panning)
	if m.drag == nil || !pans && button != input.Left {
		return false
	}
	m.Move(at)
	m.drag.end(at)
	m.endDrag()
	return pans && !pan.moved && button == input.Right
}

func (m *Mouse) endDrag() {
	m.drag = nil
	m.playback.hold(false)
}

// Scrub starts a drag that goes through the run, whose span is shown along a track.
func (m *Mouse) Scrub(track image.Rectangle, at image.Point) {
	m.pointer = at
	frame := m.playback.link.frame
	s := scrubbing{m.playback, track, frame.First, frame.Last}
	m.playback.Seek(s.generationAt(m.pointer), false)
	m.drag = s
}
