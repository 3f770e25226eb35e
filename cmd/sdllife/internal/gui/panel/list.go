package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A scroller shows a part of a page that may be higher than its view.
type scroller struct {
	view           image.Rectangle
	height, offset int // of the page, and of the view within it
}

func (s *scroller) scrollTo(offset int) { s.offset = max(min(offset, s.height-s.view.Dy()), 0) }

// reveal scrolls as little as shows some part of the page.
func (s *scroller) reveal(top, bottom int) { s.scrollTo(min(max(s.offset, bottom-s.view.Dy()), top)) }

// draw has the page drawn, from the top of some room that it takes its parts from.
// Any scrollbar goes just to the right of the view.
func (s *scroller) draw(host Host, drawPage func(room *image.Rectangle)) {
	const endless = 1 << 30
	p := host.Painter()
	s.scrollTo(s.offset)
	if s.height > s.view.Dy() {
		host.Offer(Target{Box: s.view, Scroll: func(down int) { s.scrollTo(s.offset + down) }})
	}
	top := s.view.Min.Y - s.offset
	room := image.Rect(s.view.Min.X, top, s.view.Max.X, endless)
	p.Within(s.view, func() { drawPage(&room) })
	s.height = room.Min.Y - top
	if s.height > s.view.Dy() && !s.view.Empty() {
		s.drawScrollbar(host)
	}
}

func (s *scroller) drawScrollbar(host Host) {
	p := host.Painter()
	strip := image.Rect(s.view.Max.X, s.view.Min.Y, s.view.Max.X+p.Px(ui.Gutter), s.view.Max.Y)
	hidden := s.height - strip.Dy()
	length := min(max(strip.Dy()*strip.Dy()/s.height, p.Px(ui.Roomy)), strip.Dy())
	travel := max(strip.Dy()-length, 1)
	top := strip.Min.Y + travel*s.offset/hidden
	color := p.Dim.Alpha(0.5)
	if isHovered(host, strip) {
		color = p.Dim
	}
	p.Round(ui.Narrowed(image.Rect(strip.Min.X, top, strip.Max.X, top+length), p.Px(ui.Tight)), ui.Tight, color)

	grip := host.Pointer().Y - top
	if grip < 0 || grip >= length { // a press beside the thumb brings its middle there
		grip = length / 2
	}
	drag := func(to image.Point) { s.scrollTo((to.Y - grip - strip.Min.Y) * hidden / travel) }
	host.Offer(Target{Name: "Scrollbar", Box: strip, Drag: drag})
}

// paging returns the lines by which a key moves down.
func paging(event input.Event, page int) int {
	key, _ := event.(input.Key)
	return map[string]int{"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page}[key.Name]
}

// A list is items in rows that scroll. One is highlighted, unless that is -1.
type list struct {
	scroller
	highlighted     int
	length, columns int
	pitch           image.Point // from one item to the next
}

// listHeight returns the pixels that some plain rows take.
func listHeight(p *ui.Painter, rows int) int { return rows * p.Px(ui.RowHeight) }

// fitted makes the list plain rows in a view.
func (l *list) fitted(host Host, view image.Rectangle, length int) *list {
	return l.tiled(view, length, 1, host.Painter().Px(ui.RowHeight))
}

// tiled makes the list a grid in a view.
func (l *list) tiled(view image.Rectangle, length, columns, rowHeight int) *list {
	l.view = view
	l.length, l.columns = length, columns
	l.pitch = image.Pt(view.Dx()/columns, rowHeight)
	l.height = (length + columns - 1) / columns * rowHeight
	return l
}

// highlight highlights an item, and scrolls it into view.
func (l *list) highlight(item int) {
	l.highlighted = max(min(item, l.length-1), 0)
	row := l.highlighted / l.columns
	l.reveal(row*l.pitch.Y, (row+1)*l.pitch.Y)
}

// handle takes the keys that move up and down.
func (l *list) handle(event input.Event) (used bool) {
	rows := paging(event, max(l.view.Dy()/l.pitch.Y, 1))
	if rows != 0 {
		l.highlight(l.highlighted + rows*l.columns)
	}
	return rows != 0
}

// shown returns the first item that is in view, and the one after the last.
func (l *list) shown() (first, end int) {
	l.scrollTo(l.offset)
	rowsToEnd := (l.offset + l.view.Dy() + l.pitch.Y - 1) / l.pitch.Y
	return l.offset / l.pitch.Y * l.columns, min(rowsToEnd*l.columns, l.length)
}

// drawItems has each item that is in view drawn.
func (l *list) drawItems(host Host, drawItem func(i int, box image.Rectangle)) {
	l.draw(host, func(room *image.Rectangle) {
		page := ui.Cut(room, l.height)
		first, end := l.shown()
		for i := first; i < end; i++ {
			corner := page.Min.Add(image.Pt(i%l.columns*l.pitch.X, i/l.columns*l.pitch.Y))
			drawItem(i, image.Rectangle{Min: corner, Max: corner.Add(l.pitch)})
		}
	})
}

// drawChoices draws a list of plain rows.
func (l *list) drawChoices(host Host, choices []Choice, press func(i int)) {
	l.drawItems(host, func(i int, row image.Rectangle) {
		choices[i].draw(host, row, i == l.highlighted)
		host.Offer(Target{Name: choices[i].Name, Box: row, Press: func() { press(i) }})
	})
}
