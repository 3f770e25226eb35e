package tab

import (
	"fmt"
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Mouse turns presses and moves over a tab into pans, strokes, selections and pastes.
type Mouse struct {
	tab     *Tab
	pointer image.Point
	drag    drag    // or nil
	lifted  *moving // that drag, once it has its cells to show
	tool    Tool
	pen     int // the state that it draws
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
	Act(m.tab, workspace.DropPaste)
}

// SetPen chooses the state to draw.
func (m *Mouse) SetPen(state int) {
	rule, host := m.tab.Rule, m.tab.set.host
	if state >= rule.States() {
		host.Say(fmt.Sprintf("This rule's states go up to %d", rule.States()-1))
		return
	}
	m.pen = state
	host.Say(strings.TrimSuffix(fmt.Sprintf("Drawing state %d: %s", state, rule.StateName(uint8(state))), ": "))
}

// Pen returns the state that the mouse draws.
func (m *Mouse) Pen() int { return min(m.pen, m.tab.Rule.States()-1) }

// Cell returns the cell that the pointer is on.
func (m *Mouse) Cell() edit.Point { return m.tab.Viewport.cellAt(m.pointer) }

// A drag is what the mouse is doing while a button is down.
type drag interface {
	move(from, to image.Point)
	end()
}

// farthestDrawing is the zoom beyond which a stroke would be too thin to see, and too long to make.
const farthestDrawing = -3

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
		m.drag = &panning{viewport: m.tab.Viewport, start: m.pointer}
	case m.tab.Paste != nil:
		Do(m.tab, workspace.PlacePaste, m.Cell())
	default:
		m.drag = m.startLeftDrag(held)
		m.tool = Pen
	}
}

// startLeftDrag returns nil if the press is all that there is to do.
// A run waits for a drag that edits, so that what is drawn does not die under the pen.
func (m *Mouse) startLeftDrag(held input.Modifiers) drag {
	t := m.tab
	touch := document.Touch{At: m.Cell(), Pen: uint8(m.Pen())}
	switch {
	case m.tool == Flood:
		Do(t, workspace.Flood, document.Flood{Touch: touch, Within: t.Viewport.Cells()})
		return nil
	case m.tool == Select || held&input.Shift != 0:
		Do(t, workspace.Select, touch.At.Rect())
		return selecting{t, touch.At}
	case m.tool == Ruler || held&input.Ctrl != 0:
		t.Playback.hold(true)
		return &ruling{t, edit.Line{From: touch.At, To: touch.At, State: touch.Pen}}
	case t.Selection != nil && m.isOver(*t.Selection):
		t.Playback.hold(true)
		return startMoving(t, touch.At)
	case t.Viewport.camera.Zoom() < farthestDrawing:
		return &panning{viewport: t.Viewport, start: m.pointer}
	}
	t.Playback.hold(true)
	return startStroke(t, touch)
}

// isOver reports whether the pointer is on some cells.
// It goes by pixels where it can, because a pixel may have many cells.
func (m *Mouse) isOver(cells grid.Rect) bool {
	camera := m.tab.Viewport.camera
	if camera.ShowsHexagons() {
		return cells.Contains(cellAt(camera, m.pointer).Rect())
	}
	return m.pointer.In(camera.Pixels(cells))
}

// Release ends a drag. Any button ends a pan, but only the left one ends the others.
// It reports whether this was a click of the right button.
func (m *Mouse) Release(button input.Button, at image.Point) (isRightClick bool) {
	pan, pans := m.drag.(*panning)
	if m.drag == nil || !pans && button != input.Left {
		return false
	}
	m.Move(at)
	m.drag.end()
	m.endDrag()
	return pans && !pan.moved && button == input.Right
}

func (m *Mouse) endDrag() {
	m.drag = nil
	m.lifted = nil
	m.tab.Playback.hold(false)
}

// Scrub starts a drag that goes through the run, whose span is shown along a track.
func (m *Mouse) Scrub(track image.Rectangle, at image.Point) {
	m.pointer = at
	frame := m.tab.frame
	s := scrubbing{m.tab.Playback, track, frame.First, frame.Last}
	m.tab.Playback.Seek(s.generationAt(m.pointer), false)
	m.drag = s
}
