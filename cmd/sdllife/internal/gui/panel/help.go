package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A HelpRow is one line of the help.
type HelpRow struct {
	Group string
	Input string // keys or gestures, with two spaces between them
	Text  string
}

// Help lists the keys and gestures. They all work while it is open.
type Help struct {
	host   Host
	groups [][]HelpRow // each starts with a heading, which has no Text
	scrolledText
}

// NewHelp returns the help for some rows, which are in order of their groups.
func NewHelp(host Host, rows []HelpRow) *Help {
	h := &Help{host: host}
	for i, row := range rows {
		if i == 0 || row.Group != rows[i-1].Group {
			h.groups = append(h.groups, []HelpRow{{Group: row.Group}})
		}
		last := len(h.groups) - 1
		h.groups[last] = append(h.groups[last], row)
	}
	return h
}

const helpColumnWidth = 350 // in units

// columns shares the groups out among as many columns as fit. An empty row separates them.
func (h *Help) columns() (columns [][]HelpRow, longest int) {
	count := min(max(h.host.Stage().Dx()/h.host.Painter().Px(helpColumnWidth+12), 1), 3)
	for limit := 1; limit == 1 || len(columns) > count; limit++ {
		columns, longest = nil, 0
		for _, group := range h.groups {
			if last := len(columns) - 1; last >= 0 && len(columns[last])+1+len(group) <= limit {
				columns[last] = slices.Concat(columns[last], []HelpRow{{}}, group)
			} else {
				columns = append(columns, group)
			}
			longest = max(longest, len(columns[len(columns)-1]))
		}
	}
	return columns, longest
}

// Bounds returns where the panel is.
func (h *Help) Bounds() image.Rectangle {
	columns, longest := h.columns()
	return h.host.Painter().Centred(h.host.Stage(), max(helpColumnWidth*len(columns)+24, 440), 60+18*longest)
}

// Draw draws the rows that are scrolled into view.
func (h *Help) Draw() {
	p := h.host.Painter()
	room := drawDialog(h.host, h, "Keys and mouse")
	columns, longest := h.columns()
	shown := max(room.Dy()/p.Line(), 1)
	drawScrollbar(h.host, &room, &h.scroll, shown, longest)
	width := room.Dx() / len(columns)
	for _, rows := range columns {
		column := ui.CutLeft(&room, width)
		for _, row := range rows[min(h.scroll, len(rows)):min(h.scroll+shown, len(rows))] {
			line := ui.Cut(&column, p.Line())
			if row.Text == "" {
				p.Text(line, row.Group, p.Theme.Accent)
			}
			p.Text(ui.CutLeft(&line, p.Px(158)), KeyText(row.Input), p.Theme.Text)
			p.Text(line, row.Text, p.Dim)
		}
	}
}
