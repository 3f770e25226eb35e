package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A MenuGroup is some commands under a heading.
type MenuGroup struct {
	Name    string
	Choices []Choice
}

// A Menu has groups on its left, and the commands of one of them on its right.
type Menu struct {
	host           Host
	at             image.Point
	groups         []MenuGroup
	headings, rows list
	pointer        image.Point // where it was when it last moved
}

// NewMenu returns a menu that opens at a point, with its first group shown.
func NewMenu(host Host, at image.Point, groups []MenuGroup) *Menu {
	return &Menu{host: host, at: at, groups: groups, pointer: at, rows: list{highlighted: -1}}
}

// Bounds returns where the panel is. It is as high as its longest group, so that it keeps still.
func (m *Menu) Bounds() image.Rectangle {
	longest := 0
	for _, group := range m.groups {
		longest = max(longest, len(group.Choices))
	}
	p, stage := m.host.Painter(), m.host.Stage()
	size := p.Centred(stage, 390, 0).Size()
	size.Y = min(longest*p.Px(rowHeight)+2*p.Px(4), stage.Dy())
	corner := image.Pt(max(min(m.at.X+1, stage.Max.X-size.X), 0), max(min(m.at.Y+1, stage.Max.Y-size.Y), stage.Min.Y))
	return image.Rectangle{Max: size}.Add(corner)
}

// fit gives both lists their places in the window as it is now.
func (m *Menu) fit() {
	p := m.host.Painter()
	room := m.Bounds().Inset(p.Px(4))
	m.headings.fitted(m.host, ui.CutLeft(&room, p.Px(96)), len(m.groups))
	ui.CutLeft(&room, p.Px(5))
	m.rows.fitted(m.host, room, len(m.choices()))
}

func (m *Menu) choices() []Choice { return m.groups[m.headings.highlighted].Choices }

func (m *Menu) show(group int) {
	if group != m.headings.highlighted {
		m.headings.highlight((group + len(m.groups)) % len(m.groups))
		m.rows = list{highlighted: -1}
	}
}

func (m *Menu) choose(row int) {
	m.host.Close(m)
	m.choices()[row].Choose()
}

// Handle takes the arrows and Enter. Any other key closes the menu, and then does what it always does.
func (m *Menu) Handle(event input.Event) bool {
	m.fit()
	key, isKey := event.(input.Key)
	_, isText := event.(input.Text)
	switch {
	case key.Name == "Left":
		m.show(m.headings.highlighted - 1)
	case key.Name == "Right":
		m.show(m.headings.highlighted + 1)
	case key.Name == "Enter" && m.rows.highlighted >= 0:
		m.choose(m.rows.highlighted)
	case m.rows.handle(event):
	case isText || isKey && !isForWindow(event):
		m.host.Close(m)
		return false
	default:
		return false
	}
	return true
}

// Hover shows the group that the pointer has come to, unless it is only crossing it on its way to the commands.
func (m *Menu) Hover(to image.Point) {
	m.fit()
	way := to.Sub(m.pointer)
	m.pointer = to
	row := m.headings.scroll + (to.Y-m.headings.box.Min.Y)/m.headings.rowHeight
	isCrossing := 3*way.X > max(way.Y, -way.Y)
	if to.In(m.headings.box) && row < len(m.groups) && !isCrossing {
		m.show(row)
	}
}

// Draw draws the menu.
func (m *Menu) Draw() {
	p := m.host.Painter()
	m.fit()
	drawPanel(m.host, m.Bounds())
	edge := m.headings.box
	p.Fill(image.Rect(edge.Max.X+p.Px(2), edge.Min.Y, edge.Max.X+p.Px(3), edge.Max.Y), p.Theme.Text.Alpha(0.15))
	m.headings.draw(m.host, m.show, func(i int, row image.Rectangle) string {
		drawLabels(p, row, m.groups[i].Name, "›")
		return m.groups[i].Name
	})
	m.rows.draw(m.host, m.choose, func(i int, row image.Rectangle) string { return m.choices()[i].draw(p, row) })
}
