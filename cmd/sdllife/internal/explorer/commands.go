package explorer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A command is something that the user can ask for.
type command struct {
	name    string
	keys    []string
	run     func(*Explorer)
	repeats bool // while its key is held
}

// A row is one line of the help, and the commands that it describes.
type row struct {
	group, help string
	input       string // how the keys and gestures are shown, if not by listing the keys
	commands    []command
}

// bind makes a command. Its keys are separated by spaces.
func bind(name, keys string, run func(*Explorer)) command {
	return command{name: name, keys: strings.Fields(keys), run: run}
}

// bindRepeating is bind for a command that is given again and again while its key is held.
func bindRepeating(name, keys string, run func(*Explorer)) command {
	c := bind(name, keys, run)
	c.repeats = true
	return c
}

// table is where key handling, the bar's buttons, the help and the manual's list of keys all come from.
func table() []row { return slices.Concat(timeRows(), viewRows(), editRows(), patternRows()) }

func timeRows() []row {
	return []row{
		{"Time", "Run or pause", "", []command{bind("Run or pause", "Enter", func(e *Explorer) { e.tab.Playback.Toggle() })}},
		{"Time", "Pause, or step once", "", []command{bindRepeating("Step", "Space", func(e *Explorer) { e.tab.Playback.Step() })}},
		{"Time", "One generation back", "", []command{bindRepeating("Step back", "Backspace B", func(e *Explorer) { e.tab.Playback.StepBack() })}},
		{"Time", "Faster, slower", "+  -", []command{
			bindRepeating("Faster", "+ =", (*Explorer).faster),
			bindRepeating("Slower", "- _", (*Explorer).slower),
		}},
		{"Time", "Reset to the start", "", []command{bind("Reset", "R", func(e *Explorer) { e.tab.Playback.Reset() })}},
		{"Time", "Go to a generation", "", []command{bind("Go to generation", "G", (*Explorer).askGeneration)}},
		{"Time", "Population graph", "", []command{bind("Population graph", "P", (*Explorer).toggleGraph)}},
	}
}

func viewRows() []row {
	return []row{
		{"View", "Zoom out, in", "Wheel  [  ]", []command{
			bindRepeating("Zoom out", "[", func(e *Explorer) { e.zoom(-1) }),
			bindRepeating("Zoom in", "]", func(e *Explorer) { e.zoom(1) }),
		}},
		{"View", "Pan", "Right drag  Arrows", []command{
			bindRepeating("Pan left", "Left", func(e *Explorer) { e.tab.Viewport.Scroll(-1, 0) }),
			bindRepeating("Pan right", "Right", func(e *Explorer) { e.tab.Viewport.Scroll(1, 0) }),
			bindRepeating("Pan up", "Up", func(e *Explorer) { e.tab.Viewport.Scroll(0, -1) }),
			bindRepeating("Pan down", "Down", func(e *Explorer) { e.tab.Viewport.Scroll(0, 1) }),
		}},
		{"View", "Fit the pattern", "", []command{bind("Fit", "F", func(e *Explorer) { e.tab.Viewport.Fit(e.tab.Frame()) })}},
		{"View", "Keep following it", "", []command{bind("Follow", "Shift+F", (*Explorer).toggleFollowing)}},
		{"View", "Next theme", "", []command{bind("Next theme", "T", (*Explorer).nextTheme)}},
		{"View", "Grid lines; icons", "", []command{
			bind("Grid lines", "L", (*Explorer).toggleGridLines),
			bind("Icons", "Shift+I", (*Explorer).toggleIcons),
		}},
		{"View", "Full screen", "", []command{bind("Full screen", "F11", (*Explorer).toggleFullscreen)}},
		{"View", "Save a screenshot", "", []command{bind("Screenshot", "F12", (*Explorer).screenshot)}},
		{"View", "Help", "", []command{bind("Help", "H ? F1", (*Explorer).toggleHelp)}},
		{"View", "Close, or drop selection", "", []command{bind("Cancel", "Esc", (*Explorer).escape)}},
	}
}

func editRows() []row {
	var pens []command
	for state := 1; state <= 9; state++ {
		digit := strconv.Itoa(state)
		pens = append(pens, bind("Draw state "+digit, digit, func(e *Explorer) { e.tab.Editor.SetPen(state) }))
	}
	return []row{
		{"Edit", "Draw, or erase", "Left drag", nil},
		{"Edit", "The state to draw; list all", "1–9  0", append(pens, bind("Choose the state to draw", "0", (*Explorer).askPen))},
		{"Edit", "Select; select all", "Shift+drag  Ctrl+A", []command{bind("Select all", "Ctrl+A", func(e *Explorer) { e.tab.Editor.SelectAll() })}},
		{"Edit", "Move it", "Drag the selection", nil},
		{"Edit", "Copy, cut, as RLE", "", []command{
			bind("Copy", "Ctrl+C", func(e *Explorer) { e.tab.Editor.Copy(e.setClipboard) }),
			bind("Cut", "Ctrl+X", func(e *Explorer) { e.tab.Editor.Cut(e.setClipboard) }),
		}},
		{"Edit", "Paste; click to place", "", []command{bind("Paste", "Ctrl+V", (*Explorer).paste)}},
		{"Edit", "Clear the selection", "", []command{bind("Clear", "Delete", func(e *Explorer) { e.tab.Editor.Clear() })}},
		{"Edit", "Rotate left, right", "", []command{
			bind("Rotate left", "<", func(e *Explorer) { e.turn(grid.Rotate270) }),
			bind("Rotate right", ">", func(e *Explorer) { e.turn(grid.Rotate90) }),
		}},
		{"Edit", "Flip across, down", "", []command{
			bind("Flip across", "X", func(e *Explorer) { e.turn(grid.FlipX) }),
			bind("Flip down", "Y", func(e *Explorer) { e.turn(grid.FlipY) }),
		}},
		{"Edit", "Fill at random", "", []command{bind("Fill at random", "Ctrl+5", (*Explorer).fillAtRandom)}},
		{"Edit", "Undo", "", []command{bindRepeating("Undo", "Ctrl+Z", (*Explorer).undo)}},
		{"Edit", "Redo", "Ctrl+Shift+Z", []command{bindRepeating("Redo", "Ctrl+Shift+Z Ctrl+Y", (*Explorer).redo)}},
	}
}

func patternRows() []row {
	return []row{
		{"Pattern", "Browse library and files", "", []command{bind("Open", "Ctrl+O", (*Explorer).toggleBrowser)}},
		{"Pattern", "Save; with Shift, save as", "Ctrl+S", []command{
			bind("Save", "Ctrl+S", (*Explorer).save),
			bind("Save as", "Ctrl+Shift+S", (*Explorer).askPath),
		}},
		{"Pattern", "New pattern", "", []command{bind("New", "Ctrl+N", (*Explorer).openEmpty)}},
		{"Pattern", "Change the rule", "", []command{bind("Change the rule", "U", (*Explorer).askRule)}},
		{"Pattern", "Info, and identify", "", []command{bind("Info", "I", (*Explorer).toggleInfo)}},
		{"Pattern", "Quit", "", []command{bind("Quit", "Ctrl+Q", func(e *Explorer) { e.quit = true })}},
	}
}

func commands() (all []command) {
	for _, r := range table() {
		all = append(all, r.commands...)
	}
	return all
}

// Help lists everything that the keys and the mouse do.
func Help() (rows []panel.HelpRow) {
	for _, r := range table() {
		var keys []string
		for _, c := range r.commands {
			keys = append(keys, c.keys...)
		}
		rows = append(rows, panel.HelpRow{Group: r.group, Input: cmp.Or(r.input, strings.Join(keys, "  ")), Text: r.help})
	}
	return rows
}

// barCommands names the commands that have a button.
var barCommands = []struct {
	icon ui.Icon
	name string
}{
	{ui.Back, "Step back"}, {ui.Play, "Run or pause"}, {ui.Step, "Step"},
	{ui.Slower, "Slower"}, {ui.Faster, "Faster"},
	{ui.Fit, "Fit"}, {ui.Open, "Open"}, {ui.Help, "Help"},
}

func (e *Explorer) buttons() (buttons []panel.Button) {
	all := commands()
	for _, entry := range barCommands {
		c := all[slices.IndexFunc(all, func(c command) bool { return c.name == entry.name })]
		shortestKey := slices.MinFunc(c.keys, func(a, b string) int { return len(a) - len(b) })
		buttons = append(buttons, panel.Button{Icon: entry.icon, Tip: c.name + "  (" + shortestKey + ")", Press: func() { c.run(e) }})
	}
	return buttons
}
