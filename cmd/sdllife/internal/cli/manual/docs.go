package main

import (
	"fmt"
	"maps"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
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

// flagTable has a row for each meaning of each flag.
func flagTable() string {
	table := "| Flag | In | Meaning |\n|---|---|---|\n"
	for _, f := range settings.Flags {
		usage := "`" + f.Usage() + "`"
		if f.Personal {
			usage += " †"
		}
		for _, commands := range slices.SortedFunc(maps.Keys(f.Help), byFirstCommand) {
			table += fmt.Sprintf("| %s | %s | %s |\n", usage, namesOf(commands), f.Help[commands])
			usage = ""
		}
	}
	return table
}

func byFirstCommand(a, b settings.Commands) int {
	return bits.TrailingZeros(uint(a)) - bits.TrailingZeros(uint(b))
}

func namesOf(commands settings.Commands) string {
	var names []string
	for _, c := range cli.Commands {
		if c.ID == settings.Open {
			c.Name = "window"
		}
		if commands&c.ID != 0 {
			names = append(names, c.Name)
		}
	}
	return strings.Join(names, ", ")
}

func keyTable() string {
	table := "| | Action | Keys | Id |\n|---|---|---|---|\n"
	code := func(texts ...string) string { return strings.ReplaceAll("`"+strings.Join(texts, "` `")+"`", "``", "") }
	for _, group := range gui.Help() {
		heading := "**" + group.Name + "**"
		for _, row := range group.Rows {
			table += fmt.Sprintf("| %s | %s | %s | %s |\n", heading, row.Text, code(row.Keys...), code(row.ID))
			heading = ""
		}
	}
	return table
}
