package explorer

import (
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A prompt asks for a line of text or, without a field, for a yes.
type prompt struct {
	title, hint, verb string
	field             *ui.Field
	problem           string
	accept            func(text string) error // an error keeps the prompt open
}

func newPrompt(title, suggestion, hint, verb string, accept func(string) error) *prompt {
	return &prompt{title: title, hint: hint, verb: verb, field: new(ui.NewField(suggestion)), accept: accept}
}

func newQuestion(title, hint, verb string, yes func()) *prompt {
	return &prompt{title: title, hint: hint, verb: verb, accept: func(string) error {
		yes()
		return nil
	}}
}

func (q *prompt) bounds(e *Explorer) image.Rectangle {
	if q.field == nil {
		return e.painter.Centred(e.stage(), 420, 112)
	}
	return e.painter.Centred(e.stage(), 420, 156)
}

func (q *prompt) buttons(e *Explorer) (cancel, accept image.Rectangle) {
	p, end := e.painter, q.bounds(e).Inset(e.painter.Px(12)).Max
	accept = image.Rectangle{end.Sub(image.Pt(p.Px(76), p.Px(24))), end}
	return accept.Sub(image.Pt(p.Px(84), 0)), accept
}

func (q *prompt) handle(e *Explorer, event input.Event) bool {
	if q.field != nil && q.field.Handle(event, e.desktop.Clipboard) {
		q.problem = ""
		return true
	}
	switch cancel, accept := q.buttons(e); event := event.(type) {
	case input.Key:
		if event.Name == "Enter" {
			q.submit(e)
		}
		return event.Name != "Esc" && event.Name != "q"
	case input.Press:
		if event.At.In(accept) {
			q.submit(e)
		} else if event.At.In(cancel) {
			e.closeOverlay()
		}
		return event.At.In(q.bounds(e))
	case input.Text:
		return true
	}
	return false
}

func (q *prompt) submit(e *Explorer) {
	text := ""
	if q.field != nil {
		text = strings.TrimSpace(q.field.String())
	}
	if err := q.accept(text); err != nil {
		q.problem = words.Safe(sentence(err))
	} else if e.overlay == q { // it may have led to another
		e.closeOverlay()
	}
}

func (q *prompt) draw(e *Explorer, p *ui.Painter) {
	room := p.Dialog(q.bounds(e), q.title, "")
	if q.field != nil {
		q.field.Draw(p, ui.Cut(&room, p.Px(26)), "")
		ui.Cut(&room, p.Px(5))
	}
	cancel, accept := q.buttons(e)
	room.Max.Y = accept.Min.Y
	if q.problem != "" {
		p.Paragraph(&room, q.problem, p.Theme.Accent)
	} else {
		p.Paragraph(&room, q.hint, p.Dim)
	}
	p.Button(cancel, "Cancel", e.pointer.In(cancel))
	p.Button(accept, q.verb, e.pointer.In(accept))
	p.Outline(accept, p.Theme.Accent)
}
