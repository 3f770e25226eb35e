package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// BrowserActions are what a browser has its window do.
type BrowserActions struct {
	// Preview makes a preview in the background, and then calls done.
	Preview     func(item catalog.Item, size image.Point, done func(catalog.Preview))
	Open, Place func(catalog.Item)
}

// A Browser is a list of patterns that can be searched, with a preview.
type Browser struct {
	host    Host
	actions BrowserActions

	filter         ui.Field
	items, matches []catalog.Item
	list           list

	preview catalog.Preview
	loading bool
}

// NewBrowser returns a browser of some items.
func NewBrowser(host Host, items []catalog.Item, actions BrowserActions) *Browser {
	b := &Browser{host: host, actions: actions}
	b.Add(items)
	return b
}

// Add puts more items at the end of the list.
func (b *Browser) Add(items []catalog.Item) {
	b.items = append(b.items, items...)
	b.search(b.list.highlighted)
}

// Preview returns the latest preview.
func (b *Browser) Preview() catalog.Preview { return b.preview }

func (b *Browser) search(choice int) {
	b.matches = catalog.Search(b.items, b.filter.String())
	b.choose(choice)
}

// choose highlights a row, and scrolls it into view.
func (b *Browser) choose(row int) {
	b.rows().highlight(row)
	b.loadPreview()
}

// rows returns the list, fitted to the window as it is now.
func (b *Browser) rows() *list { return b.list.fitted(b.host, b.layout().list, len(b.matches)) }

// chosen returns the highlighted item. There must be one.
func (b *Browser) chosen() catalog.Item { return b.matches[b.list.highlighted] }

// loadPreview reads one item at a time, so that scrolling past large files does not pile up work.
func (b *Browser) loadPreview() {
	if b.loading || len(b.matches) == 0 || b.chosen() == b.preview.Of {
		return
	}
	b.loading = true
	b.actions.Preview(b.chosen(), b.layout().picture.Size(), func(preview catalog.Preview) {
		b.preview = preview
		b.loading = false
		b.loadPreview()
	})
}

type browserLayout struct {
	filter, list, picture, text, place, open image.Rectangle
}

// Bounds returns where the panel is.
func (b *Browser) Bounds() image.Rectangle { return b.host.Painter().Centred(b.host.Stage(), 680, 470) }

func (b *Browser) layout() (l browserLayout) {
	p := b.host.Painter()
	room := b.Bounds().Inset(p.Px(12))
	l.filter = ui.Cut(&room, p.Px(26))
	ui.Cut(&room, p.Px(8))
	l.list = ui.CutLeft(&room, room.Dx()*52/100)
	ui.CutLeft(&room, p.Px(12))
	l.picture = ui.Cut(&room, room.Dy()/2)
	ui.Cut(&room, p.Px(6))
	l.text = ui.Cut(&room, room.Dy()-p.Px(24))
	l.place = ui.CutLeft(&room, room.Dx()*3/5-p.Px(4))
	ui.CutLeft(&room, p.Px(8))
	l.open = room
	return l
}

// Handle takes all typing, but leaves Esc, Ctrl+Q, Ctrl+O, F11 and F12 to the window.
func (b *Browser) Handle(event input.Event) bool {
	if b.filter.Handle(event, b.host.Clipboard) {
		b.search(0)
		return true
	}
	if b.rows().handle(event) {
		b.loadPreview()
		return true
	}
	switch event := event.(type) {
	case input.Key:
		switch {
		case event.Name == "Enter" && event.Held&input.Shift != 0:
			b.finish(b.actions.Place)
		case event.Name == "Enter":
			b.finish(b.actions.Open)
		}
		return !slices.Contains([]string{"Esc", "q", "o", "F11", "F12"}, event.Name)
	case input.Press:
		b.click(event.At)
		return event.At.In(b.Bounds())
	}
	return false
}

func (b *Browser) click(at image.Point) {
	l := b.layout()
	row, onRow := b.rows().rowAt(at)
	switch {
	case at.In(l.place):
		b.finish(b.actions.Place)
	case at.In(l.open), onRow && row == b.list.highlighted:
		b.finish(b.actions.Open)
	case onRow:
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

// Draw draws the search field, the list and the preview.
func (b *Browser) Draw() {
	p := b.host.Painter()
	l := b.layout()
	p.Panel(b.Bounds())
	b.filter.Draw(p, l.filter, "Type to search the library and your files, or type a path")
	if len(b.matches) == 0 {
		p.Paragraph(&l.list, "Nothing matches"+words.Suggest(b.filter.String(), scene.Names()), p.Dim)
		return
	}
	b.rows().draw(b.host, func(i int, row image.Rectangle) { drawLabels(p, row, b.matches[i].Name, b.matches[i].Kind) })
	b.drawPreview(p, l)
	pointer := b.host.Pointer()
	p.Button(l.place, "Place (Shift+Enter)", pointer.In(l.place))
	p.Button(l.open, "Open (Enter)", pointer.In(l.open))
	p.Outline(l.open, p.Theme.Accent)
}

func (b *Browser) drawPreview(p *ui.Painter, l browserLayout) {
	p.Fill(l.picture, p.Theme.Background)
	if b.preview.Of != b.chosen() {
		return
	}
	if b.preview.Picture != nil {
		screen.Copy(p.Part(l.picture), b.preview.Picture)
		p.Paragraph(&l.text, b.preview.Facts, p.Dim)
	}
	p.Paragraph(&l.text, b.preview.Summary, p.Theme.Text)
}
