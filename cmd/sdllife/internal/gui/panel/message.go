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
	const mostLines, widest = 5, 620
	p, area := host.Painter(), host.Layout().Cells
	padding := image.Pt(p.Px(16), p.Px(ui.Snug))
	lines := p.Body.Wrap(m.text, min(area.Dx()-4*padding.X, p.Px(widest)))
	lines = lines[:min(len(lines), mostLines)]
	size := image.Pt(0, len(lines)*p.Line())
	for _, line := range lines {
		size.X = max(size.X, p.Body.Width(line))
	}
	size = size.Add(padding.Mul(2))
	ui.Cut(&area, p.Px(ui.Gutter))
	box := ui.Centred(ui.Cut(&area, size.Y), size)
	p.Float(box, ui.LargeRadius)
	if m.isError {
		p.Outline(box, ui.LargeRadius, p.Warning)
	}
	p.Lines(p.Body, &image.Rectangle{Min: box.Min.Add(padding), Max: box.Max}, lines, p.Ink)
}
