package cli

import (
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
)

// help returns what --help prints. The layout that cli makes does not fit a terminal.
func (c Command) help() string {
	var text strings.Builder
	if c.Flags != settings.Open {
		fmt.Fprintf(&text, "%s.\n\nUsage: sdllife %s\n", c.Summary, strings.Join(strings.Fields(c.Name+" "+c.Arguments+" [flags]"), " "))
	} else {
		fmt.Fprintf(&text, "%s.\n\nUsage: sdllife %s [flags]\n\nCommands, each with its own --help:\n", c.Summary, c.Arguments)
		for _, other := range commands {
			writeEntry(&text, other.Name+" "+other.Arguments, other.Summary)
		}
	}
	text.WriteString("\nFlags:\n")
	for _, f := range settings.Flags {
		if f.Commands&c.Flags != 0 {
			usage, help := f.Synopsis()
			writeEntry(&text, usage, help)
		}
	}
	writeEntry(&text, "--help, -h", "Show this")
	writeEntry(&text, "--version, -v", "Show the version, the commit and the version of SDL")
	return text.String()
}

// writeEntry writes a term, and its meaning wrapped in a column beside it.
func writeEntry(text *strings.Builder, term, meaning string) {
	const indent, width = 23, 80
	line := fmt.Sprintf("  %-*s", indent-2, term)
	for word := range strings.FieldsSeq(meaning) {
		if len(line)+1+len(word) > width {
			text.WriteString(line + "\n")
			line = strings.Repeat(" ", indent)
		}
		line += " " + word
	}
	text.WriteString(line + "\n")
}
