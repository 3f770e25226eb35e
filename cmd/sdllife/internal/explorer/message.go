package explorer

import (
	"image"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A message is a note that shows for a while.
type message struct {
	text  string
	bad   bool
	until time.Time
}

// Say shows some lines, for about as long as they take to read.
func (e *Explorer) Say(lines ...string) {
	text := words.Safe(strings.Join(lines, "\n"))
	e.message = message{text: text, until: e.now.Add(1500*time.Millisecond + time.Duration(len(text))*50*time.Millisecond)}
}

func (e *Explorer) complain(err error) {
	e.Say(sentence(err))
	e.message.bad, e.message.until = true, e.message.until.Add(2*time.Second)
}

// sentence capitalises an error, unless it starts with a file's name.
func sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, ".:/") {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func (m *message) expire(now time.Time) bool {
	expired := m.text != "" && now.After(m.until)
	if expired {
		*m = message{}
	}
	return expired
}

func (m *message) draw(p *ui.Painter, stage image.Rectangle) {
	if m.text == "" {
		return
	}
	const mostLines = 5
	lines := p.Wrap(m.text, min(stage.Dx()-p.Px(50), p.Px(620)))
	lines = lines[:min(len(lines), mostLines)]
	width := 0
	for _, line := range lines {
		width = max(width, p.Body.Width(line))
	}
	size := image.Pt(width+p.Px(24), len(lines)*p.Line()+p.Px(12))
	box := image.Rectangle{Max: size}.Add(image.Pt((stage.Dx()-size.X)/2, p.Px(10)))
	p.Panel(box)
	if m.bad {
		p.Outline(box, p.Theme.Accent)
	}
	inside := image.Rect(box.Min.X+p.Px(12), box.Min.Y+p.Px(6), box.Max.X, box.Max.Y)
	for _, line := range lines {
		p.Text(ui.Cut(&inside, p.Line()), line, p.Theme.Text)
	}
}
