package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A HelpGroup is some rows of the help, under a heading.
type HelpGroup struct {
	Name string
	Rows []HelpRow
}

// A HelpRow is one action, and the keys or gestures that do it.
type HelpRow struct {
	Text string
	Keys []string
	ID   string // of its command, or "" if it has only a gesture
}

// Help lists the keys and gestures. They all work while it is open.
type Help struct {
	host   Host
	groups []HelpGroup
	page   scroller
}

// NewHelp returns the help for some groups.
func NewHelp(host Host, groups []HelpGroup) *Help { return &Help{host: host, groups: groups} }

const helpColumnWidth, mostHelpColumns = 330, 3 // in units

// columns puts each group under the shortest of as many columns as fit, so that the first groups are at the top.
func (h *Help) columns(width int) (columns [][]HelpGroup, height int) {
	p := h.host.Painter()
	columns = make([][]HelpGroup, min(max(width/p.Px(helpColumnWidth-70), 1), mostHelpColumns))
	heights := make([]int, len(columns))
	for _, group := range h.groups {
		i := slices.Index(heights, slices.Min(heights))
		columns[i] = append(columns[i], group)
		heights[i] += listHeight(p, 1+len(group.Rows)) + p.Px(ui.Gutter)
	}
	return columns, slices.Max(heights)
}

func (h *Help) frame() frame {
	return frameFor(h.host, mostHelpColumns*helpColumnWidth+2*ui.Roomy, withoutFoot, func(width int) int {
		_, height := h.columns(width)
		return height
	})
}

// Bounds returns where the panel is.
func (h *Help) Bounds() image.Rectangle { return h.frame().whole }

// Handle takes the keys that move up and down.
func (h *Help) Handle(event input.Event) bool {
	rows := paging(event, 10)
	h.page.scrollTo(h.page.offset + listHeight(h.host.Painter(), rows))
	return rows != 0
}

// Draw draws the rows that are scrolled into view.
func (h *Help) Draw() {
	p, f := h.host.Painter(), h.frame()
	f.draw(h.host, h, "Keys and mouse")
	columns, height := h.columns(f.body.Dx())
	gap := p.Px(2 * ui.Gutter)
	width := (f.body.Dx()+gap)/len(columns) - gap
	h.page.view = f.body
	h.page.draw(h.host, func(room *image.Rectangle) {
		page := ui.Cut(room, height)
		for _, groups := range columns {
			column := ui.CutLeft(&page, width)
			ui.CutLeft(&page, gap)
			for _, group := range groups {
				group.draw(p, &column)
			}
		}
	})
}

func (g HelpGroup) draw(p *ui.Painter, column *image.Rectangle) {
	p.Write(p.Strong, ui.Cut(column, listHeight(p, 1)), g.Name, p.Lively)
	for _, row := range g.Rows {
		line := ui.Cut(column, listHeight(p, 1))
		drawKeycaps(p, &line, row.Keys[0])
		p.Text(line, row.Text, p.Ink)
	}
	ui.Cut(column, p.Px(ui.Gutter))
}
