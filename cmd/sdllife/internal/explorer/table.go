package explorer

import (
	"math/big"
	"strconv"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/tab"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/soup"
)

// table is where key handling, the menu, the palette, the bar's buttons, the help and the manual's list of keys all come from.
func table() []group {
	return []group{
		{name: "Time", rows: timeRows()},
		{name: "View", rows: viewRows()},
		{name: "Draw", rows: drawRows()},
		{name: "Selection", rows: selectionRows(), leadsMenu: true},
		{name: "Arrange", rows: arrangeRows(), leadsMenu: true},
		{name: "Pattern", rows: patternRows()},
		{name: "Window", rows: windowRows()},
	}
}

// editing makes a command of an editor's method. It does nothing during a drag, which may be an edit itself.
func editing(method func(*tab.Editor)) func(*Explorer) {
	return func(e *Explorer) {
		if !e.tab.Mouse.Dragging() {
			method(e.tab.Editor)
		}
	}
}

func takingUp(tool tab.Tool) func(*Explorer) {
	return func(e *Explorer) {
		if !e.tab.Mouse.Dragging() {
			e.tab.Mouse.TakeUp(tool)
		}
	}
}

func selectionRows() []row {
	return []row{
		{"Select an area", "Shift+drag  E", []command{bind("Select an area", "E", takingUp(tab.Select))}},
		{"Select all", "", []command{bind("Select all", "Ctrl+A", editing((*tab.Editor).SelectAll))}},
		{"Shrink it to its cells, and fit it", "", []command{bind("Shrink the selection", "S", (*Explorer).shrink)}},
		{"Copy, cut, as RLE", "", []command{
			bind("Copy", "Ctrl+C", func(e *Explorer) { e.tab.Editor.Copy(e.setClipboard) }),
			bind("Cut", "Ctrl+X", func(e *Explorer) { e.tab.Editor.Cut(e.setClipboard) }),
		}},
		{"Paste", "", []command{bind("Paste", "Ctrl+V", (*Explorer).paste)}},
		{"Place the paste", "Click  Ctrl+Enter", []command{bind("Place the paste", "Ctrl+Enter", (*Explorer).placePaste)}},
		{"Paste by or, copy or xor", "", []command{bind("Next paste mode", "M", (*Explorer).nextPasteMode)}},
		{"Clear inside, outside", "", []command{
			bind("Clear", "Delete", editing((*tab.Editor).Clear)),
			bind("Clear outside the selection", "Shift+Delete", editing((*tab.Editor).ClearOutside)),
		}},
		{"Advance only the selection", "", []command{bind("Advance the selection", "Ctrl+Space", editing((*tab.Editor).AdvanceInside)).repeating()}},
		{"Advance only the rest", "", []command{bind("Advance outside the selection", "Shift+Space", editing((*tab.Editor).AdvanceOutside)).repeating()}},
		{"Fill at random", "", []command{bind("Fill at random", "Ctrl+5", func(e *Explorer) { e.fillAtRandom(soup.Group{}) })}},
		{"Fill with a symmetry", "", []command{bind("Fill with a symmetry", "Ctrl+6", (*Explorer).askSymmetry)}},
	}
}

func arrangeRows() []row {
	turning := func(name, keys string, turn grid.Turn) command {
		return bind(name, keys, func(e *Explorer) { e.turn(turn) })
	}
	nudging := func(suffix, modifiers string, cells int64) (commands []command) {
		for _, way := range []struct {
			name, key string
			by        edit.Point
		}{{"left", "Left", edit.At(-cells, 0)}, {"right", "Right", edit.At(cells, 0)}, {"up", "Up", edit.At(0, -cells)}, {"down", "Down", edit.At(0, cells)}} {
			nudge := editing(func(editor *tab.Editor) { editor.Nudge(way.by) })
			commands = append(commands, bind("Nudge "+way.name+suffix, modifiers+way.key, nudge).repeating())
		}
		return commands
	}
	return []row{
		{"Move the selection", "Drag it", nil},
		{"Rotate it, or the paste", "", []command{turning("Rotate left", "<", grid.Rotate270), turning("Rotate right", ">", grid.Rotate90)}},
		{"Half turn", "", []command{turning("Rotate by half a turn", "^", grid.Rotate180)}},
		{"Flip across, down", "", []command{turning("Flip across", "X", grid.FlipX), turning("Flip down", "Y", grid.FlipY)}},
		{"Flip in a diagonal", "", []command{turning("Flip in the falling diagonal", `\`, grid.Swap), turning("Flip in the rising diagonal", "/", grid.SwapFlip)}},
		{"Nudge by a cell", "Alt+arrows", nudging("", "Alt+", 1)},
		{"Nudge by ten", "Alt+Shift+arrows", nudging(" by ten", "Alt+Shift+", 10)},
		{"A paste's phase on, back", "Space  Backspace", nil},
	}
}

func drawRows() []row {
	pens := []command{bind("Choose the state to draw", "0", (*Explorer).askPen)}
	for state := 1; state <= 9; state++ {
		digit := strconv.Itoa(state)
		pens = append(pens, bind("Draw state "+digit, digit, func(e *Explorer) { e.tab.Editor.SetPen(state) }))
	}
	return []row{
		{"Undo", "", []command{bind("Undo", "Ctrl+Z", editing((*tab.Editor).Undo)).repeating()}},
		{"Redo", "", []command{bind("Redo", "Ctrl+Shift+Z Ctrl+Y", editing((*tab.Editor).Redo)).repeating()}},
		{"Draw, or erase", "Left drag", nil},
		{"A straight line", "Ctrl+drag  D", []command{bind("Draw a straight line", "D", takingUp(tab.Ruler))}},
		{"Flood fill", "", []command{bind("Flood fill", "K", takingUp(tab.Flood))}},
		{"The state to draw; list all", "1–9  0", pens},
	}
}

func timeRows() []row {
	one := big.NewInt(1)
	return []row{
		{"Run or pause", "", []command{bind("Run or pause", "Enter", func(e *Explorer) { e.tab.Playback.Toggle() })}},
		{"Pause, or one generation on", "", []command{bind("Step", "Space", func(e *Explorer) { e.step(one) }).repeating()}},
		{"One generation back", "", []command{bind("Step back", "B Backspace", func(e *Explorer) { e.stepBack(one) }).repeating()}},
		{"One step on, back", "", []command{
			bind("Step by the step size", "Tab", func(e *Explorer) { e.tab.Playback.Step(e.tab.Playback.StepSize()) }).repeating(),
			bind("Step back by the step size", "Shift+Tab", func(e *Explorer) { e.tab.Playback.StepBack(e.tab.Playback.StepSize()) }).repeating(),
		}},
		{"Choose the step size", "", []command{bind("Choose the step size", "N", (*Explorer).askStepSize)}},
		{"Faster, slower; set the speed", "+  -  V", []command{
			bind("Faster", "+ =", (*Explorer).faster).repeating(),
			bind("Slower", "- _", (*Explorer).slower).repeating(),
			bind("Set the speed", "V", (*Explorer).askSpeed),
		}},
		{"Reset to the start", "", []command{bind("Reset", "R", (*Explorer).reset)}},
		{"Go to a generation", "", []command{bind("Go to generation", "G", (*Explorer).askGeneration)}},
		{"Pause when it settles", "", []command{
			bind("Pause when settled", "W", (*Explorer).toggleSettling).switching(func(e *Explorer) bool { return e.tab.Playback.PausesWhenSettled() }),
		}},
		{"Graph population; frame times", "", []command{
			bind("Population graph", "P", (*Explorer).toggleGraph).switching(func(e *Explorer) bool { return e.graphShown }),
			bind("Graph of frame times", "Shift+P", func(e *Explorer) { e.frameTimesShown = !e.frameTimesShown }).switching(func(e *Explorer) bool { return e.frameTimesShown }),
		}},
	}
}

func viewRows() []row {
	panning := func(name, key string, dx, dy int) command {
		return bind(name, key, func(e *Explorer) { e.tab.Viewport.Scroll(dx, dy) }).repeating()
	}
	return []row{
		{"Zoom out, in", "Wheel  [  ]", []command{
			bind("Zoom out", "[", func(e *Explorer) { e.zoom(-1) }).repeating(),
			bind("Zoom in", "]", func(e *Explorer) { e.zoom(1) }).repeating(),
		}},
		{"Pan", "Right drag  Arrows", []command{
			panning("Pan left", "Left", -1, 0), panning("Pan right", "Right", 1, 0), panning("Pan up", "Up", 0, -1), panning("Pan down", "Down", 0, 1),
		}},
		{"Fit the pattern, or the board", "", []command{bind("Fit", "F", func(e *Explorer) { e.tab.Viewport.Fit(e.tab.Frame()) })}},
		{"Follow the action", "", []command{
			bind("Follow the action", "Shift+F", (*Explorer).toggleFollowing).switching(func(e *Explorer) bool { return e.tab.Viewport.Following() }),
		}},
		{"Next theme", "", []command{bind("Next theme", "T", (*Explorer).nextTheme)}},
		{"Grid lines; icons", "", []command{
			bind("Grid lines", "L", (*Explorer).toggleGridLines).switching(func(e *Explorer) bool { return e.tab.Style().GridLines }),
			bind("Icons", "Shift+I", (*Explorer).toggleIcons).switching(func(e *Explorer) bool { return e.icons }),
		}},
		{"Full screen", "", []command{bind("Full screen", "F11", (*Explorer).toggleFullscreen).switching(func(e *Explorer) bool { return e.fullscreen })}},
	}
}

func patternRows() []row {
	return []row{
		{"Browse library and files", "", []command{bind("Open", "Ctrl+O", (*Explorer).toggleBrowser)}},
		{"Open the clipboard", "", []command{bind("Open the clipboard", "Ctrl+Shift+O", (*Explorer).openClipboard)}},
		{"New pattern", "", []command{bind("New", "Ctrl+N", func(e *Explorer) { e.withEmpty(e.replace) })}},
		{"Save; save as", "", []command{
			bind("Save", "Ctrl+S", (*Explorer).save),
			bind("Save as", "Ctrl+Shift+S", (*Explorer).askPath),
		}},
		{"Export a picture, GIF or video", "", []command{bind("Export a picture, GIF or video", "Ctrl+E", (*Explorer).askExport)}},
		{"Save a screenshot", "", []command{bind("Screenshot", "F12", (*Explorer).screenshot)}},
		{"Change the rule", "", []command{bind("Change the rule", "U", (*Explorer).askRule)}},
		{"Info, and identify", "", []command{bind("Info, and identify", "I", (*Explorer).toggleInfo)}},
		{"Edit the name and comments", "", []command{bind("Edit the name, author and comments", "F2", (*Explorer).askCaption)}},
	}
}

func windowRows() []row {
	return []row{
		{"New tab; close it", "", []command{
			bind("New tab", "Ctrl+T", func(e *Explorer) { e.withEmpty(e.addTab) }),
			bind("Close the tab", "Ctrl+W", func(e *Explorer) { e.closeTab(e.tab) }),
		}},
		{"Next tab; with Shift, previous", "Ctrl+Tab", []command{
			bind("Next tab", "Ctrl+Tab", func(e *Explorer) { e.switchTab(1) }),
			bind("Previous tab", "Ctrl+Shift+Tab", func(e *Explorer) { e.switchTab(-1) }),
		}},
		{"Another tab as a ghost", "", []command{
			bind("Show another tab as a ghost", "Shift+G", (*Explorer).toggleGhost).switching(func(e *Explorer) bool { return e.ghost != nil }),
		}},
		{"Menu of all commands", "Right click  F10", []command{bind("Menu", "F10", (*Explorer).toggleMenu)}},
		{"Find a command by name", "", []command{bind("Find a command", "Ctrl+P", (*Explorer).showPalette)}},
		{"Help", "", []command{bind("Help", "H ? F1", (*Explorer).toggleHelp)}},
		{"Close, or drop selection", "", []command{bind("Cancel", "Esc", (*Explorer).escape)}},
		{"Quit", "", []command{bind("Quit", "Ctrl+Q", (*Explorer).quit)}},
	}
}
