package explorer

import (
	"context"
	"fmt"
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// info shows what the file says of the pattern, and what it or the selection turns out to be.
type info struct {
	subject, findings string
	scroll            int
	cancel            context.CancelFunc

	lines   []infoLine // as last wrapped
	width   int
	painter *ui.Painter
}

type infoLine struct {
	text  string
	color render.Color
}

func (e *Explorer) showInfo() {
	ctx, cancel := context.WithCancel(noContext)
	panel := &info{subject: "The pattern", findings: "Identifying…", cancel: cancel}
	e.show(panel)
	if e.overlay == nil {
		cancel()
		return
	}
	selection := e.selection
	e.withCopy(func(u *grid.Universe) {
		e.background(func() (func(), error) {
			subject, findings := identify(ctx, u, selection)
			return func() { panel.subject, panel.findings, panel.lines = subject, findings, nil }, nil
		})
	})
}

func identify(ctx context.Context, u *grid.Universe, selection *grid.Rect) (subject, findings string) {
	var err error
	subject = "The pattern"
	if selection != nil {
		subject = "The selection"
		u, err = part(u, *selection)
		if err != nil {
			return subject, sentence(err)
		}
	}
	bounds, alive := u.Bounds()
	if !alive {
		return subject, "It is empty"
	}
	subject += fmt.Sprintf(" at generation %s: %s cells in %s × %s",
		words.Brief(u.Generation()), words.Brief(u.Population()), words.Brief(bounds.Width), words.Brief(bounds.Height))
	id, err := pattern.Identify(ctx, u, 0)
	if err != nil {
		return subject, sentence(err)
	}
	return subject, strings.Join(words.Identity(id, u.Generation(), u.Rule()), "\n")
}

func (i *info) close() { i.cancel() }

func (i *info) bounds(e *Explorer) image.Rectangle {
	width := e.painter.Centred(e.stage(), 480, 0).Dx() - e.painter.Px(32)
	return e.painter.Centred(e.stage(), 480, min(56+17*len(i.wrapped(e, width)), 480))
}

func (i *info) handle(_ *Explorer, event input.Event) bool {
	by := scrolling(event, 10)
	i.scroll += by
	return by != 0
}

// scrolling returns the lines by which an event moves down a list.
func scrolling(event input.Event, page int) int {
	switch event := event.(type) {
	case input.Wheel:
		return -3 * event.Notches
	case input.Key:
		return map[string]int{"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page}[event.Name]
	}
	return 0
}

func (i *info) wrapped(e *Explorer, width int) []infoLine {
	if i.lines != nil && width == i.width && e.painter == i.painter {
		return i.lines
	}
	p := e.painter
	i.lines, i.width, i.painter = nil, width, p
	add := func(text string, color render.Color) {
		for _, line := range p.Wrap(text, width) {
			i.lines = append(i.lines, infoLine{line, color})
		}
	}
	if e.scene.Author != "" {
		add("By "+e.scene.Author, p.Theme.Text)
	}
	add("Rule "+e.frame.Rule.String()+"\n", p.Dim)
	add(i.subject, p.Theme.Accent)
	add(i.findings, p.Theme.Text)
	if len(e.scene.Comments) > 0 {
		add("\nComments", p.Theme.Accent)
		add(strings.Join(e.scene.Comments, "\n"), p.Theme.Text)
	}
	return i.lines
}

func (i *info) draw(e *Explorer, p *ui.Painter) {
	title := e.scene.Name
	if title == "" {
		title = e.scene.Title
	}
	room := p.Dialog(i.bounds(e), title, "Esc closes")
	shown := max(room.Dy()/p.Line(), 1)
	i.scroll = max(min(i.scroll, len(i.lines)-shown), 0)
	p.Scrollbar(room, i.scroll, shown, len(i.lines))
	for _, line := range i.lines[i.scroll:min(i.scroll+shown, len(i.lines))] {
		p.Text(ui.Cut(&room, p.Line()), line.text, line.color)
	}
}
