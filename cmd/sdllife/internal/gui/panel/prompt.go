package panel

import (
	"errors"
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
	// Suggestions are answers to click or to complete. Typing narrows them down.
	Suggestions []Choice
	// Others are more buttons. Each also closes the prompt.
	Others []Action
}

// A Prompt asks for a line of text, or for a yes.
type Prompt struct {
	host     Host
	question Question
	field    *ui.Field // nil if it asks for a yes
	problem  string
	accept   func(text string) error

	matches []Choice
	list    list
}

// NewPrompt asks for a line of text. If accept returns an error, the prompt shows it and stays open.
func NewPrompt(host Host, question Question, text string, accept func(text string) error) *Prompt {
	q := &Prompt{host: host, question: question, field: new(ui.NewField(text)), accept: accept}
	q.matches = question.Suggestions
	q.list.highlighted = -1
	return q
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

const mostSuggestions = 8 // in view at once

// Bounds returns where the panel is.
func (q *Prompt) Bounds() image.Rectangle {
	height := 170 + listHeight(min(len(q.question.Suggestions), mostSuggestions))
	if q.field == nil {
		height = 122
	}
	return q.host.Painter().Centred(q.host.Stage(), 440, height)
}

// Handle takes all typing. Up and Down go through the suggestions, and Tab takes the first.
func (q *Prompt) Handle(event input.Event) bool {
	key, _ := event.(input.Key)
	switch {
	case q.field != nil && q.field.Handle(event, q.host.Clipboard):
		q.problem = ""
		q.matches = matching(q.question.Suggestions, q.field.String())
		q.list = list{highlighted: -1}
	case key.Name == "Enter":
		q.submit()
	case len(q.matches) == 0:
		return !isForWindow(event)
	case key.Name == "Tab":
		q.rows().highlight(q.list.highlighted + 1)
		q.field.Set(q.matches[q.list.highlighted].Name)
	case !q.rows().handle(event):
		return !isForWindow(event)
	case key.Name != "":
		q.field.Set(q.matches[q.list.highlighted].Name)
	}
	return true
}

// rows returns the list of suggestions, fitted to the window as it is now.
func (q *Prompt) rows() *list {
	const above, below = 59, 87 // the title and the field; the hint and the buttons
	p := q.host.Painter()
	box := q.Bounds().Inset(p.Px(12))
	ui.Cut(&box, p.Px(above))
	ui.CutBottom(&box, p.Px(below))
	return q.list.fitted(q.host, box, len(q.matches))
}

func (q *Prompt) submit() {
	text := ""
	if q.field != nil {
		text = strings.TrimSpace(q.field.String())
	}
	if err := q.accept(text); !errors.Is(err, ErrLater) {
		q.Conclude(err)
	}
}

// ErrLater is what a prompt's function returns if it cannot judge an answer at once. It must then call Conclude.
var ErrLater = errors.New("the answer is still being judged")

// Conclude closes the prompt or, given an error, shows what is wrong with the answer.
func (q *Prompt) Conclude(err error) {
	if err != nil {
		q.problem = words.Safe(words.Sentence(err))
		return
	}
	q.host.Close(q)
}

func (q *Prompt) buttons() []Action {
	buttons := []Action{{"Cancel", func() { q.host.Close(q) }}}
	for _, other := range q.question.Others {
		buttons = append(buttons, Action{other.Label, func() {
			q.host.Close(q)
			other.Press()
		}})
	}
	return append(buttons, Action{q.question.Verb, q.submit})
}

// Draw draws the prompt.
func (q *Prompt) Draw() {
	p := q.host.Painter()
	room := drawDialog(q.host, q, words.Safe(q.question.Title))
	drawButtons(q.host, &room, q.buttons()...)
	if q.field != nil {
		q.field.Draw(p, ui.Cut(&room, p.Px(26)), "", true)
		rows := q.rows()
		rows.draw(q.host, q.take, func(i int, row image.Rectangle) string { return q.matches[i].draw(p, row) })
		room.Min.Y = min(rows.box.Max.Y+p.Px(4), room.Max.Y)
	}
	if q.problem != "" {
		p.Paragraph(&room, q.problem, p.Theme.Accent)
	} else {
		p.Paragraph(&room, words.Safe(q.question.Hint), p.Dim)
	}
}

// take answers with a suggestion.
func (q *Prompt) take(row int) {
	q.field.Set(q.matches[row].Name)
	q.submit()
}
