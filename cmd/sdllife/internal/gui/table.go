package gui

import (
	"strconv"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/dialog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/soup"
)

type none = workspace.None

// table is where the keys, the menu, the palette, the buttons, the help and the manual's list of keys all come from.
func table() []group {
	return []group{
		{name: "Time", rows: timeRows()},
		{name: "View", rows: viewRows()},
		{name: "Draw", rows: drawRows()},
		{name: "Selection", rows: selectionRows(), leadsMenu: true},
		{name: "Arrange", rows: arrangeRows(), leadsMenu: true},
		{name: "Build", rows: buildingRows()},
		{name: "Pattern", rows: patternRows()},
		{name: "Window", rows: windowRows()},
	}
}

// line makes a row whose commands' keys say how to give them.
func line(help string, commands ...command) row { return row{help, "", commands} }

// gesture makes a row that spells out how its commands are given.
func gesture(help, input string, commands ...command) row { return row{help, input, commands} }

func timeRows() []row {
	stepOn := func(t *tab.Tab) { t.Playback.Step(t.Playback.StepSize()) }
	stepBack := func(t *tab.Tab) { t.Playback.StepBack(t.Playback.StepSize()) }
	return []row{
		line("Run or pause", onTab("play", "Run or pause", "Enter", func(t *tab.Tab) { t.Playback.Toggle() })),
		line("Pause, or one generation on", onTab("step", "Step", "Space", oneGenerationOn).repeating()),
		line("One generation back", onTab("step-back", "Step back", "B Backspace", oneGenerationBack).repeating()),
		line("One step on, back",
			onTab("long-step", "Step by the step size", "Tab", stepOn).repeating(),
			onTab("long-step-back", "Step back by the step size", "Shift+Tab", stepBack).repeating()),
		line("Choose the step size", withPanels("set-step-size", "Choose the step size", "N", dialog.StepSize)),
		gesture("Faster, slower; set the speed", "+  -  V",
			bind("faster", "Faster", "+ =", changeSpeed((*tab.Playback).Faster)).repeating(),
			bind("slower", "Slower", "- _", changeSpeed((*tab.Playback).Slower)).repeating(),
			withPanels("set-speed", "Set the speed", "V", dialog.Speed)),
		line("Reset to the start", bind("reset", "Reset", "R", reset)),
		line("Go to a generation", withPanels("go-to-generation", "Go to generation", "G", dialog.Generation)),
		line("Pause when it settles", withPanels("pause-when-settled", "Pause when settled", "W", toggleSettling).
			switching(func(e *Explorer) bool { return e.front().Playback.PausesWhenSettled() })),
		line("Graph population; frame times",
			toggling("graph", "Population graph", "P", func(e *Explorer) *bool { return &e.showsGraph }),
			toggling("frame-times", "Graph of frame times", "Shift+P",
				func(e *Explorer) *bool { return &e.showsFrameTimes })),
	}
}

// directions are those of the arrow keys.
var directions = []struct {
	name, key string
	dx, dy    int
}{{"left", "Left", -1, 0}, {"right", "Right", 1, 0}, {"up", "Up", 0, -1}, {"down", "Down", 0, 1}}

func viewRows() []row {
	var pans []command
	for _, d := range directions {
		scroll := func(t *tab.Tab) { t.Viewport.Scroll(d.dx, d.dy) }
		pans = append(pans, onTab("pan-"+d.name, "Pan "+d.name, d.key, scroll).repeating())
	}
	return []row{
		gesture("Zoom out, in", "Wheel  [  ]",
			withPanels("zoom-out", "Zoom out", "[", zoom(-1)).repeating(),
			withPanels("zoom-in", "Zoom in", "]", zoom(1)).repeating()),
		gesture("Pan", "Right drag  Arrows", pans...),
		line("Fit the pattern, or the board", onTab("fit", "Fit", "F", func(t *tab.Tab) { t.Viewport.Fit(t.Frame()) })),
		line("Follow the action", withPanels("follow", "Follow the action", "Shift+F", toggleFollowing).
			switching(func(e *Explorer) bool { return e.front().Viewport.Following() })),
		line("Next theme", bind("next-theme", "Next theme", "T", nextTheme)),
		line("Grid lines; icons",
			bind("grid-lines", "Grid lines", "L", toggleGridLines).
				switching(func(e *Explorer) bool { return e.front().Style().GridLines }),
			bind("icons", "Icons", "Shift+I", toggleIcons).switching(func(e *Explorer) bool { return e.Icons })),
		line("Full screen", bind("full-screen", "Full screen", "F11", toggleFullscreen).
			switching(func(e *Explorer) bool { return e.Fullscreen })),
	}
}

func drawRows() []row {
	pens := []command{withPanels("choose-pen", "Choose the state to draw", "0", dialog.Pen)}
	for state := 1; state <= 9; state++ {
		digit := strconv.Itoa(state)
		pens = append(pens, onTab("pen-"+digit, "Draw state "+digit, digit, func(t *tab.Tab) { t.Mouse.SetPen(state) }))
	}
	stop := (*tab.Playback).Stop
	return []row{
		line("Undo", interrupting(workspace.Undo, stop, "Undo", "Ctrl+Z")),
		line("Redo", interrupting(workspace.Redo, stop, "Redo", "Ctrl+Shift+Z Ctrl+Y")),
		gesture("Draw, or erase", "Left drag"),
		gesture("A straight line", "Ctrl+drag  D", takingUp(tab.Ruler, "line-tool", "Draw a straight line", "D")),
		line("Flood fill", takingUp(tab.Flood, "flood-tool", "Flood fill", "K")),
		gesture("The state to draw; list all", "1–9  0", pens...),
	}
}

func takingUp(tool tab.Tool, id, name, keys string) command {
	return onTab(id, name, keys, func(t *tab.Tab) { t.Mouse.TakeUp(tool) }).betweenDrags()
}

func selectionRows() []row {
	place := func(t *tab.Tab) { tab.Do(t, workspace.PlacePaste, t.Mouse.Cell()) }
	shrink := func(t *tab.Tab) { tab.Ask(t, workspace.Shrink, none{}, t.Viewport.FitCells) }
	pause := (*tab.Playback).Pause
	fill := func(e *Explorer) { e.soups.Fill(e.front(), soup.Group{}) }
	askSymmetry := func(e *Explorer) { e.soups.AskSymmetry(e.Panels, e.front()) }
	return []row{
		gesture("Select an area", "Shift+drag  E", takingUp(tab.Select, "select-tool", "Select an area", "E")),
		line("Select all", editing(workspace.SelectAll, none{}, "Select all", "Ctrl+A")),
		line("Shrink it to its cells, and fit it", onTab("shrink", "Shrink the selection", "S", shrink)),
		line("Copy, cut, as RLE", copying(workspace.Copy, "Copy", "Ctrl+C"), copying(workspace.Cut, "Cut", "Ctrl+X")),
		line("Paste", withPanels("paste", "Paste", "Ctrl+V", dialog.Paste).betweenDrags()),
		gesture("Place the paste", "Click  Ctrl+Enter", onTab("place-paste", "Place the paste", "Ctrl+Enter", place)),
		line("Paste by or, copy or xor", withPanels("next-paste-mode", "Next paste mode", "M", nextPasteMode)),
		line("Clear inside, outside",
			editing(workspace.Clear, none{}, "Clear", "Delete"),
			editing(workspace.ClearOutside, none{}, "Clear outside the selection", "Shift+Delete")),
		line("Advance only the selection",
			interrupting(workspace.AdvanceInside, pause, "Advance the selection", "Ctrl+Space")),
		line("Advance only the rest",
			interrupting(workspace.AdvanceOutside, pause, "Advance outside the selection", "Shift+Space")),
		line("Fill at random", bind("randomize", "Fill at random", "Ctrl+5", fill)),
		line("Fill with a symmetry", bind("randomize-symmetric", "Fill with a symmetry", "Ctrl+6", askSymmetry)),
	}
}

func arrangeRows() []row {
	var near, far []command
	for _, d := range directions {
		nudge := func(cells int, suffix, modifiers string) command {
			by := edit.At(int64(cells*d.dx), int64(cells*d.dy))
			return editing(workspace.MoveBy, by, "Nudge "+d.name+suffix, modifiers+d.key).repeating()
		}
		near = append(near, nudge(1, "", "Alt+").as("nudge-"+d.name))
		far = append(far, nudge(10, " by ten", "Alt+Shift+").as("nudge-far-"+d.name))
	}
	return []row{
		gesture("Move the selection", "Drag it"),
		line("Rotate it, or the paste",
			turning(grid.Rotate270, "rotate-left", "Rotate left", "<"),
			turning(grid.Rotate90, "rotate-right", "Rotate right", ">")),
		line("Half turn", turning(grid.Rotate180, "half-turn", "Rotate by half a turn", "^")),
		line("Flip across, down",
			turning(grid.FlipX, "flip-across", "Flip across", "X"),
			turning(grid.FlipY, "flip-down", "Flip down", "Y")),
		line("Flip in a diagonal",
			turning(grid.Swap, "flip-falling", "Flip in the falling diagonal", `\`),
			turning(grid.SwapFlip, "flip-rising", "Flip in the rising diagonal", "/")),
		gesture("Nudge by a cell", "Alt+arrows", near...),
		gesture("Nudge by ten", "Alt+Shift+arrows", far...),
		gesture("A paste's phase on, back", "Space  Backspace"),
	}
}

func patternRows() []row {
	save := func(e *Explorer) { dialog.Save(e.Panels, e.front(), e.recovery) }
	saveAs := func(e *Explorer) { dialog.SaveAs(e.Panels, e.front(), e.recovery) }
	export := func(e *Explorer) { e.exports.Ask(e.front()) }
	info := func(e *Explorer) { dialog.ToggleInfo(e.Panels, e.front(), e.runner) }
	return []row{
		line("Browse library and files", bind("browse", "Open", "Ctrl+O", func(e *Explorer) { e.Browser.Toggle() })),
		line("Open the clipboard",
			withPanels("open-clipboard", "Open the clipboard", "Ctrl+Shift+O", dialog.OpenClipboard)),
		line("New pattern", opening(workspace.OpenEmpty, workspace.Instead, "New", "Ctrl+N")),
		line("Save; save as", bind("save", "Save", "Ctrl+S", save), bind("save-as", "Save as", "Ctrl+Shift+S", saveAs)),
		line("Export a picture, GIF or video", bind("export", "Export a picture, GIF or video", "Ctrl+E", export)),
		line("Save a screenshot", bind("screenshot", "Screenshot", "F12", screenshot)),
		line("Change the rule", withPanels("choose-rule", "Change the rule", "U", dialog.Rule)),
		line("Change the board", withPanels("choose-board", "Change the board", "Shift+U", dialog.Board).
			foundBy("wrap torus edges size width height topology bounded walls klein sphere")),
		line("Info, and identify", bind("info", "Info, and identify", "I", info)),
		line("Edit the name and comments",
			withPanels("set-caption", "Edit the name, author and comments", "F2", dialog.Caption)),
	}
}

func windowRows() []row {
	ghost := func(e *Explorer) { dialog.ToggleGhost(e.Panels, e.tabs) }
	return []row{
		line("New tab; close it",
			opening(workspace.OpenEmpty, workspace.AtEnd, "New tab", "Ctrl+T").as("new-tab"),
			opening(workspace.Close, none{}, "Close the tab", "Ctrl+W")),
		gesture("Next tab; with Shift, previous", "Ctrl+Tab",
			bind("next-tab", "Next tab", "Ctrl+Tab", switchTab(1)),
			bind("previous-tab", "Previous tab", "Ctrl+Shift+Tab", switchTab(-1))),
		line("Another tab as a ghost", bind("ghost", "Show another tab as a ghost", "Shift+G", ghost).
			switching(func(e *Explorer) bool { return e.tabs.Ghost != nil })),
		gesture("Menu of all commands", "Right click  F10", bind("menu", "Menu", "F10", toggleMenu)),
		line("Find a command by name", bind("palette", "Find a command", "Ctrl+P", showPalette)),
		line("Help", bind("help", "Help", "H ? F1", toggleHelp)),
		line("Close, or drop selection", bind("cancel", "Cancel", "Esc", escape)),
		line("Quit", bind("quit", "Quit", "Ctrl+Q", (*Explorer).quit)),
	}
}
