package main

import (
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
)

// values returns the words that a flag takes, and whether it takes files too.
func values(f settings.Flag) (choices string, files bool) {
	words := f.Choices
	switch f.Name {
	case "pattern":
		words = source.Names()
	case "config":
		words = settings.Presets()
	case "theme":
		words = store.BuiltInThemes()
	case "rule":
		words = source.RuleNames()
	}
	return strings.Join(words, " "), strings.Contains(f.Help, "`FILE`") || strings.Contains(f.Help, "`DIR`") || f.Name == "pattern" || f.Name == "config" || f.Name == "rule"
}

func subcommands() (names string) {
	for _, c := range cli.Commands()[1:] {
		names += c.Name + " "
	}
	return strings.TrimSpace(names)
}

// choosing returns shell code, good for bash and zsh, that sets offer and files
// from command, previous and current.
func choosing() string {
	code := "\tcase $previous in\n"
	for _, f := range settings.Flags {
		if choices, files := values(f); !f.IsSwitch() {
			code += fmt.Sprintf("\t%s) offer='%s' files=%v ;;\n", strings.TrimSuffix("--"+f.Name+"|-"+f.Alias, "|-"), choices, files)
		}
	}
	code += "\t*)\n\t\tcase $command:$current in\n"
	commands := cli.Commands()
	commands[0].Name = "*"
	for _, c := range append(commands[1:], commands[0]) {
		flags := "--help"
		for _, f := range settings.Flags {
			if f.Commands&c.Flags != 0 {
				flags += " --" + f.Name
			}
		}
		code += fmt.Sprintf("\t\t%s:-*) offer='%s' files=false ;;\n", c.Name, flags)
	}
	return code + fmt.Sprintf("\t\t*) offer='%s' files=true ;;\n\t\tesac\n\t\t[ -n \"$command\" ] || offer=\"$offer %s\"\n\t\t;;\n\tesac\n",
		strings.Join(source.Names(), " "), subcommands())
}

func bashCompletion() string {
	return "_sdllife() {\n\tlocal current=$2 previous=$3 command='' offer files\n" +
		"\t[ \"$COMP_CWORD\" = 1 ] || command=${COMP_WORDS[1]}\n" + choosing() +
		"\tCOMPREPLY=($(compgen -W \"$offer\" -- \"$current\"))\n" +
		"\tif $files; then\n\t\tlocal IFS=$'\\n'\n\t\tCOMPREPLY+=($(compgen -f -- \"$current\"))\n\tfi\n" +
		"}\ncomplete -o filenames -F _sdllife sdllife\n"
}

func zshCompletion() string {
	return "#compdef sdllife\n\tlocal current=$words[CURRENT] previous=$words[CURRENT-1] command='' offer files\n" +
		"\t[ $CURRENT = 2 ] || command=$words[2]\n" + choosing() +
		"\tcompadd -- ${=offer}\n\tif $files; then _files; fi\n"
}

func fishCompletion() string {
	quote := strings.NewReplacer(`\`, `\\`, `'`, `\'`)
	text := fmt.Sprintf("complete -c sdllife -a '%s' -d Pattern\n", strings.Join(source.Names(), " "))
	for _, c := range cli.Commands()[1:] {
		text += fmt.Sprintf("complete -c sdllife -n __fish_use_subcommand -a %s -d '%s'\n", c.Name, quote.Replace(c.Summary))
	}
	for _, f := range settings.Flags {
		text += "complete -c sdllife -l " + f.Name
		if f.Alias != "" {
			text += " -s " + f.Alias
		}
		if choices, files := values(f); files {
			text += fmt.Sprintf(" -r -a '%s'", choices)
		} else if !f.IsSwitch() {
			text += fmt.Sprintf(" -x -a '%s'", choices)
		}
		_, help := f.Synopsis()
		text += fmt.Sprintf(" -d '%s'\n", quote.Replace(help))
	}
	return text
}
