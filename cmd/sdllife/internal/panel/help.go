package panel

import (
	"image"
	"runtime"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A HelpRow is one line of the help.
type HelpRow struct {
	Group string
	Input string // keys or gestures, with two spaces between them
	Text  string
}

// Help lists the commands. They all work while it is open.
type Help struct {
	host Host
	rows []HelpRow
}

// NewHelp returns the help for some rows, which are in order of their groups.
func NewHelp(host Host, rows []HelpRow) *Help { return &Help{host, rows} }

// Handle uses no event.
func (*Help) Handle(input.Event) bool { return false }

// Bounds returns where the panel is.
func (h *Help) Bounds() image.Rectangle { return h.host.Painter().Centred(h.host.Stage(), 600, 412) }

// Draw draws the rows in two columns.
func (h *Help) Draw() {
	const mostLines = 21 // in a column, with its headings and a gap
	p := h.host.Painter()
	right := p.Dialog(h.Bounds(), "Keys and mouse", "Esc closes")
	left := ui.CutLeft(&right, right.Dx()/2)
	lineHeight := min(right.Dy()/mostLines, p.Line())
	split := h.secondColumn()
	drawHelpColumn(p, left, lineHeight, h.rows[:split])
	drawHelpColumn(p, right, lineHeight, h.rows[split:])
}

// secondColumn returns the first row of the group that the middle row is in.
func (h *Help) secondColumn() int {
	group := h.rows[len(h.rows)/2].Group
	return slices.IndexFunc(h.rows, func(row HelpRow) bool { return row.Group == group })
}

func drawHelpColumn(p *ui.Painter, room image.Rectangle, lineHeight int, rows []HelpRow) {
	group := ""
	for i, row := range rows {
		if row.Group != group {
			group = row.Group
			if i > 0 {
				ui.Cut(&room, lineHeight/2)
			}
			p.Text(ui.Cut(&room, lineHeight), group, p.Theme.Accent)
		}
		keys := row.Input
		if runtime.GOOS == "darwin" {
			keys = strings.ReplaceAll(keys, "Ctrl", "Cmd")
		}
		line := ui.Cut(&room, lineHeight)
		p.Text(ui.CutLeft(&line, p.Px(122)), keys, p.Theme.Text)
		p.Text(line, row.Text, p.Dim)
	}
}
