package panel

import (
	"cmp"
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Top is the bar along the top of the window: the menu, the tabs, and some buttons at the right.
type Top struct {
	Menu, NewTab Button
	Tabs         []TabLabel
	Buttons      []Folding // from the one that is given up last
}

// A Folding is a button with a label. Where there is no room for that, it has a shorter one, and then its icon.
type Folding struct {
	Button
	Short string // or "" for the label itself
}

// A TabLabel is one tab.
type TabLabel struct {
	Name                    string
	InFront, Ghost, Unsaved bool
	Choose, Close           func()
}

// The widths of a tab, in units: what the buttons must leave for it, and the most that it takes.
const narrowTab, widestTab = 130, 260

// Draw draws the bar.
func (t Top) Draw(host Host) {
	p, bar := host.Painter(), host.Layout().Top
	p.Surface(bar, 0, p.Panel)
	host.Offer(Target{Box: bar})
	row := ui.Narrowed(ui.Centred(bar, image.Pt(bar.Dx(), p.Px(ui.ControlHeight))), p.Px(ui.Snug))
	p.Fill(ui.CutBottom(&bar, p.Hairline()), p.Border)

	t.Menu.draw(host, ui.CutLeft(&row, t.Menu.width(p)), flat)
	ui.CutLeft(&row, p.Px(ui.Snug))
	forTabs := t.NewTab.width(p) + p.Px(narrowTab*min(len(t.Tabs), 2)+ui.Snug)
	drawButtons(host, &row, t.folded(p, row.Dx()-forTabs), raised)
	// The tab in front stays readable, however many others there are.
	room := max(row.Dx()-t.NewTab.width(p), 0)
	front := min(max(room/len(t.Tabs), min(p.Px(narrowTab), room)), p.Px(widestTab))
	others := min((room-front)/max(len(t.Tabs)-1, 1), p.Px(widestTab))
	for _, tab := range t.Tabs {
		widest := others
		if tab.InFront {
			widest = front
		}
		tab.draw(host, ui.CutLeft(&row, min(tab.width(p), widest)))
	}
	if box := ui.CutLeft(&row, t.NewTab.width(p)); box.Dx() == t.NewTab.width(p) {
		t.NewTab.draw(host, box, flat)
	}
}

// folded returns the buttons in the longest form that fits a width.
func (t Top) folded(p *ui.Painter, width int) []Button {
	var long, short, icons []Button
	for _, f := range t.Buttons {
		b := f.Button
		long = append(long, b)
		b.Label = cmp.Or(f.Short, b.Label)
		short = append(short, b)
		icons = append(icons, b.withoutLabel())
	}
	forms := [][]Button{long, short}
	for count := len(icons); count > 0; count-- {
		forms = append(forms, icons[:count])
	}
	if i := slices.IndexFunc(forms, func(form []Button) bool { return rowWidth(p, form) <= width }); i >= 0 {
		return forms[i]
	}
	return nil
}

func (t TabLabel) text() string {
	text := words.Line(t.Name)
	if t.Unsaved {
		text = "• " + text
	}
	if t.Ghost {
		text += " (ghost)"
	}
	return text
}

func (t TabLabel) width(p *ui.Painter) int {
	return p.Strong.Width(t.text()) + p.Px(ui.Gutter+ui.ControlHeight+ui.Tight)
}

func (t TabLabel) draw(host Host, box image.Rectangle) {
	p := host.Painter()
	isCut, isLit := box.Dx() < t.width(p), isHovered(host, box)
	ui.CutRight(&box, p.Px(ui.Tight))
	font, ink := p.Body, p.Dim
	if t.InFront {
		font, ink = p.Strong, p.Ink
	}
	if t.InFront || isLit {
		p.Round(box, ui.SmallRadius, p.Raised)
	}
	label := Target{Name: t.Name, Box: box, Press: t.Choose}
	if isCut {
		label.Tip = t.text()
	}
	host.Offer(label)
	if (t.InFront || isLit) && box.Dx() > p.Px(2*ui.ControlHeight) {
		cross := ui.CutRight(&box, p.Px(ui.ControlHeight)).Inset(p.Px(ui.Tight))
		Button{Tip: "Close the tab", Press: t.Close}.draw(host, cross, flat)
		p.Icon(cross, ui.Cross, ui.IconSide-ui.Tight, p.Dim)
	}
	ui.CutLeft(&box, min(p.Px(ui.Gutter), box.Dx()/6))
	p.Write(font, box, t.text(), ink)
}
