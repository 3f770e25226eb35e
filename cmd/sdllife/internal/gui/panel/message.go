package panel

import (
	"image"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Message is a note that shows for a while. The zero value shows nothing.
type Message struct {
	text    string
	isError bool
	until   time.Time
}

// NewMessage returns a message that lasts about as long as it takes to read.
func NewMessage(text string, now time.Time) Message {
	const toNotice, perLetter = 1500 * time.Millisecond, 50 * time.Millisecond
	return Message{text: words.Safe(text), until: now.Add(toNotice + time.Duration(len(text))*perLetter)}
}

// NewError returns a message that stands out, and lasts longer.
func NewError(err error, now time.Time) Message {
	m := NewMessage(words.Sentence(err), now.Add(2*time.Second))
	m.isError = true
	return m
}

// Text returns what the message says.
func (m Message) Text() string { return m.text }

// Expired reports whether there is a message whose time is over.
func (m Message) Expired(now time.Time) bool { return m.text != "" && now.After(m.until) }

// Draw draws the message at the top of the stage.
func (m Message) Draw(host Host) {
	if m.text == "" {
		return
	}
	const mostLines = 5
	p := host.Painter()
	stage := host.Stage()
	lines := p.Wrap(m.text, min(stage.Dx()-p.Px(50), p.Px(620)))
	lines = lines[:min(len(lines), mostLines)]
	width := 0
	for _, line := range lines {
		width = max(width, p.Body.Width(line))
	}
	size := image.Pt(width+p.Px(24), len(lines)*p.Line()+p.Px(12))
	box := image.Rectangle{Max: size}.Add(image.Pt((stage.Dx()-size.X)/2, stage.Min.Y+p.Px(10)))
	p.Panel(box)
	if m.isError {
		p.Outline(box, p.Theme.Accent)
	}
	inside := image.Rect(box.Min.X+p.Px(12), box.Min.Y+p.Px(6), box.Max.X, box.Max.Y)
	for _, line := range lines {
		p.Text(ui.Cut(&inside, p.Line()), line, p.Theme.Text)
	}
}
