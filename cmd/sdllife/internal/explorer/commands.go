package explorer

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Command is one row of the table from which key handling, the bar's buttons,
// the help overlay and the manual's key list all come.
type Command struct {
	Group, Name string
	Keys        []string
	Label       string // how the keys are shown, if not by listing them; or a mouse gesture
	Help        string
	action      func(e *Explorer, key int) // given the index of the key
}

// Input returns the keys or the gesture, as people are to read it.
func (c Command) Input() string {
	if c.Label != "" {
		return c.Label
	}
	return strings.Join(c.Keys, "  ")
}

func keys(names ...string) []string { return names }

func plain(action func(*Explorer)) func(*Explorer, int) {
	return func(e *Explorer, _ int) { action(e) }
}

// Commands lists everything that the keys and the mouse do.
func Commands() []Command {
	return []Command{
		{"Time", "run", keys("Enter"), "", "Run or pause", plain((*Explorer).toggleRunning)},
		{"Time", "step", keys("Space"), "", "Pause, or step once", func(e *Explorer, _ int) { e.step(1) }},
		{"Time", "back", keys("Backspace", "B"), "", "One generation back", func(e *Explorer, _ int) { e.step(-1) }},
		{"Time", "speed", keys("+", "-", "=", "_"), "+  -", "Faster, slower", func(e *Explorer, key int) { e.changeSpeed(key%2 == 0) }},
		{"Time", "reset", keys("R"), "", "Reset to the start", plain((*Explorer).reset)},
		{"Time", "go", keys("G"), "", "Go to a generation", plain((*Explorer).askGeneration)},
		{"Time", "graph", keys("P"), "", "Population graph", func(e *Explorer, _ int) { e.graph.shown = !e.graph.shown }},

		{"View", "zoom", keys("[", "]"), "Wheel  [  ]", "Zoom out, in", func(e *Explorer, key int) { e.zoom(2*key-1, middle(e.stage())) }},
		{"View", "pan", keys("Left", "Right", "Up", "Down"), "Right drag  Arrows", "Pan", (*Explorer).nudge},
		{"View", "fit", keys("F"), "", "Fit the pattern", plain((*Explorer).fit)},
		{"View", "follow", keys("Shift+F"), "", "Keep following it", plain((*Explorer).toggleFollowing)},
		{"View", "theme", keys("T"), "", "Next theme", plain((*Explorer).nextTheme)},
		{"View", "grid", keys("L"), "", "Grid lines", plain((*Explorer).toggleGridLines)},
		{"View", "fullscreen", keys("F11"), "", "Full screen", plain((*Explorer).toggleFullscreen)},
		{"View", "screenshot", keys("F12"), "", "Save a screenshot", plain((*Explorer).screenshot)},
		{"View", "help", keys("H", "?", "F1"), "", "Help", func(e *Explorer, _ int) { e.show(&help{}) }},
		{"View", "escape", keys("Esc"), "", "Close, or drop selection", plain((*Explorer).escape)},

		{"Edit", "draw", nil, "Left drag", "Draw, or erase", nil},
		{"Edit", "pen", keys("1", "2", "3", "4", "5", "6", "7", "8", "9"), "1–9", "The state to draw", func(e *Explorer, key int) { e.choosePen(key + 1) }},
		{"Edit", "select", keys("Ctrl+A"), "Shift+drag  Ctrl+A", "Select; select all", plain((*Explorer).selectAll)},
		{"Edit", "move", nil, "Drag the selection", "Move it", nil},
		{"Edit", "copy", keys("Ctrl+C", "Ctrl+X"), "", "Copy, cut, as RLE", func(e *Explorer, key int) { e.copySelection(key == 1) }},
		{"Edit", "paste", keys("Ctrl+V"), "", "Paste; click to place", plain((*Explorer).paste)},
		{"Edit", "clear", keys("Delete"), "", "Clear the selection", plain((*Explorer).clearSelection)},
		{"Edit", "rotate", keys("<", ">"), "", "Rotate left, right", func(e *Explorer, key int) { e.turn([]grid.Turn{grid.Rotate270, grid.Rotate90}[key]) }},
		{"Edit", "flip", keys("X", "Y"), "", "Flip across, down", func(e *Explorer, key int) { e.turn([]grid.Turn{grid.FlipX, grid.FlipY}[key]) }},
		{"Edit", "random", keys("Ctrl+5"), "", "Fill at random", plain((*Explorer).fillAtRandom)},
		{"Edit", "undo", keys("Ctrl+Z"), "", "Undo", func(e *Explorer, _ int) { e.undo(false) }},
		{"Edit", "redo", keys("Ctrl+Shift+Z", "Ctrl+Y"), "Ctrl+Shift+Z", "Redo", func(e *Explorer, _ int) { e.undo(true) }},

		{"Pattern", "open", keys("Ctrl+O"), "", "Browse library and files", plain((*Explorer).browse)},
		{"Pattern", "save", keys("Ctrl+S", "Ctrl+Shift+S"), "Ctrl+S", "Save; with Shift, save as", func(e *Explorer, key int) { e.save(key == 1) }},
		{"Pattern", "new", keys("Ctrl+N"), "", "New pattern", plain((*Explorer).startAfresh)},
		{"Pattern", "rule", keys("U"), "", "Change the rule", plain((*Explorer).askRule)},
		{"Pattern", "info", keys("I"), "", "Info, and identify", plain((*Explorer).showInfo)},
		{"Pattern", "quit", keys("Ctrl+Q"), "", "Quit", func(e *Explorer, _ int) { e.quit = true }},
	}
}

// keyName spells a key as the table does.
func keyName(name string, held input.Modifiers) string {
	if held&input.Ctrl == 0 {
		return name
	} else if held&input.Shift != 0 && !unicode.IsDigit(rune(name[0])) {
		return "Ctrl+Shift+" + strings.ToUpper(name)
	}
	return "Ctrl+" + strings.ToUpper(name)
}

// typedName goes by the Shift key, and not the letter's case, so that Caps Lock does no harm.
func typedName(r rune, held input.Modifiers) string {
	switch {
	case r == ' ':
		return "Space"
	case unicode.IsLetter(r) && held&input.Shift != 0:
		return "Shift+" + string(unicode.ToUpper(r))
	}
	return string(unicode.ToUpper(r))
}

// press carries out a key's command. Shift is ignored where it means nothing.
func (e *Explorer) press(key string) {
	for _, name := range []string{key, strings.TrimPrefix(key, "Shift+")} {
		for _, command := range Commands() {
			if i := slices.Index(command.Keys, name); i >= 0 {
				command.action(e, i)
				return
			}
		}
	}
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (e *Explorer) escape() {
	switch {
	case e.overlay != nil:
		e.closeOverlay()
	case e.floating != nil:
		e.floating, e.drag = nil, nil
	case e.selection != nil:
		e.selection = nil
	case e.busy:
		e.pause()
	default:
		e.graph.shown = false
	}
	e.message = message{}
}

// show opens an overlay, or closes it if one of its kind is open.
func (e *Explorer) show(o overlay) {
	same := fmt.Sprintf("%T", o) == fmt.Sprintf("%T", e.overlay)
	e.closeOverlay()
	if !same {
		e.overlay, e.message = o, message{}
	}
}

func (e *Explorer) closeOverlay() {
	if o, ok := e.overlay.(interface{ close() }); ok {
		o.close()
	}
	e.overlay = nil
}

func (e *Explorer) nextTheme() {
	names := settings.ThemeNames()
	name := names[(slices.Index(names, e.settings.Theme.Name)+1)%len(names)]
	theme, err := settings.LoadTheme(name)
	e.settings.Theme.Name = name
	if err != nil { // the next press moves past it
		e.complain(err)
		return
	}
	e.settings.Theme = theme
	e.restyle()
	e.Say("Theme: " + name)
}

func (e *Explorer) toggleGridLines() {
	e.settings.GridLines = !e.settings.GridLines
	e.restyle()
	if e.settings.GridLines && e.camera.Zoom() < 1.5 {
		e.Say("Grid lines will show when you zoom in")
	}
}

func (e *Explorer) toggleFullscreen() {
	if err := e.desktop.SetFullscreen(!e.settings.Fullscreen); err != nil {
		e.complain(err)
		return
	}
	e.settings.Fullscreen = !e.settings.Fullscreen
}
