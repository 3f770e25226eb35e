package cli

import (
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// An argument is a flag with its value or, if flag is nil, a bare word.
type argument struct {
	flag    *settings.Flag
	value   string
	literal bool // it came after "--"
}

func (a argument) mayBeCommand() bool { return a.flag == nil && !a.literal }

// arrange rewrites a command line into the one order that cli understands: the
// command, its flags by their long names, and then any words. A bare SOURCE
// becomes --pattern, in its place among the others.
func arrange(args []string) ([]string, error) {
	parsed, builtIn, err := scan(args)
	if err != nil {
		return nil, err
	}
	chosen := window
	var out []string
	if first := slices.IndexFunc(parsed, argument.mayBeCommand); first >= 0 {
		word := parsed[first].value
		if word == "help" {
			return arrange(append(slices.Clone(args[slices.Index(args, "help")+1:]), "--help"))
		}
		if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == word }); i >= 0 {
			chosen = commands[i]
			out = []string{word}
			parsed = slices.Delete(parsed, first, first+1)
		}
	}
	switch builtIn {
	case "--version":
		return []string{builtIn}, nil
	case "--help":
		return append(out, builtIn), nil
	}

	rest := []string{"--"}
	for _, a := range parsed {
		switch {
		case a.flag == nil && chosen.Flags&(settings.Search|settings.ListPatterns|settings.ListRules) != 0:
			rest = append(rest, a.value)
		case a.flag == nil:
			out = append(out, "--pattern="+a.value)
		case a.flag.Commands&chosen.Flags == 0:
			return nil, words.Usagef("--%s does not apply to %q; its --help lists the flags that do", a.flag.Name, chosen.Name)
		default:
			out = append(out, "--"+a.flag.Name+"="+a.value)
		}
	}
	return append(out, rest...), nil
}

// OpensWindow reports whether a command line is for the window, and not for text.
func OpensWindow(args []string) bool {
	args, err := arrange(args)
	return err == nil && (args[0] == "--" || strings.Contains(args[0], "="))
}

// scan pairs flags with their values. BuiltIn is --help or --version, if one was given.
func scan(args []string) (parsed []argument, builtIn string, err error) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			for _, word := range args[i+1:] {
				parsed = append(parsed, argument{value: word, literal: true})
			}
			break
		}
		if len(arg) < 2 || arg[0] != '-' || arg[1] == '@' {
			parsed = append(parsed, argument{value: arg})
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		flag, known := settings.Find(name)
		switch {
		case name == "help", name == "h":
			builtIn = "--help"
			continue
		case name == "version", name == "v":
			builtIn = "--version"
			continue
		case !known:
			hint := strings.Replace(words.Suggest(name, append(settings.FlagNames(), "help", "version")), "mean ", "mean --", 1)
			return nil, "", words.Usagef("unknown flag %s%s", arg, hint)
		case hasValue:
		case flag.IsSwitch() && (i+1 == len(args) || args[i+1] != "true" && args[i+1] != "false"):
			value = "true"
		case i+1 == len(args):
			return nil, "", words.Usagef("--%s needs a value", flag.Name)
		default:
			i++
			value = args[i]
		}
		parsed = append(parsed, argument{flag: flag, value: value})
	}
	return parsed, builtIn, nil
}
