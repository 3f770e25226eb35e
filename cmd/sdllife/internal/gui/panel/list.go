package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// rowHeight is the height of a list's rows, in units.
const rowHeight = 20

// listHeight returns the units that some rows need at any scale, where each may be rounded up to whole pixels.
func listHeight(rows int) int {
	const marginsRounding = 3
	return rows*rowHeight + (rows+1)/2 + marginsRounding
}

// A list is rows that scroll, of which one is highlighted, unless that is -1.
type list struct {
	highlighted, scroll int

	box               image.Rectangle
	rowHeight, length int
}

// fitted gives the list its place, and the number of its rows.
func (l *list) fitted(host Host, box image.Rectangle, length int) *list {
	l.box = box
	l.rowHeight = host.Painter().Px(rowHeight)
	l.length = length
	return l
}

// shown returns how many rows there is room for.
func (l *list) shown() int { return max(l.box.Dy()/l.rowHeight, 1) }

// highlight highlights a row, and scrolls it into view.
func (l *list) highlight(row int) {
	l.highlighted = max(min(row, l.length-1), 0)
	l.scroll = max(min(l.scroll, l.highlighted), l.highlighted-l.shown()+1)
}

// handle takes the wheel, and the keys that move up and down.
func (l *list) handle(event input.Event) (used bool) {
	by := scrolling(event, l.shown())
	if _, isWheel := event.(input.Wheel); isWheel {
		l.scroll = max(min(l.scroll+by, l.length-l.shown()), 0)
		return true
	}
	if by != 0 {
		l.highlight(l.highlighted + by)
	}
	return by != 0
}

// draw draws the scrollbar and the highlights. It has each row in view drawn, which returns its name.
func (l *list) draw(host Host, press func(i int), drawRow func(i int, box image.Rectangle) (name string)) {
	p := host.Painter()
	room := l.box
	drawScrollbar(host, &room, &l.scroll, l.shown(), l.length)
	for i := l.scroll; i < min(l.scroll+l.shown(), l.length); i++ {
		row := ui.Cut(&room, l.rowHeight)
		if i == l.highlighted {
			p.Fill(row, p.Theme.Accent.Alpha(0.3))
		} else if host.Pointer().In(row) {
			p.Fill(row, p.Theme.Text.Alpha(0.08))
		}
		name := drawRow(i, image.Rect(row.Min.X+p.Px(6), row.Min.Y, row.Max.X-p.Px(6), row.Max.Y))
		host.Offer(Target{Name: name, Box: row, Press: func() { press(i) }})
	}
}

// drawLabels puts a name on the left of a row, and a detail on its right.
func drawLabels(p *ui.Painter, row image.Rectangle, name, detail string) {
	detail = words.Safe(detail)
	detailWidth := min(p.Body.Width(detail)+p.Px(8), max(row.Dx()/3, row.Dx()-p.Body.Width(name)-p.Px(12)))
	p.Text(ui.CutLeft(&row, row.Dx()-detailWidth), words.Safe(name), p.Theme.Text)
	row.Min.X += p.Px(8)
	p.Right(row, detail, p.Dim)
}
