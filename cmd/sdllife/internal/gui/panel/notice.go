package panel

import (
	"image"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Notice is a line or two with some buttons.
// It stays at the bottom of the stage for as long as it holds, and takes no keys.
type Notice struct {
	Text     string
	Actions  []Action
	Progress float64 // from 0 to 1
	// Wide keeps the width fixed, for a text that changes as the pointer moves.
	Wide bool
}

// DrawNotices draws notices, one above another, and returns the room that they leave.
func DrawNotices(host Host, notices []Notice) image.Rectangle {
	p := host.Painter()
	room := host.Stage().Inset(p.Px(8))
	for _, notice := range notices {
		notice.draw(host, &room)
		ui.CutBottom(&room, p.Px(6))
	}
	return room
}

// draw takes the notice's place from the bottom of some room.
// The buttons go beside the text if there are few, and else under it.
func (n Notice) draw(host Host, room *image.Rectangle) {
	p := host.Painter()
	text := words.Safe(n.Text)
	margin, gap := p.Px(8), p.Px(5)
	widest := min(room.Dx(), p.Px(700)) - 2*margin
	buttons := 0
	for _, action := range n.Actions {
		buttons += buttonWidth(p, action.Label) + gap
	}
	beside := buttons < widest*2/5
	textWidth := widest
	if beside {
		textWidth -= buttons + margin
	}
	lines := p.Wrap(text, textWidth)
	size := image.Pt(widest, len(lines)*p.Line()+gap+p.Px(buttonHeight))
	if beside {
		size.Y = max(len(lines)*p.Line(), p.Px(buttonHeight))
	}
	if beside && len(lines) == 1 && !n.Wide {
		size.X = p.Body.Width(text) + buttons + 2*margin
	}
	box := ui.CutBottom(room, size.Y+2*margin)
	box.Min.X += (box.Dx()-size.X)/2 - margin
	box.Max.X = box.Min.X + size.X + 2*margin
	drawPanel(host, box)
	done := int(n.Progress * float64(box.Dx()))
	p.Fill(image.Rect(box.Min.X, box.Max.Y-p.Px(3), box.Min.X+done, box.Max.Y), p.Theme.Accent)

	inside := box.Inset(margin)
	var row image.Rectangle
	if beside {
		row = ui.CutRight(&inside, buttons-gap)
		row = row.Add(image.Pt(0, (row.Dy()-p.Px(buttonHeight))/2))
		row.Max.Y = row.Min.Y + p.Px(buttonHeight)
		ui.Cut(&inside, (inside.Dy()-len(lines)*p.Line())/2)
	} else {
		row = ui.CutBottom(&inside, p.Px(buttonHeight))
	}
	for _, line := range lines {
		p.Text(ui.Cut(&inside, p.Line()), line, p.Theme.Text)
	}
	for _, action := range n.Actions {
		width := buttonWidth(p, action.Label)
		drawButton(host, ui.CutLeft(&row, min(width, (width+gap)*widest/buttons)), action)
		ui.CutLeft(&row, gap)
	}
}
