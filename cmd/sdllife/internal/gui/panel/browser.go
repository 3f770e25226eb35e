package panel

import (
	"image"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// BrowserActions are what a browser has its window do.
type BrowserActions struct {
	// Preview makes a preview in the background, and then calls done. Play makes its next frame in that way.
	Preview func(item catalog.Item, size image.Point, done func(catalog.Preview))
	Play    func(last catalog.Preview, done func(catalog.Preview))

	Open, OpenInTab, Place, Delete func(catalog.Item)
}

// A Browser is groups of patterns that can be searched, with a moving preview.
// It keeps its place when it is shown again.
type Browser struct {
	host    Host
	actions BrowserActions

	filter         ui.Field
	groups         []catalog.Group
	matches        []catalog.Item // the highlighted group's items, or those of all that the filter finds
	headings, list list
	deleting       bool // the button has been pressed once

	preview   catalog.Preview
	loading   bool
	nextFrame time.Time
}

// NewBrowser returns a browser with nothing in it.
func NewBrowser(host Host, actions BrowserActions) *Browser {
	return &Browser{host: host, actions: actions}
}

// SetGroups replaces the lists. What was highlighted stays so, if it is still there.
func (b *Browser) SetGroups(groups []catalog.Group) {
	group, row := 0, b.list.highlighted
	if b.groups != nil {
		shown := b.groups[b.headings.highlighted].Name
		group = slices.IndexFunc(groups, func(g catalog.Group) bool { return g.Name == shown })
	}
	before := b.matches
	b.groups = groups
	b.fit()
	b.headings.highlight(group)
	b.search()
	if row < len(before) && slices.Contains(b.matches, before[row]) {
		row = slices.Index(b.matches, before[row])
	}
	b.choose(row)
}

// ShowGroup goes to a group by its name, if there is one.
func (b *Browser) ShowGroup(name string) {
	if i := slices.IndexFunc(b.groups, func(g catalog.Group) bool { return g.Name == name }); i >= 0 {
		b.showGroup(i)
	}
}

// Reopen readies a browser to be shown again. Typing then starts a new search.
func (b *Browser) Reopen() {
	b.filter = ui.NewField(b.filter.String())
	b.preview = catalog.Preview{}
}

// Preview returns the latest preview.
func (b *Browser) Preview() catalog.Preview { return b.preview }

func (b *Browser) showGroup(group int) {
	b.filter = ui.Field{}
	b.headings.highlight((group + len(b.groups)) % len(b.groups))
	b.search()
	b.choose(0)
}

func (b *Browser) isSearching() bool { return b.filter.String() != "" }

func (b *Browser) search() {
	b.matches = b.groups[b.headings.highlighted].Items
	if b.isSearching() {
		b.matches = catalog.Search(b.groups, b.filter.String())
	}
}

// choose highlights a row, and scrolls it into view.
func (b *Browser) choose(row int) {
	b.fit()
	b.list.highlight(row)
	b.deleting = false
	b.loadPreview()
}

// chosen returns the highlighted item. There must be one.
func (b *Browser) chosen() catalog.Item { return b.matches[b.list.highlighted] }

// loadPreview reads one item at a time, so that scrolling past large files does not pile up work.
func (b *Browser) loadPreview() {
	if !b.loading && len(b.matches) > 0 && b.chosen() != b.preview.Of {
		b.loading = true
		b.actions.Preview(b.chosen(), b.fit().picture.Size(), b.takePreview)
	}
}

func (b *Browser) takePreview(preview catalog.Preview) {
	b.preview = preview
	b.loading = false
	b.loadPreview()
}

// Tick asks for the preview's next frame, if that is due.
func (b *Browser) Tick(now time.Time) {
	if !b.loading && b.preview.Moves() && now.After(b.nextFrame) {
		b.loading = true
		b.nextFrame = now.Add(catalog.FrameTime)
		b.actions.Play(b.preview, b.takePreview)
	}
}

// Bounds returns where the panel is.
func (b *Browser) Bounds() image.Rectangle { return b.host.Painter().Centred(b.host.Stage(), 860, 560) }

type browserLayout struct{ filter, close, picture, text, buttons image.Rectangle }

// fit gives the lists their places in the window as it is now, and returns the other parts'.
func (b *Browser) fit() (l browserLayout) {
	p := b.host.Painter()
	room := b.Bounds().Inset(p.Px(12))
	l.filter = ui.Cut(&room, p.Px(26))
	l.close = ui.CutRight(&l.filter, p.Px(26))
	ui.CutRight(&l.filter, p.Px(6))
	ui.Cut(&room, p.Px(8))
	width := room.Dx()
	var headings image.Rectangle
	if len(b.groups) > 1 {
		headings = ui.CutLeft(&room, min(width*23/100, p.Px(150)))
		ui.CutLeft(&room, p.Px(8))
	}
	b.headings.fitted(b.host, headings, len(b.groups))
	b.list.fitted(b.host, ui.CutLeft(&room, room.Dx()*45/100), len(b.matches))
	ui.CutLeft(&room, p.Px(10))
	l.picture = ui.Cut(&room, room.Dy()*52/100)
	ui.Cut(&room, p.Px(6))
	l.buttons = ui.CutBottom(&room, p.Px(buttonHeight))
	l.text = room
	return l
}

// Handle takes all typing, but leaves Ctrl+O to the window. Tab goes to the next group.
func (b *Browser) Handle(event input.Event) bool {
	b.fit()
	key, _ := event.(input.Key)
	_, isWheel := event.(input.Wheel)
	switch {
	case key.Name == "Tab" && key.Held&input.Shift != 0, key.Name == "Left" && !b.isSearching():
		b.showGroup(b.headings.highlighted - 1)
	case key.Name == "Tab", key.Name == "Right" && !b.isSearching():
		b.showGroup(b.headings.highlighted + 1)
	case b.filter.Handle(event, b.host.Clipboard):
		b.search()
		b.choose(0)
	case isWheel && b.host.Pointer().In(b.headings.box):
		b.headings.handle(event)
	case b.list.handle(event):
		b.deleting = false
		b.loadPreview()
	case key.Name == "Enter" && key.Held&input.Shift != 0:
		b.finish(b.actions.Place)
	case key.Name == "Enter" && key.Held&input.Ctrl != 0:
		b.finish(b.actions.OpenInTab)
	case key.Name == "Enter":
		b.finish(b.actions.Open)
	default:
		return !isForWindow(event) && key.Name != "o"
	}
	return true
}

// pressRow highlights a row or, if it is highlighted already, opens it.
func (b *Browser) pressRow(row int) {
	if row == b.list.highlighted {
		b.finish(b.actions.Open)
	} else {
		b.choose(row)
	}
}

// finish closes the browser, and hands over the chosen item.
func (b *Browser) finish(action func(catalog.Item)) {
	if len(b.matches) > 0 {
		b.host.Close(b)
		action(b.chosen())
	}
}

// Draw draws the search field, the lists and the preview.
func (b *Browser) Draw() {
	p := b.host.Painter()
	l := b.fit()
	drawPanel(b.host, b.Bounds())
	b.filter.Draw(p, l.filter, "Type to search everything, or type a path", true)
	drawIconButton(b.host, ui.Cross, Target{Name: "Close", Box: l.close, Press: func() { b.host.Close(b) }})
	if len(b.groups) > 1 {
		b.drawHeadings(p)
	}
	if len(b.matches) == 0 {
		room := b.list.box.Union(l.picture)
		p.Paragraph(&room, "Nothing matches"+words.Suggest(b.filter.String(), source.Names()), p.Dim)
		return
	}
	b.list.draw(b.host, b.pressRow, func(i int, row image.Rectangle) string {
		drawLabels(p, row, b.matches[i].Name, b.matches[i].Detail)
		return b.matches[i].Name
	})
	b.drawPreview(p, l)
	b.drawButtons(p, l)
}

// drawHeadings highlights none during a search, since that covers all the groups.
func (b *Browser) drawHeadings(p *ui.Painter) {
	if b.isSearching() {
		defer func(group int) { b.headings.highlighted = group }(b.headings.highlighted)
		b.headings.highlighted = -1
	}
	b.headings.draw(b.host, b.showGroup, func(i int, row image.Rectangle) string {
		p.Text(row, words.Safe(b.groups[i].Name), p.Theme.Text)
		return b.groups[i].Name
	})
}

func (b *Browser) drawPreview(p *ui.Painter, l browserLayout) {
	p.Fill(l.picture, p.Theme.Background)
	if b.preview.Of != b.chosen() {
		return
	}
	if b.preview.Picture != nil {
		ui.Copy(p.Part(l.picture), b.preview.Picture)
		p.Paragraph(&l.text, b.preview.Facts, p.Dim)
	}
	p.Paragraph(&l.text, b.preview.Summary, p.Theme.Text)
}

func (b *Browser) drawButtons(p *ui.Painter, l browserLayout) {
	finishing := func(label string, action func(catalog.Item)) Action {
		return Action{label, func() { b.finish(action) }}
	}
	drawButtons(b.host, &l.buttons, finishing("Place", b.actions.Place),
		finishing("New tab", b.actions.OpenInTab), finishing("Open", b.actions.Open))
	if !b.chosen().IsRecovered {
		return
	}
	remove := Action{"Delete", func() { b.deleting = true }}
	if b.deleting {
		remove = Action{"Delete for good?", func() { b.actions.Delete(b.chosen()) }}
	}
	corner := l.picture.Inset(p.Px(6))
	corner = ui.Cut(&corner, p.Px(buttonHeight))
	box := ui.CutRight(&corner, buttonWidth(p, remove.Label))
	p.Button(box, remove.Label, b.host.Pointer().In(box))
	b.host.Offer(Target{Name: remove.Label, Box: box, Press: remove.Press, Confirms: b.deleting})
}
