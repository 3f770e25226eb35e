package panel

import (
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// Facts are what Info shows.
type Facts struct {
	Title, Author, Rule string
	Comments            []string
	// What was looked at, and what it turned out to be.
	Subject, Findings string
}

// Info shows what the file says of a pattern, and what the pattern turns out to be.
type Info struct {
	scrolledText
	host    Host
	facts   Facts
	actions []Action
	rotor   *rotorPicture // or nil

	// The text as it was last wrapped, and what it was wrapped for.
	lines   []infoLine
	width   int
	painter *ui.Painter
}

type infoLine struct {
	text  string
	color render.Color
}

// NewInfo returns a panel that shows some facts, and has some buttons.
func NewInfo(host Host, facts Facts, actions ...Action) *Info {
	return &Info{host: host, facts: facts, actions: actions}
}

// Facts returns what is shown.
func (i *Info) Facts() Facts { return i.facts }

// SetFindings replaces the subject and the findings, which may be slow to come, and adds the buttons that go with them.
func (i *Info) SetFindings(subject, findings string, actions ...Action) {
	i.actions = append(i.actions, actions...)
	i.facts.Subject = subject
	i.facts.Findings = findings
	i.lines = nil
}

// SetRotor adds a picture of an oscillator's cells: those that change, and those that do not.
func (i *Info) SetRotor(rotor, stator *grid.Universe) {
	i.rotor = &rotorPicture{rotor: rotor, stator: stator}
}

// HasRotor reports whether the panel has a picture of a rotor.
func (i *Info) HasRotor() bool { return i.rotor != nil }

// Bounds returns where the panel is. It is as high as its text, up to a limit.
func (i *Info) Bounds() image.Rectangle {
	const side = 480
	p := i.host.Painter()
	stage := i.host.Stage()
	beside, least := 0, 0
	if i.rotor != nil {
		beside, least = rotorWidth+rotorMargin, rotorHeight
	}
	i.wrap(p, p.Centred(stage, side+beside, 0).Dx()-p.Px(36+beside))
	return p.Centred(stage, side+beside, min(92+max(18*len(i.lines), least), side))
}

func (i *Info) wrap(p *ui.Painter, width int) {
	if i.lines != nil && width == i.width && p == i.painter {
		return
	}
	i.lines = nil
	i.width = width
	i.painter = p
	add := func(text string, color render.Color) {
		for _, line := range p.Wrap(text, width) {
			i.lines = append(i.lines, infoLine{line, color})
		}
	}
	if i.facts.Author != "" {
		add("By "+i.facts.Author, p.Theme.Text)
	}
	add("Rule "+i.facts.Rule+"\n", p.Dim)
	add(i.facts.Subject, p.Theme.Accent)
	add(i.facts.Findings, p.Theme.Text)
	if len(i.facts.Comments) > 0 {
		add("\nComments", p.Theme.Accent)
		add(strings.Join(i.facts.Comments, "\n"), p.Theme.Text)
	}
}

// Draw draws the lines that are scrolled into view.
func (i *Info) Draw() {
	p := i.host.Painter()
	room := drawDialog(i.host, i, words.Safe(i.facts.Title))
	row := ui.CutBottom(&room, p.Px(buttonHeight))
	ui.CutBottom(&room, p.Px(8))
	for _, action := range i.actions {
		drawButton(i.host, ui.CutLeft(&row, buttonWidth(p, action.Label)), action)
		ui.CutLeft(&row, p.Px(6))
	}
	if i.rotor != nil {
		i.rotor.draw(p, ui.CutRight(&room, p.Px(rotorWidth)))
		ui.CutRight(&room, p.Px(rotorMargin))
	}
	shown := max(room.Dy()/p.Line(), 1)
	drawScrollbar(i.host, &room, &i.scroll, shown, len(i.lines))
	for _, line := range i.lines[i.scroll:min(i.scroll+shown, len(i.lines))] {
		p.Text(ui.Cut(&room, p.Line()), line.text, line.color)
	}
}
