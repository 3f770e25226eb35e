package gui

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/dialog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// controls fills in the parts round the stage, from the tab in front and the table of commands.
type controls struct {
	*Explorer
	t *tab.Tab
}

// icon returns a button that gives a command, with its name and its key as the tooltip.
func (c controls) icon(icon ui.Icon, id string) panel.Button {
	command := c.table.withID(id)
	press := func() { command.give(c.Explorer) }
	isOn := command.isOn != nil && command.isOn(c.Explorer)
	return panel.Button{Icon: icon, Tip: command.name, Key: command.key(), IsOn: isOn, Press: press}
}

// labelled is icon, for a button that has a label.
func (c controls) labelled(label, id string) panel.Button {
	b := c.icon(0, id)
	b.Label = label
	return b
}

func (c controls) top() panel.Top {
	folding := func(icon ui.Icon, label, short, id string) panel.Folding {
		b := c.labelled(label, id)
		b.Icon = icon
		return panel.Folding{Button: b, Short: short}
	}
	rule := words.RuleName(c.t.Rule)
	if start := fmt.Sprintf("%.24s", rule); start != rule {
		rule = start + "…"
	}
	board := boardText(c.t.Status)
	top := panel.Top{Menu: c.icon(ui.Menu, "menu"), NewTab: c.icon(ui.Plus, "new-tab")}
	for _, t := range c.tabs.All {
		top.Tabs = append(top.Tabs, panel.TabLabel{
			Name: words.Title(t.Name()), InFront: t == c.t, Ghost: t == c.tabs.Ghost, Unsaved: t.Unsaved,
			Choose: func() { tab.Act(t, workspace.BringToFront) },
			Close:  func() { tab.Ask(t, workspace.Close, none{}, dialog.Announce(c.Panels)) },
		})
	}
	if c.options.Bar {
		top.Buttons = []panel.Folding{
			folding(ui.Patterns, "Patterns", "", "browse"),
			folding(ui.Rule, "Rule: "+rule, rule, "choose-rule"),
			folding(ui.Board, "Board: "+board, strings.ToUpper(board[:1])+board[1:], "choose-board"),
			folding(ui.Info, "Info", "", "info"),
			folding(ui.Help, "", "", "help"),
		}
	}
	return top
}

// boardText gives a board's size, and how its edges join.
func boardText(status document.Status) string {
	topology := status.Rule.Board().Topology
	if topology == rules.Infinite && !status.Board.Open {
		return "unbounded"
	}
	side := func(cells int64) string {
		if cells == 0 {
			return "endless"
		}
		return words.Brief(big.NewInt(cells))
	}
	edges := [...]string{"open", "walled", "torus", "Klein bottle", "cross-surface", "sphere"}[topology]
	return side(status.Board.Width) + " × " + side(status.Board.Height) + ", " + edges
}

func (c controls) transport() panel.Transport {
	frame, playback := c.t.Frame(), c.t.Playback
	play := c.icon(ui.Play, "play")
	if playback.Running() {
		play.Icon = ui.Pause
	}
	speed := "As fast as it can"
	if !math.IsInf(playback.Speed(), 1) {
		speed = words.Rate(playback.Speed()) + " a second"
	}
	if playback.StepSize().BitLen() > 1 {
		speed += ", by " + words.Brief(playback.StepSize())
	}
	progress := ui.Share(frame.Generation, frame.First, frame.Last)
	if c.t.Busy() && !playback.Running() && frame.Goal.Cmp(frame.Last) > 0 { // a long jump is under way
		progress = ui.Share(frame.Generation, frame.First, frame.Goal)
	}
	return panel.Transport{
		Progress: progress,
		Scrub:    func(track image.Rectangle) { c.t.Mouse.Scrub(track, c.Panels.At()) },

		Reset: c.icon(ui.Reset, "reset"), Back: c.icon(ui.Back, "step-back"), Play: play, Step: c.icon(ui.Step, "step"),
		ZoomOut: c.icon(ui.ZoomOut, "zoom-out"), Fit: c.icon(ui.Fit, "fit"), ZoomIn: c.icon(ui.ZoomIn, "zoom-in"),

		Speed: c.labelled(speed, "set-speed"), SpeedShare: playback.SpeedShare(), SetSpeed: playback.SetSpeedShare,
		Generation: c.labelled(words.Brief(frame.Generation), "go-to-generation"),
		Population: c.labelled(words.Brief(frame.Population), "exact-numbers"),
	}
}

func (c controls) rail() []panel.Tool {
	tool := func(icon ui.Icon, id string, tool tab.Tool, priority int) panel.Tool {
		b := c.icon(icon, id)
		b.IsOn = c.t.Mouse.Tool() == tool
		b.Press = func() { c.t.Mouse.Keep(tool) }
		return panel.Tool{Button: b, Priority: priority}
	}
	tools := []panel.Tool{
		tool(ui.Pen, "pen-tool", tab.Pen, 9), tool(ui.Select, "select-tool", tab.Select, 8),
		tool(ui.Ruler, "line-tool", tab.Ruler, 2), tool(ui.Flood, "flood-tool", tab.Flood, 1),
		tool(ui.Pan, "pan-tool", tab.Hand, 4),
	}
	if c.t.Rule.States() > 2 {
		pen := panel.Tool{Button: c.icon(0, "choose-pen"), Parted: true, Priority: 10}
		state := uint8(c.t.Mouse.Pen())
		pen.Tip = "Drawing " + words.State(c.t.Rule, state)
		pen.Picture = func(p *ui.Painter, box image.Rectangle) { c.t.DrawState(p.Canvas.Part(box), state) }
		tools = append(tools, pen, tool(ui.Eyedropper, "eyedropper-tool", tab.Eyedropper, 3))
	}
	wipe := c.icon(ui.Bin, "clear-all")
	if c.t.Selection != nil {
		wipe = c.icon(ui.Bin, "clear")
	}
	return append(tools,
		panel.Tool{Button: c.icon(ui.Dice, "randomize"), Parted: true, Priority: 7},
		panel.Tool{Button: wipe, Priority: 6}, panel.Tool{Button: c.icon(ui.Undo, "undo"), Priority: 5})
}

// place says where the selection and the pointer are, and what state is under the pointer.
func (c controls) place() (lines []string) {
	if r := c.t.Selection; r != nil {
		size := words.Size(*r)
		if frame := c.t.Frame(); frame.Selection != nil && frame.Selected != nil {
			size += ", " + words.Cells(frame.Selected)
		}
		lines = []string{size, "from " + words.Point(r.X, r.Y)}
	}
	if !c.t.Mouse.IsOverCells {
		return lines
	}
	cell := c.t.Mouse.Cell()
	lines = append(lines, strings.Trim(words.Point(cell.X, cell.Y), "()"))
	if state, isKnown := c.t.StateAt(cell); isKnown && c.t.Rule.States() > 2 {
		lines = append(lines, words.State(c.t.Rule, state))
	}
	return lines
}

func (c controls) facts() panel.Facts {
	frame := c.t.Frame()
	facts := c.inspector.Facts()
	facts.Samples = c.t.Graph.Samples()
	if !c.t.Playback.Running() {
		facts.Mark = frame.Generation
	}
	rule := c.t.Rule.On(rules.Board{}).String()
	if name := words.RuleName(c.t.Rule); name != rule {
		rule = name + " (" + rule + ")"
	}
	size, rate := "none", "paused"
	if frame.Population.Sign() > 0 {
		size = words.Size(frame.Bounds)
	}
	if c.t.Playback.Running() {
		rate = fmt.Sprintf("%.0f a second", c.fps.rate)
	}
	facts.Figures = []panel.Figure{
		{Name: "Rule", Button: c.labelled(rule, "choose-rule")},
		{Name: "Size", Button: c.labelled(size, "exact-numbers")},
		{Name: "Zoom", Button: panel.Button{Label: zoomText(c.t.Viewport.Camera())}},
		{Name: "Engine", Button: c.labelled(frame.Engine.String(), "set-engine")},
		{Name: "Frames", Button: panel.Button{Label: rate}},
	}
	facts.Buttons = []panel.Button{c.labelled("Copy as RLE", "copy"), c.labelled("Export…", "export")}
	facts.Edit = c.labelled("Edit the text…", "set-caption")
	return facts
}

func zoomText(camera render.Camera) string {
	switch zoom := camera.Zoom(); {
	case zoom >= 0:
		return words.Counted(int64(math.Round(math.Exp2(zoom))), "pixel") + " a cell"
	case zoom > -20:
		return words.Rate(math.Exp2(-zoom)) + " cells a pixel"
	default:
		return fmt.Sprintf("2^%.0f cells a pixel", -zoom)
	}
}
