package gui

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A command is something that the user can ask for.
type command struct {
	name    string
	keys    []string
	run     func(*Explorer)
	repeats bool                 // while its key is held
	isOn    func(*Explorer) bool // nil unless it is a switch
}

// A row is one line of the help, and the commands that it describes.
type row struct {
	help     string
	input    string // how the keys and gestures are shown, if not by listing the keys
	commands []command
}

// A group is some rows under a heading, in the help and in the menu.
type group struct {
	name      string
	rows      []row
	leadsMenu bool // it is about the selection, and so comes first there
}

// bind makes a command. Its keys are separated by spaces, and there may be none.
func bind(name, keys string, run func(*Explorer)) command {
	return command{name: name, keys: strings.Fields(keys), run: run}
}

// repeating returns a command that is given again and again while its key is held.
func (c command) repeating() command {
	c.repeats = true
	return c
}

// switching returns a command that turns something on and off.
func (c command) switching(isOn func(*Explorer) bool) command {
	c.isOn = isOn
	return c
}

func (g group) commands() (all []command) {
	for _, r := range g.rows {
		all = append(all, r.commands...)
	}
	return all
}

func commands() (all []command) {
	for _, g := range table() {
		all = append(all, g.commands()...)
	}
	return all
}

// commandsByKey is made at the first key press. Init sets it, because some commands read the table that they are in.
var commandsByKey func() map[string]command

func init() {
	commandsByKey = sync.OnceValue(func() map[string]command {
		byKey := map[string]command{}
		for _, c := range commands() {
			for _, key := range c.keys {
				byKey[key] = c
			}
		}
		return byKey
	})
}

// Help lists everything that the keys and the mouse do.
func Help() (rows []panel.HelpRow) {
	for _, g := range table() {
		for _, r := range g.rows {
			var keys []string
			for _, c := range r.commands {
				keys = append(keys, c.keys...)
			}
			rows = append(rows, panel.HelpRow{Group: g.name, Input: cmp.Or(r.input, strings.Join(keys, "  ")), Text: r.help})
		}
	}
	return rows
}

// choices returns some commands as a menu or the palette shows them.
func (e *Explorer) choices(commands []command) (choices []panel.Choice) {
	for _, c := range commands {
		choice := panel.Choice{Name: c.name, Choose: func() { c.run(e) }}
		if len(c.keys) > 0 {
			choice.Detail = panel.KeyText(c.keys[0])
		}
		if c.isOn != nil && c.isOn(e) {
			choice.Name += " (on)"
		}
		choices = append(choices, choice)
	}
	return choices
}

func (e *Explorer) showPalette() {
	e.show(panel.NewPicker(panelHost{e}, "Type part of a command's name", e.choices(commands()), 0))
}

func (e *Explorer) showMenu(at image.Point) {
	var leading, others []panel.MenuGroup
	for _, g := range table() {
		group := panel.MenuGroup{Name: g.name, Choices: e.choices(g.commands())}
		if g.leadsMenu {
			leading = append(leading, group)
		} else {
			others = append(others, group)
		}
	}
	e.show(panel.NewMenu(panelHost{e}, at, append(leading, others...)))
}

// toggleMenu opens it above the bar's button.
func (e *Explorer) toggleMenu() {
	if _, open := e.dialog.(*panel.Menu); open {
		e.closeDialog()
		return
	}
	e.showMenu(image.Pt(0, e.size.Y))
}

// barCommands names the commands that have a button.
var barCommands = []struct {
	icon ui.Icon
	name string
}{
	{ui.Menu, "Menu"},
	{ui.Back, "Step back"}, {ui.Play, "Run or pause"}, {ui.Step, "Step"},
	{ui.Minus, "Slower"}, {ui.Plus, "Faster"},
	{ui.Fit, "Fit"}, {ui.Open, "Open"}, {ui.Help, "Help"},
}

func (e *Explorer) newBar() *panel.Bar {
	bar := &panel.Bar{
		Scrub:         func(track image.Rectangle) { e.tab.Mouse.Scrub(track, e.pointer) },
		AskGeneration: e.askGeneration,
		AskSpeed:      e.askSpeed,
		AskRule:       e.askRule,
	}
	all := commands()
	for _, entry := range barCommands {
		c := all[slices.IndexFunc(all, func(c command) bool { return c.name == entry.name })]
		tip := panel.KeyText(c.name + "  (" + c.keys[0] + ")")
		bar.Buttons = append(bar.Buttons, panel.Button{Icon: entry.icon, Name: c.name, Tip: tip, Press: func() { c.run(e) }})
	}
	return bar
}
