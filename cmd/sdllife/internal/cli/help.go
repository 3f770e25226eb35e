package cli

import (
	"io"

	"github.com/urfave/cli/v2"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
)

// helpFlags are not settings, so no config file may hold them.
var helpFlags = []*settings.Flag{
	{Name: "help", Alias: "h", Value: bare, Help: "Show this"},
	{Name: "version", Alias: "v", Value: bare, Help: "Show the version, the commit and the version of SDL"},
}

var bare = settings.Value{Kind: settings.Switch}

// Flags lists the flags that the command takes, with --help and --version, in the order of the help.
func (c Command) Flags() (flags []*settings.Flag) {
	for i := range settings.Flags {
		if f := &settings.Flags[i]; f.AppliesTo(c.ID) {
			flags = append(flags, f)
		}
	}
	return append(flags, helpFlags...)
}

// Subcommands lists the commands whose names may follow this one's.
func (c Command) Subcommands() []Command {
	if c.ID != settings.Open {
		return nil
	}
	return Commands[1:]
}

// helpTemplate lays out the help of a Command. The layout that urfave/cli has does not fit a terminal.
const helpTemplate = `{{.Summary}}.

Usage: {{.Usage}} [flags]
{{with .Subcommands}}
Commands, each with its own --help:
{{range .}}  {{printf "%-21s" (print .Name " " .Arguments)}} {{wrap .Summary 24}}
{{end}}{{end}}
Flags:
{{range .Flags}}  {{printf "%-21s" .Usage}} {{wrap .Help 24}}
{{end}}`

func (c Command) printHelp(w io.Writer) {
	const columns = 80
	cli.HelpPrinterCustom(w, helpTemplate, c, map[string]any{"wrapAt": func() int { return columns }})
}
