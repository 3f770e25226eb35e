package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A Tool is one button of the rail.
type Tool struct {
	Button
	Picture  func(p *ui.Painter, box image.Rectangle) // in place of an icon, or nil
	Parted   bool                                     // from the one above, by a line
	Priority int                                      // those with the lowest are left out, if there is no room
}

// DrawRail draws a column of tools, if the layout has it.
func DrawRail(host Host, tools []Tool) {
	p, column := host.Painter(), host.Layout().Rail
	if column.Empty() {
		return
	}
	padding := p.Px(ui.Tight)
	pitch := min(column.Dx()-2*padding, max((column.Dy()-2*padding)/len(tools), p.Px(ui.ControlHeight)))
	for len(tools)*pitch > column.Dy()-2*padding {
		least := slices.MinFunc(tools, func(a, b Tool) int { return a.Priority - b.Priority })
		tools = slices.DeleteFunc(tools, func(t Tool) bool { return t.Priority == least.Priority })
	}
	panel := ui.Centred(column, image.Pt(column.Dx(), len(tools)*pitch+2*padding))
	p.Surface(panel, ui.LargeRadius, p.Panel)
	host.Offer(Target{Box: panel})
	room := panel.Inset(padding)
	for _, tool := range tools {
		box := ui.Cut(&room, pitch)
		if line := ui.Narrowed(box, padding); tool.Parted {
			p.Fill(ui.Cut(&line, p.Hairline()), p.Border)
		}
		tool.draw(host, box.Inset(p.Px(2)), flat)
		if tool.Picture != nil {
			swatch := ui.Centred(box, image.Pt(p.Px(24), p.Px(24)))
			tool.Picture(p, swatch)
			p.Outline(swatch, 0, p.Dim)
		}
	}
}

// DrawPlace writes where the user is working. It goes beside the transport if there is room, and else on the stage.
func DrawPlace(host Host, lines []string) {
	if lines == nil {
		return
	}
	p, l := host.Painter(), host.Layout()
	padding, lineHeight := p.Px(ui.Snug), p.Px(ui.LineHeight-2)
	size := image.Pt(0, len(lines)*lineHeight+padding)
	for _, line := range lines {
		size.X = max(size.X, p.Small.Width(line)+2*padding)
	}
	box := image.Rectangle{Max: size}.Add(image.Pt(l.Cells.Min.X+p.Px(ui.Gutter), l.Transport.Max.Y-size.Y))
	if box.Max.X+padding > l.Transport.Min.X {
		box = image.Rectangle{Max: size}.Add(l.Stage.Min).Intersect(l.Stage)
	}
	p.Surface(box, ui.SmallRadius, p.Panel)
	box = ui.Narrowed(box, padding)
	ui.Cut(&box, padding/2)
	for _, line := range lines {
		p.Write(p.Small, ui.Cut(&box, lineHeight), words.Line(line), p.Dim)
	}
}
