package main

import (
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui"
)

// manPage returns the man page, which has the help of each command in turn.
func manPage() string {
	var page roff
	page.WriteString(".TH SDLLIFE 1\n.nh\n.ad l\n") // a flag must not be hyphenated, nor its line stretched
	page.WriteString(".SH NAME\nsdllife \\- Conway's Game of Life, and its relatives\n.SH SYNOPSIS\n")
	for _, c := range cli.Commands {
		page.add(".B %s\n[flags]\n.br\n", c.Usage())
	}
	page.WriteString(".PP\nFlags work before and after SOURCE. Each command has a section below.\n")
	for _, c := range cli.Commands {
		page.add(".SH %s\n%s.\n.SS Examples\n", strings.ToUpper(c.Typed()), c.Summary)
		for _, example := range c.Examples {
			page.add(".PP\n%s:\n.RS 2\n.nf\n.B %s\n.fi\n.RE\n", example.Purpose, example.Line)
		}
		for _, section := range c.Sections() {
			page.add(".SS %s\n", section.Heading)
			page.entries(section.Entries)
		}
	}
	page.WriteString(".SH SOURCES\n")
	page.entries(cli.Sources.Entries)
	page.WriteString(".SH KEYS\n")
	for _, group := range gui.Help() {
		for _, row := range group.Rows {
			if len(row.Keys) > 0 {
				page.entry(strings.ReplaceAll(strings.Join(row.Keys, ", "), "–", "-"), row.Text)
			}
		}
	}
	page.WriteString(".SH FILES\n")
	page.entry("~/.config/sdllife/", "config.toml, whose keys are flags; themes/; and patterns/, for the browser")
	page.entry("~/.local/state/sdllife/recovery/", "What you have drawn: unsaved work, and earlier drawings")
	page.entry("~/.local/state/sdllife/window.toml", "The theme and the size that the window last had")
	page.WriteString(".SH EXIT STATUS\n")
	page.entry("0", "Done, and every file is wholly written")
	page.entry("1", "A bad pattern, an unsupported rule, a limit, an I/O error, or no display")
	page.entry("2", "Bad flags or config")
	page.entry("130", "Interrupted; --output holds the last whole generation")
	return page.String()
}

// A roff is a page in the language of man.
type roff struct{ strings.Builder }

// add writes a format, in which each %s stands for plain text.
func (r *roff) add(format string, texts ...string) {
	escape := strings.NewReplacer(`\`, `\e`, "-", `\-`, `"`, `\(dq`, "^", `\(ha`, "~", `\(ti`, "…", "...")
	var escaped []any
	for _, text := range texts {
		escaped = append(escaped, escape.Replace(text))
	}
	fmt.Fprintf(r, format, escaped...)
}

func (r *roff) entry(term, text string) { r.add(".TP\n.B %s\n\\&%s.\n", term, text) }

func (r *roff) entries(entries []cli.Entry) {
	for _, e := range entries {
		r.entry(e.Term, e.Text)
	}
}
