package explorer

import (
	"image"
	"runtime"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// help lists the commands. They all work while it is open.
type help struct{}

func (*help) handle(*Explorer, input.Event) bool { return false }

func (*help) bounds(e *Explorer) image.Rectangle { return e.painter.Centred(e.stage(), 600, 412) }

func (h *help) draw(e *Explorer, p *ui.Painter) {
	room := p.Dialog(h.bounds(e), "Keys and mouse", "Esc closes")
	const rows = 21 // in the longer column, with its headings and a gap
	line := min(room.Dy()/rows, p.Line())
	column, group := ui.CutLeft(&room, room.Dx()/2), ""
	for _, command := range Commands() {
		if command.Group != group {
			group = command.Group
			if group == "Edit" {
				column = room
			} else if column.Min.Y > room.Min.Y {
				ui.Cut(&column, line/2)
			}
			p.Text(ui.Cut(&column, line), group, p.Theme.Accent)
		}
		keys, row := command.Input(), ui.Cut(&column, line)
		if runtime.GOOS == "darwin" {
			keys = strings.ReplaceAll(keys, "Ctrl", "Cmd")
		}
		p.Text(ui.CutLeft(&row, p.Px(122)), keys, p.Theme.Text)
		p.Text(row, command.Help, p.Dim)
	}
}
