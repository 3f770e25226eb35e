package main

import (
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/render"
)

// completionsOf returns the words that a flag takes, and whether it takes files too.
func completionsOf(f settings.Flag) (choices string, files bool) {
	switch f.Name {
	case "pattern":
		return strings.Join(source.Names(), " "), true
	case "config":
		return strings.Join(settings.Presets(), " "), true
	case "rule":
		return strings.Join(source.RuleNames(), " "), true
	case "theme":
		return strings.Join(render.ThemeNames(), " "), false
	}
	return strings.Join(f.Choices, " "), f.Placeholder == "FILE" || f.Placeholder == "DIR"
}

// flagsOf returns the long flags of a command, with spaces between them.
func flagsOf(c cli.Command) string {
	var flags []string
	for _, f := range c.Flags() {
		flags = append(flags, "--"+f.Name)
	}
	return strings.Join(flags, " ")
}

// offerScript returns shell code, good for bash and zsh, that sets $offer and $files
// from $command, $previous and $current.
func offerScript() string {
	const script = `	case $previous in
%s	*)
		case $command:$current in
%s		*:-*) offer='%s' files=false ;;
		*) offer='%s' files=true ;;
		esac
		[ -n "$command" ] || offer="$offer%s"
		;;
	esac
`
	var valueCases, flagCases, commandNames string
	for _, f := range settings.Flags {
		if choices, files := completionsOf(f); f.Kind != settings.Switch {
			spellings := strings.TrimSuffix("--"+f.Name+"|-"+f.Alias, "|-")
			valueCases += fmt.Sprintf("\t%s) offer='%s' files=%v ;;\n", spellings, choices, files)
		}
	}
	window := cli.Commands[0]
	for _, c := range window.Subcommands() {
		flagCases += fmt.Sprintf("\t\t%s:-*) offer='%s' files=false ;;\n", c.Name, flagsOf(c))
		commandNames += " " + c.Name
	}
	return fmt.Sprintf(script, valueCases, flagCases, flagsOf(window), strings.Join(source.Names(), " "), commandNames)
}

func bashCompletion() string {
	return `_sdllife() {
	local current=$2 previous=$3 command='' offer files
	[ "$COMP_CWORD" = 1 ] || command=${COMP_WORDS[1]}
` + offerScript() + `	COMPREPLY=($(compgen -W "$offer" -- "$current"))
	if $files; then
		local IFS=$'\n'
		COMPREPLY+=($(compgen -f -- "$current"))
	fi
}
complete -o filenames -F _sdllife sdllife
`
}

func zshCompletion() string {
	return `#compdef sdllife
	local current=$words[CURRENT] previous=$words[CURRENT-1] command='' offer files
	[ $CURRENT = 2 ] || command=$words[2]
` + offerScript() + `	compadd -- ${=offer}
	if $files; then _files; fi
`
}

func fishCompletion() string {
	quote := strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace
	text := fmt.Sprintf("complete -c sdllife -a '%s' -d Pattern\n", strings.Join(source.Names(), " "))
	for _, c := range cli.Commands[1:] {
		text += fmt.Sprintf("complete -c sdllife -n __fish_use_subcommand -a %s -d '%s'\n", c.Name, quote(c.Summary))
	}
	for _, f := range settings.Flags {
		text += "complete -c sdllife -l " + f.Name
		if f.Alias != "" {
			text += " -s " + f.Alias
		}
		if choices, files := completionsOf(f); files {
			text += fmt.Sprintf(" -r -a '%s'", choices)
		} else if f.Kind != settings.Switch {
			text += fmt.Sprintf(" -x -a '%s'", choices)
		}
		text += fmt.Sprintf(" -d '%s'\n", quote(f.Help))
	}
	return text
}
