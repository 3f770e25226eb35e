package tab

import (
	"errors"
	"image"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// panning drags the picture, once the pointer has gone further than it would in a click.
type panning struct {
	viewport *Viewport
	start    image.Point
	moved    bool
}

func (p *panning) move(from, to image.Point) {
	const click = 3 // pixels
	if way := to.Sub(p.start); !p.moved && max(way.X, -way.X, way.Y, -way.Y) > click {
		p.moved = true
		from = p.start
	}
	if p.moved {
		p.viewport.Pan(to.Sub(from))
	}
}

func (*panning) end(image.Point) {}

// selecting drags one corner of a selection.
type selecting struct {
	mouse  *Mouse
	anchor edit.Point // the other corner
}

func (s selecting) move(_, to image.Point) {
	s.mouse.editor.Select(s.anchor.Rect().Union(s.mouse.viewport.cellAt(to).Rect()))
}

func (selecting) end(image.Point) {}

// moving drags the selection. The cells stay where they are until it is dropped.
type moving struct {
	mouse *Mouse
	from  grid.Rect
	grip  edit.Point // the cell that the pointer was on
}

func (m *Mouse) startMoving(cell edit.Point) *moving {
	area := *m.editor.selection
	drag := &moving{m, area, cell}
	m.editor.link.ask(func(d *document.Document) (func(), error) {
		cells, err := d.Lift(area)
		return func() {
			if m.drag == drag {
				m.editor.floating = &floating{cells: cells, box: area, grip: cell}
			}
		}, err
	})
	return drag
}

func (*moving) move(_, _ image.Point) {}

func (m *moving) end(at image.Point) {
	m.mouse.editor.floating = nil
	to := edit.PlacedAt(m.from, edit.Corner(m.from).Plus(m.mouse.viewport.cellAt(at).Minus(m.grip)))
	if !to.Contains(m.from) {
		m.mouse.editor.move(m.from, grid.Identity, to)
	}
}

// A stroke draws or erases. It joins the pointer's cells with lines, so that a fast drag leaves no gaps.
type stroke struct {
	mouse *Mouse
	last  edit.Point
}

func (m *Mouse) startStroke(cell edit.Point) *stroke {
	pen, dropped := uint8(m.editor.Pen()), m.editor.selection
	m.editor.selection = nil
	m.editor.link.change(func(d *document.Document) error { return d.StartStroke(cell, pen, dropped) })
	return &stroke{m, cell}
}

func (s *stroke) move(_, to image.Point) {
	cell := s.mouse.viewport.cellAt(to)
	if cell.Minus(s.last).IsZero() {
		return
	}
	s.last = cell
	s.mouse.editor.link.change(func(d *document.Document) error {
		err := d.ContinueStroke(cell)
		if errors.Is(err, edit.ErrLongLine) { // the user zoomed far out in mid-stroke, and meant no line
			return nil
		}
		return err
	})
}

func (*stroke) end(image.Point) {}

// ruling drags one end of a straight line, which is drawn with the pen when it is let go.
type ruling struct {
	mouse    *Mouse
	line     edit.Line
	snapshot grid.Snapshot
}

func (m *Mouse) startRuling(cell edit.Point) *ruling {
	return &ruling{mouse: m, line: edit.Line{From: cell, To: cell, State: uint8(m.editor.Pen())}}
}

func (r *ruling) move(_, to image.Point) { r.line.To = r.mouse.viewport.cellAt(to) }
func (r *ruling) end(image.Point)        { r.mouse.editor.apply(r.line) }

// draw shows the line as it would be, unless it is too long.
func (r *ruling) draw(c *render.Canvas, renderer *render.Renderer, camera render.Camera, color render.Color) {
	u, err := grid.New(rules.Life(), grid.Options{})
	shape := edit.Line{From: edit.At(0, 0), To: r.line.To.Minus(r.line.From), State: 1}
	if err == nil && shape.Apply(u) == nil {
		moved := camera.Moved(r.line.From.X, r.line.From.Y)
		u.Snapshot(&r.snapshot, moved.View())
		renderer.Tint(c, &r.snapshot, moved, color)
	}
}

// scrubbing drags through the run. Its span is fixed, so that it does not shift under the pointer.
type scrubbing struct {
	playback    *Playback
	track       image.Rectangle
	first, last *big.Int
}

func (s scrubbing) generationAt(pointer image.Point) *big.Int {
	width := int64(max(s.track.Dx(), 1))
	along := min(max(int64(pointer.X-s.track.Min.X), 0), width)
	// It is first + (last − first) × along / width, rounded.
	n := new(big.Int).Sub(s.last, s.first)
	n.Mul(n, big.NewInt(along))
	n.Add(n, big.NewInt(width/2))
	n.Div(n, big.NewInt(width))
	return n.Add(n, s.first)
}

func (s scrubbing) move(_, to image.Point) { s.playback.Seek(s.generationAt(to), true) }
func (scrubbing) end(image.Point)          {}
