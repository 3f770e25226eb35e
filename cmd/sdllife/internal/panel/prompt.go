package panel

import (
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Question is the wording of a prompt.
type Question struct {
	Title, Hint string
	Verb        string // on the button that accepts
}

// A Prompt asks for a line of text, or for a yes.
type Prompt struct {
	host     Host
	question Question
	field    *ui.Field // nil if it asks for a yes
	problem  string
	accept   func(text string) error
}

// NewPrompt asks for a line of text. If accept returns an error, the prompt shows it and stays open.
func NewPrompt(host Host, question Question, suggestion string, accept func(text string) error) *Prompt {
	return &Prompt{host: host, question: question, field: new(ui.NewField(suggestion)), accept: accept}
}

// NewConfirmation asks for a yes.
func NewConfirmation(host Host, question Question, yes func()) *Prompt {
	return &Prompt{host: host, question: question, accept: func(string) error {
		yes()
		return nil
	}}
}

// Question returns what is asked.
func (q *Prompt) Question() Question { return q.question }

// Problem returns what was wrong with the last answer, or "".
func (q *Prompt) Problem() string { return q.problem }

// Bounds returns where the panel is.
func (q *Prompt) Bounds() image.Rectangle {
	height := 156
	if q.field == nil {
		height = 112
	}
	return q.host.Painter().Centred(q.host.Stage(), 420, height)
}

func (q *Prompt) buttons() (cancel, accept image.Rectangle) {
	p := q.host.Painter()
	corner := q.Bounds().Inset(p.Px(12)).Max
	accept = image.Rectangle{Min: corner.Sub(image.Pt(p.Px(76), p.Px(24))), Max: corner}
	return accept.Sub(image.Pt(p.Px(84), 0)), accept
}

// Handle takes all typing, but leaves Esc and Ctrl+Q to the window.
func (q *Prompt) Handle(event input.Event) bool {
	if q.field != nil && q.field.Handle(event, q.host.Clipboard) {
		q.problem = ""
		return true
	}
	switch event := event.(type) {
	case input.Key:
		if event.Name == "Enter" {
			q.submit()
		}
		return event.Name != "Esc" && event.Name != "q"
	case input.Press:
		cancel, accept := q.buttons()
		if event.At.In(accept) {
			q.submit()
		} else if event.At.In(cancel) {
			q.host.Close(q)
		}
		return event.At.In(q.Bounds())
	case input.Text:
		return true
	}
	return false
}

func (q *Prompt) submit() {
	text := ""
	if q.field != nil {
		text = strings.TrimSpace(q.field.String())
	}
	if err := q.accept(text); err != nil {
		q.problem = words.Safe(words.Sentence(err))
		return
	}
	q.host.Close(q)
}

// Draw draws the prompt.
func (q *Prompt) Draw() {
	p := q.host.Painter()
	room := p.Dialog(q.Bounds(), q.question.Title, "")
	if q.field != nil {
		q.field.Draw(p, ui.Cut(&room, p.Px(26)), "")
		ui.Cut(&room, p.Px(5))
	}
	cancel, accept := q.buttons()
	room.Max.Y = accept.Min.Y
	if q.problem != "" {
		p.Paragraph(&room, q.problem, p.Theme.Accent)
	} else {
		p.Paragraph(&room, q.question.Hint, p.Dim)
	}
	pointer := q.host.Pointer()
	p.Button(cancel, "Cancel", pointer.In(cancel))
	p.Button(accept, q.question.Verb, pointer.In(accept))
	p.Outline(accept, p.Theme.Accent)
}
