package gui

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
)

// A command is something that the user can ask for.
type command struct {
	id      string // that of its operation, if it only calls one
	name    string // as the menu and the palette show it
	aliases string // other words by which the palette finds it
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
func bind(id, name, keys string, run func(*Explorer)) command {
	return command{id: id, name: name, keys: strings.Fields(keys), run: run}
}

// onTab makes a command that needs only the tab in front.
func onTab(id, name, keys string, run func(*tab.Tab)) command {
	return bind(id, name, keys, func(e *Explorer) { run(e.front()) })
}

// withPanels makes a command that also shows a dialog or a message.
func withPanels(id, name, keys string, show func(*panel.Overlay, *tab.Tab)) command {
	return bind(id, name, keys, func(e *Explorer) { show(e.Panels, e.front()) })
}

// editing makes a command that calls an operation with some arguments, unless there is a drag.
func editing[Args, Result any](op workspace.Operation[Args, Result], args Args, name, keys string) command {
	return onTab(op.ID, name, keys, func(t *tab.Tab) { tab.Do(t, op, args) }).betweenDrags()
}

// as returns a command with another id.
func (c command) as(id string) command {
	c.id = id
	return c
}

// foundBy returns a command that the palette also finds by some other words.
func (c command) foundBy(aliases string) command {
	c.aliases = aliases
	return c
}

// betweenDrags returns a command that does nothing during a drag, which may be an edit itself.
func (c command) betweenDrags() command {
	run := c.run
	c.run = func(e *Explorer) {
		if !e.front().Mouse.Dragging() {
			run(e)
		}
	}
	return c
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

func findCommand(isWanted func(command) bool) (c command, found bool) {
	all := commands()
	if i := slices.IndexFunc(all, isWanted); i >= 0 {
		return all[i], true
	}
	return command{}, false
}

// commandOf returns the command that has an id. There must be one.
func commandOf(id string) command {
	c, _ := findCommand(func(c command) bool { return c.id == id })
	return c
}

// give carries out the command that has an id.
func (e *Explorer) give(id string) { commandOf(id).run(e) }

// button returns one that gives a command.
func (e *Explorer) button(label, id string) panel.Action {
	return panel.Action{Label: label, Press: func() { e.give(id) }}
}

// Help lists everything that the keys and the mouse do.
func Help() (rows []panel.HelpRow) {
	for _, g := range table() {
		for _, r := range g.rows {
			var keys []string
			for _, c := range r.commands {
				keys = append(keys, c.keys...)
			}
			input := cmp.Or(r.input, strings.Join(keys, "  "))
			rows = append(rows, panel.HelpRow{Group: g.name, Input: input, Text: r.help})
		}
	}
	return rows
}

// choices returns some commands as a menu or the palette shows them.
func (e *Explorer) choices(commands []command) (choices []panel.Choice) {
	for _, c := range commands {
		choice := panel.Choice{Name: c.name, Aliases: c.aliases, Choose: func() { c.run(e) }}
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
	e.Panels.Show(panel.NewMenu(e.Panels, at, append(leading, others...)))
}

// barCommands has the ids of the commands that have a button.
var barCommands = []struct {
	icon ui.Icon
	id   string
}{
	{ui.Menu, "menu"},
	{ui.Back, "step-back"}, {ui.Play, "play"}, {ui.Step, "step"},
	{ui.Minus, "slower"}, {ui.Plus, "faster"},
	{ui.Fit, "fit"}, {ui.Open, "browse"}, {ui.Help, "help"},
}

func (e *Explorer) newBar() *panel.Bar {
	bar := &panel.Bar{
		Scrub:         func(track image.Rectangle) { e.front().Mouse.Scrub(track, e.Panels.At()) },
		AskGeneration: func() { e.give("go-to-generation") },
		AskSpeed:      func() { e.give("set-speed") },
		AskBoard:      func() { e.give("choose-board") },
		AskRule:       func() { e.give("choose-rule") },
	}
	for _, entry := range barCommands {
		c := commandOf(entry.id)
		button := panel.Button{Icon: entry.icon, Name: c.name, Press: func() { c.run(e) }}
		button.Tip = panel.KeyText(c.name + "  (" + c.keys[0] + ")")
		bar.Buttons = append(bar.Buttons, button)
	}
	return bar
}
