package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui"
)

const (
	startMark = "<!-- \"make generate\" writes this table. -->\n"
	endMark   = "<!-- End of the generated table. -->\n"
)

// pages reads the pages that have generated tables, and returns them with the tables brought up to date.
func pages(dir string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, table := range map[string]string{"command-line.md": flagTable(), "keys.md": keyTable()} {
		page, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		before, rest, _ := strings.Cut(string(page), startMark)
		_, after, found := strings.Cut(rest, endMark)
		if !found {
			return nil, fmt.Errorf("%s lacks the marks around its table", name)
		}
		files[name] = []byte(before + startMark + table + endMark + after)
	}
	return files, nil
}

// commandsTaking names the commands that take a flag.
func commandsTaking(f settings.Flag) string {
	var names []string
	for _, c := range cli.Commands {
		if c.ID == settings.Open {
			c.Name = "window"
		}
		if f.AppliesTo(c.ID) {
			names = append(names, c.Name)
		}
	}
	return strings.Join(names, ", ")
}

func flagTable() string {
	table := "| Flag | Meaning | Commands |\n|---|---|---|\n"
	for _, f := range settings.Flags {
		usage := "`" + f.Usage() + "`"
		if f.Personal {
			usage += " †"
		}
		table += fmt.Sprintf("| %s | %s | %s |\n", usage, f.Help, commandsTaking(f))
	}
	return table
}

func keyTable() string {
	table := "| | Input | Action |\n|---|---|---|\n"
	group := ""
	for _, c := range gui.Help() {
		heading := ""
		if c.Group != group {
			group = c.Group
			heading = "**" + c.Group + "**"
		}
		table += fmt.Sprintf("| %s | `%s` | %s |\n", heading, strings.ReplaceAll(c.Input, "  ", "` `"), c.Text)
	}
	return table
}

func manPage() string {
	roff := strings.NewReplacer(`\`, `\e`, "-", `\-`)
	var page strings.Builder
	entry := func(term, text string) {
		fmt.Fprintf(&page, ".TP\n.B %s\n\\&%s\n", roff.Replace(term), roff.Replace(text))
	}

	page.WriteString(".TH SDLLIFE 1\n.SH NAME\nsdllife \\- Conway's Game of Life, and its relatives\n.SH SYNOPSIS\n")
	for _, c := range cli.Commands {
		entry(c.Usage(), c.Summary+".")
	}
	page.WriteString(".SH OPTIONS\nFlags work before and after SOURCE.\n")
	for _, f := range settings.Flags {
		entry(f.Usage(), f.Help+". For: "+commandsTaking(f)+".")
	}
	page.WriteString(".SH KEYS\n")
	for _, c := range gui.Help() {
		entry(strings.NewReplacer("  ", ", ", "–", "-").Replace(c.Input), c.Text+".")
	}
	page.WriteString(".SH FILES\n")
	entry("~/.config/sdllife/", "config.toml, whose keys are flags; themes/; and patterns/, which the browser lists.")
	entry("~/.local/state/sdllife/recovery/", "What you have drawn: unsaved work, and earlier drawings.")
	entry("~/.local/state/sdllife/window.toml", "The theme and the size that the window last had.")
	page.WriteString(".SH EXIT STATUS\n")
	entry("0", "Done, and every file is wholly written.")
	entry("1", "A bad pattern, an unsupported rule, a limit, an I/O error, or no display.")
	entry("2", "Bad flags or config.")
	entry("130", "Interrupted; --output holds the last whole generation.")
	return page.String()
}
