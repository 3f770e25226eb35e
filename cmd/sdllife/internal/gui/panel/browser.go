package panel

import (
	"image"
	"slices"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// BrowserActions are what a browser has its window do.
type BrowserActions struct {
	Open, OpenInTab, Place, Delete func(catalog.Item)
}

// A Browser is groups of patterns that can be searched, each on a card with a moving preview.
// It keeps its place when it is shown again.
type Browser struct {
	host    Host
	actions BrowserActions
	gallery *catalog.Gallery

	filter          ui.Field
	groups          []catalog.Group
	matches         []catalog.Item // the highlighted group's items, or those of all that the filter finds
	headings, cards list
	deleting        bool // the button has been pressed once
}

// NewBrowser returns a browser with nothing in it.
func NewBrowser(host Host, gallery *catalog.Gallery, actions BrowserActions) *Browser {
	return &Browser{host: host, gallery: gallery, actions: actions}
}

// SetGroups replaces the lists. What was highlighted stays so, if it is still there.
func (b *Browser) SetGroups(groups []catalog.Group) {
	group, row := 0, b.cards.highlighted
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
func (b *Browser) Reopen() { b.filter = ui.NewField(b.filter.String()) }

// Preview returns the highlighted item's. There must be one.
func (b *Browser) Preview() catalog.Preview { return b.gallery.Of(b.chosen()) }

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
	b.cards.highlight(row)
	b.deleting = false
}

// chosen returns the highlighted item. There must be one.
func (b *Browser) chosen() catalog.Item { return b.matches[b.cards.highlighted] }

// Tick keeps the previews of the cards that are in view coming.
func (b *Browser) Tick(now time.Time) {
	b.fit()
	first, end := b.cards.shown()
	b.gallery.Show(b.matches[first:end], b.cardParts(image.Rectangle{Max: b.cards.pitch}).picture.Size(), now)
}

// Bounds returns where the panel is.
func (b *Browser) Bounds() image.Rectangle { return b.fit().whole }

// fit gives the lists their places in the window as it is now.
func (b *Browser) fit() frame {
	const width, height, narrowestCard = 1060, 700, 170
	p := b.host.Painter()
	f := frameFor(b.host, width, withFoot, func(int) int { return p.Px(height - 130) })
	room := f.body
	b.headings.fitted(b.host, ui.CutLeft(&room, min(room.Dx()/4, p.Px(170))), len(b.groups))
	ui.CutLeft(&room, p.Px(ui.Roomy))
	room.Max.X += p.Px(ui.Tight) // for the gap after the last column
	narrowest := min(p.Px(narrowestCard), max(room.Dy()/2, p.Px(120)))
	columns := max(room.Dx()/narrowest, 1)
	b.cards.tiled(room, len(b.matches), columns, room.Dx()/columns*4/5+p.Px(2*ui.LineHeight+ui.Gutter))
	return f
}

// Handle takes all typing, but leaves Ctrl+O to the window. The arrows go through the cards, and Tab to the next group.
func (b *Browser) Handle(event input.Event) bool {
	b.fit()
	switch key, _ := event.(input.Key); {
	case key.Name == "Tab" && key.Held&input.Shift != 0:
		b.showGroup(b.headings.highlighted - 1)
	case key.Name == "Tab":
		b.showGroup(b.headings.highlighted + 1)
	case key.Name == "Left":
		b.choose(b.cards.highlighted - 1)
	case key.Name == "Right":
		b.choose(b.cards.highlighted + 1)
	case b.filter.Handle(event, b.host.Clipboard):
		b.search()
		b.choose(0)
	case b.cards.handle(event):
		b.deleting = false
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

// press highlights a card or, if it is highlighted already, opens it.
func (b *Browser) press(card int) {
	if card == b.cards.highlighted {
		b.finish(b.actions.Open)
	} else {
		b.choose(card)
	}
}

// finish closes the browser, and hands over the chosen item.
func (b *Browser) finish(action func(catalog.Item)) {
	if len(b.matches) > 0 {
		b.host.Close(b)
		action(b.chosen())
	}
}
