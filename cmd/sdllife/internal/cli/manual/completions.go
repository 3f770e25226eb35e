package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/bench"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
)

// completionsOf returns the words that a flag takes, and whether it takes files too.
func completionsOf(f *settings.Flag) (choices string, files bool) {
	files = slices.Contains([]string{"FILE", "DIR", "SOURCE", "RULE"}, f.Placeholder) || f.Name == "config"
	return strings.Join(f.ValueNames(), " "), files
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
		[ "$command" != bench ] || offer="$offer %s"
		[ -n "$command" ] || offer="$offer%s"
		;;
	esac
`
	var valueCases, flagCases, commandNames string
	for _, f := range settings.Flags {
		if choices, files := completionsOf(&f); f.Kind != settings.Switch {
			spellings := strings.TrimSuffix("--"+f.Name+"|-"+f.Alias, "|-")
			valueCases += fmt.Sprintf("\t%s) offer='%s' files=%v ;;\n", spellings, choices, files)
		}
	}
	window := cli.Commands[0]
	for _, c := range cli.Commands[1:] {
		flagCases += fmt.Sprintf("\t\t%s:-*) offer='%s' files=false ;;\n", c.Name, flagsOf(c))
		commandNames += " " + c.Name
	}
	patterns, scenes := strings.Join(source.Names(), " "), strings.Join(bench.SceneNames(), " ")
	return fmt.Sprintf(script, valueCases, flagCases, flagsOf(window), patterns, scenes, commandNames)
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
	const start = "complete -c sdllife"
	text := fmt.Sprintf("%s -a '%s' -d Pattern\n", start, strings.Join(source.Names(), " "))
	scenes := strings.Join(bench.SceneNames(), " ")
	text += fmt.Sprintf("%s -n '__fish_seen_subcommand_from bench' -a '%s' -d Scene\n", start, scenes)
	names := ""
	for _, c := range cli.Commands[1:] {
		text += fmt.Sprintf("%s -n __fish_use_subcommand -a %s -d %s\n", start, c.Name, fishQuoted(c.Summary))
		text += fishFlags(c, "__fish_seen_subcommand_from "+c.Name)
		names += " " + c.Name
	}
	return text + fishFlags(cli.Commands[0], "not __fish_seen_subcommand_from"+names)
}

// fishFlags offers a command's flags when a condition holds.
func fishFlags(c cli.Command, condition string) (text string) {
	for _, f := range c.Flags() {
		text += fmt.Sprintf("complete -c sdllife -n '%s' -l %s", condition, f.Name)
		if f.Alias != "" {
			text += " -s " + f.Alias
		}
		if choices, files := completionsOf(f); files {
			text += fmt.Sprintf(" -r -a '%s'", choices)
		} else if f.Kind != settings.Switch {
			text += fmt.Sprintf(" -x -a '%s'", choices)
		}
		text += " -d " + fishQuoted(f.Help.For(c.ID)) + "\n"
	}
	return text
}

func fishQuoted(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(text) + "'"
}
