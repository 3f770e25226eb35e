package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A BoardAnswer is what a BoardDialog holds: which kind of board is chosen, and its size as it has been typed.
type BoardAnswer struct {
	Kind          int
	Width, Height string
}

// A BoardDialog asks for a kind of board, and its size.
type BoardDialog struct {
	host    Host
	kinds   []Choice // the first has no size
	list    list
	sides   [2]ui.Field // the width and the height
	focus   int
	problem string
	accept  func(BoardAnswer)
}

// NewBoardDialog returns a dialog that stays open until accept has called Conclude with no error.
func NewBoardDialog(host Host, kinds []Choice, usual BoardAnswer, accept func(BoardAnswer)) *BoardDialog {
	b := &BoardDialog{host: host, kinds: kinds, accept: accept}
	b.sides = [...]ui.Field{ui.NewField(usual.Width), ui.NewField(usual.Height)}
	b.rows().highlight(usual.Kind)
	return b
}

// layout returns the frame, whose body is the list of kinds, and the row for the size under that.
func (b *BoardDialog) layout() (f frame, size image.Rectangle) {
	p := b.host.Painter()
	below := p.Px(ui.Gutter + ui.ControlHeight)
	if b.problem != "" {
		below += p.Px(ui.Snug) + 2*p.Line()
	}
	f = frameFor(b.host, 480, withFoot, func(int) int { return listHeight(p, len(b.kinds)) + below })
	size = ui.CutBottom(&f.body, below)
	ui.Cut(&size, p.Px(ui.Gutter))
	return f, size
}

// Bounds returns where the panel is.
func (b *BoardDialog) Bounds() image.Rectangle {
	f, _ := b.layout()
	return f.whole
}

// rows returns the list of kinds, fitted to the window as it is now.
func (b *BoardDialog) rows() *list {
	f, _ := b.layout()
	return b.list.fitted(b.host, f.body, len(b.kinds))
}

// Handle takes all typing. Up and Down choose the kind, and Tab goes to the other side.
func (b *BoardDialog) Handle(event input.Event) bool {
	key, _ := event.(input.Key)
	switch {
	case b.sides[b.focus].Handle(event, b.host.Clipboard):
		b.choose(max(b.list.highlighted, 1)) // a size needs a kind that has one
	case key.Name == "Tab":
		b.focusOn(1 - b.focus)
	case key.Name == "Enter":
		b.submit()
	case !b.rows().handle(event):
		return !isForWindow(event)
	}
	return true
}

func (b *BoardDialog) choose(kind int) {
	b.rows().highlight(kind)
	b.problem = ""
}

func (b *BoardDialog) focusOn(side int) {
	b.focus = side
	b.sides[side] = ui.NewField(b.sides[side].String()) // so that typing replaces it
}

func (b *BoardDialog) submit() {
	b.accept(BoardAnswer{b.list.highlighted, b.sides[0].String(), b.sides[1].String()})
}

// Problem returns what was wrong with the last answer, or "".
func (b *BoardDialog) Problem() string { return b.problem }

// Conclude closes the dialog or, given an error, shows what is wrong with the answer.
func (b *BoardDialog) Conclude(err error) {
	if err != nil {
		b.problem = words.Safe(words.Sentence(err))
		return
	}
	b.host.Close(b)
}

// Draw draws the dialog.
func (b *BoardDialog) Draw() {
	p := b.host.Painter()
	f, room := b.layout()
	f.draw(b.host, b, "Board", cancelButton(b.host, b), Button{Label: "Change", Press: b.submit})
	b.rows().drawChoices(b.host, b.kinds, b.choose)
	line := ui.Cut(&room, p.Px(ui.ControlHeight))
	for i, label := range []string{"Width", "Height"} {
		half := ui.CutLeft(&line, room.Dx()/2)
		p.Centre(p.Body, ui.CutLeft(&half, p.Body.Width(label)+p.Px(ui.Roomy)), label, p.Dim)
		b.sides[i].Draw(p, half, 0, "", b.focus == i && b.list.highlighted > 0)
		b.host.Offer(Target{Name: label, Box: half, Press: func() {
			b.focusOn(i)
			b.choose(max(b.list.highlighted, 1))
		}})
	}
	ui.Cut(&room, p.Px(ui.Snug))
	p.Paragraph(&room, b.problem, p.Warning)
}
