package explorer

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A browser lists unsaved work, the library and the user's files, with a preview.
type browser struct {
	filter         ui.Field
	all, matches   []item
	chosen, scroll int

	preview preview
	loading bool
}

// A preview is a picture of an item, and a few words.
type preview struct {
	of             item
	picture        *render.Canvas // nil if the item cannot be read
	facts, summary string
}

func (e *Explorer) browse() {
	b := &browser{}
	for _, path := range e.recovery.List() {
		b.all = append(b.all, fileItem(path, "unsaved work"))
	}
	// The latest few are what someone is most likely to be looking for.
	recent := min(len(b.all), 3)
	b.all = slices.Insert(b.all, recent, libraryItems()...)
	e.show(b)
	if e.overlay == nil {
		return
	}
	b.refilter(e)
	folders := append([]string{settings.UserPath("patterns")}, e.settings.Folders...)
	e.background(func() (func(), error) {
		files := fileItems(folders)
		return func() {
			chosen := b.chosen
			b.all = append(b.all, files...)
			b.refilter(e)
			b.choose(e, chosen)
		}, nil
	})
}

func (b *browser) refilter(e *Explorer) {
	query := strings.TrimSpace(b.filter.String())
	var ranked [4][]item
	if file, err := os.Stat(expandHome(query)); err == nil && file.Mode().IsRegular() {
		ranked[0] = []item{fileItem(expandHome(query), "file")}
	}
	for _, it := range b.all {
		if rank := it.rank(query); rank >= 0 {
			ranked[rank] = append(ranked[rank], it)
		}
	}
	b.matches = slices.Concat(ranked[:]...)
	b.choose(e, 0)
}

func (b *browser) choose(e *Explorer, i int) {
	b.chosen = max(min(i, len(b.matches)-1), 0)
	b.scroll = max(min(b.scroll, b.chosen), b.chosen-b.layout(e).rows+1)
	b.loadPreview(e)
}

// loadPreview reads one item at a time, so that scrolling past large files does not pile up work.
func (b *browser) loadPreview(e *Explorer) {
	if b.loading || len(b.matches) == 0 || b.matches[b.chosen] == b.preview.of {
		return
	}
	b.loading = true
	it, size, style := b.matches[b.chosen], b.layout(e).picture.Size(), render.Style{Theme: e.settings.Theme.Theme}
	e.background(func() (func(), error) {
		made := makePreview(it, size, style)
		return func() {
			b.preview, b.loading = made, false
			if e.overlay == b {
				b.loadPreview(e)
			}
		}, nil
	})
}

func makePreview(it item, size image.Point, style render.Style) preview {
	p, err := it.read(pattern.ReadOptions{Grid: grid.Options{MaxMemory: 64 << 20, Threads: 1}})
	if err != nil {
		return preview{of: it, summary: "No preview: " + words.Safe(err.Error())}
	}
	u, canvas := p.Universe, render.NewCanvas(max(size.X, 1), max(size.Y, 1))
	bounds, _ := u.Bounds()
	camera := render.NewCamera(size).Fitted(bounds, canvas.Bounds().Inset(size.Y/14), max(size.Y/10, 1))
	var snapshot grid.Snapshot
	u.Snapshot(&snapshot, camera.View())
	render.NewRenderer(u.Rule(), style).Draw(canvas, &snapshot, camera)
	facts := fmt.Sprintf("%s cells in %s × %s, %v", words.Brief(u.Population()), words.Brief(bounds.Width), words.Brief(bounds.Height), u.Rule())
	summary := strings.Join(p.Comments[:min(len(p.Comments), 12)], " ")
	return preview{it, canvas, strings.TrimSpace(it.credit(p) + "\n" + facts), summary}
}

type browserLayout struct {
	filter, list, picture, text, place, open image.Rectangle
	row, rows                                int
}

func (*browser) bounds(e *Explorer) image.Rectangle { return e.painter.Centred(e.stage(), 680, 470) }

func (b *browser) layout(e *Explorer) (l browserLayout) {
	p := e.painter
	room := b.bounds(e).Inset(p.Px(12))
	l.filter = ui.Cut(&room, p.Px(26))
	ui.Cut(&room, p.Px(8))
	l.list = ui.CutLeft(&room, room.Dx()*52/100)
	ui.CutLeft(&room, p.Px(12))
	l.picture = ui.Cut(&room, room.Dy()/2)
	ui.Cut(&room, p.Px(6))
	l.text = ui.Cut(&room, room.Dy()-p.Px(24))
	l.place = ui.CutLeft(&room, room.Dx()*3/5-p.Px(4))
	ui.CutLeft(&room, p.Px(8))
	l.open, l.row = room, p.Px(20)
	l.rows = max(l.list.Dy()/l.row, 1)
	return l
}

func (b *browser) handle(e *Explorer, event input.Event) bool {
	l := b.layout(e)
	if b.filter.Handle(event, e.desktop.Clipboard) {
		b.refilter(e)
		return true
	}
	switch event := event.(type) {
	case input.Wheel:
		b.scroll = max(min(b.scroll+scrolling(event, l.rows), len(b.matches)-l.rows), 0)
		return true
	case input.Key:
		if event.Name == "Enter" {
			b.take(e, event.Held&input.Shift != 0)
		} else if by := scrolling(event, l.rows); by != 0 {
			b.choose(e, b.chosen+by)
		}
		return !slices.Contains([]string{"Esc", "q", "o", "F11", "F12"}, event.Name)
	case input.Press:
		row := b.scroll + (event.At.Y-l.list.Min.Y)/l.row
		switch onRow := event.At.In(l.list) && row < len(b.matches); {
		case event.At.In(l.open), event.At.In(l.place), onRow && row == b.chosen:
			b.take(e, event.At.In(l.place))
		case onRow:
			b.choose(e, row)
		}
		return event.At.In(b.bounds(e))
	}
	return false
}

// take opens the chosen item, or puts it under the pointer to be placed in this pattern.
func (b *browser) take(e *Explorer, place bool) {
	if len(b.matches) == 0 {
		return
	}
	it := b.matches[b.chosen]
	e.closeOverlay()
	if !place {
		e.open(it.name, it.path, it.read)
		return
	}
	options := pattern.ReadOptions{Grid: e.settings.Grid, Topology: new(rules.Infinite)}
	e.float(e.frame.Rule.On(rules.Board{}), func() (*pattern.Pattern, error) { return it.read(options) })
}

func (b *browser) draw(e *Explorer, p *ui.Painter) {
	l := b.layout(e)
	p.Panel(b.bounds(e))
	b.filter.Draw(p, l.filter, "Type to search the library and your files, or type a path")
	if len(b.matches) == 0 {
		p.Paragraph(&l.list, "Nothing matches"+words.Suggest(b.filter.String(), scene.Names()), p.Dim)
		return
	}
	p.Scrollbar(l.list, b.scroll, l.rows, len(b.matches))
	l.list.Max.X -= p.Px(6)
	for i := b.scroll; i < min(b.scroll+l.rows, len(b.matches)); i++ {
		row := ui.Cut(&l.list, l.row)
		if i == b.chosen {
			p.Fill(row, p.Theme.Accent.Alpha(0.3))
		} else if e.pointer.In(row) {
			p.Fill(row, p.Theme.Text.Alpha(0.08))
		}
		row.Min.X, row.Max.X = row.Min.X+p.Px(6), row.Max.X-p.Px(6)
		kind := words.Safe(b.matches[i].kind)
		p.Text(ui.CutLeft(&row, row.Dx()-min(p.Body.Width(kind)+p.Px(8), row.Dx()/3)), words.Safe(b.matches[i].name), p.Theme.Text)
		p.Right(row, kind, p.Dim)
	}

	p.Fill(l.picture, p.Theme.Background)
	if b.preview.of == b.matches[b.chosen] {
		if picture := b.preview.picture; picture != nil {
			screen.Copy(p.Part(l.picture), picture)
			p.Paragraph(&l.text, b.preview.facts, p.Dim)
		}
		p.Paragraph(&l.text, b.preview.summary, p.Theme.Text)
	}
	p.Button(l.place, "Place (Shift+Enter)", e.pointer.In(l.place))
	p.Button(l.open, "Open (Enter)", e.pointer.In(l.open))
	p.Outline(l.open, p.Theme.Accent)
}
