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

// NewMenu returns a menu that opens at a point, with one of its groups shown.
func NewMenu(host Host, at image.Point, groups []MenuGroup, shown int) *Menu {
	return &Menu{
		host: host, at: at, groups: groups, pointer: at,
		headings: list{highlighted: shown}, rows: list{highlighted: -1},
	}
}

// The widths of the two lists, in units.
const headingsWidth, commandsWidth = 124, 340

// Bounds returns where the panel is. Its top is where the longest group would have it, so that it keeps still.
func (m *Menu) Bounds() image.Rectangle {
	p := m.host.Painter()
	area := m.host.Layout().Window.Inset(p.Px(ui.Tight))
	area.Min.Y = min(max(area.Min.Y, m.host.Layout().Top.Max.Y), area.Max.Y)
	sizeFor := func(rows int) image.Point {
		height := listHeight(p, max(rows, len(m.groups))) + 2*p.Px(ui.Snug)
		return ui.Centred(area, image.Pt(p.Px(headingsWidth+commandsWidth), height)).Size()
	}
	longest := 0
	for _, group := range m.groups {
		longest = max(longest, len(group.Choices))
	}
	corner := ui.KeptIn(image.Rectangle{Max: sizeFor(longest)}.Add(m.at.Add(image.Pt(1, 1))), area).Min
	return image.Rectangle{Max: sizeFor(len(m.choices()))}.Add(corner)
}

// fit gives both lists their places in the window as it is now.
func (m *Menu) fit() {
	p := m.host.Painter()
	room := m.Bounds().Inset(p.Px(ui.Snug))
	m.headings.fitted(m.host, ui.CutLeft(&room, min(p.Px(headingsWidth), room.Dx()/3)), len(m.groups))
	ui.CutLeft(&room, p.Px(2*ui.Snug))
	ui.CutRight(&room, p.Px(ui.Tight))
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
	row := (m.headings.offset + to.Y - m.headings.view.Min.Y) / m.headings.pitch.Y
	isCrossing := 3*way.X > max(way.Y, -way.Y)
	if to.In(m.headings.view) && row < len(m.groups) && !isCrossing {
		m.show(row)
	}
}

// Draw draws the menu.
func (m *Menu) Draw() {
	p := m.host.Painter()
	m.fit()
	p.Float(m.Bounds(), ui.LargeRadius)
	m.host.Offer(Target{Box: m.Bounds()})
	divider := m.headings.view.Add(image.Pt(p.Px(ui.Snug), 0))
	p.Fill(ui.CutRight(&divider, p.Hairline()), p.Border)
	headings := make([]Choice, len(m.groups))
	for i, group := range m.groups {
		headings[i] = Choice{Name: group.Name, Icon: ui.Chevron}
	}
	m.headings.drawChoices(m.host, headings, m.show)
	m.rows.drawChoices(m.host, m.choices(), m.choose)
}
