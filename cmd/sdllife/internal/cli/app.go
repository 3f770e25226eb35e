// Package cli is the command line: it turns arguments into settings, runs a
// command, and turns its error into a message and an exit code.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An App is the program, and what it has of the outside world.
type App struct {
	Version, Commit, SDLVersion string

	Stdin          io.Reader
	Stdout, Stderr io.Writer
	OpenWindow     func(screen.Options) (screen.Window, error)

	printsToTerminal bool
}

// A Command is one thing that the program does.
type Command struct {
	Name, Arguments, Summary string
	Flags                    settings.Commands
	action                   func(*call) error
}

var (
	window   = Command{"sdllife", "[SOURCE]", "Conway's Game of Life: opens a pattern in a window", settings.Open, (*call).open}
	commands = []Command{
		{"run", "[SOURCE]", "Step without a display, print the result, and write files; with no -g it converts", settings.Run, (*call).run},
		{"bench", "[SCENE…|SOURCE]", "Measure frame rates: of the standard scenes, those that are named, or the one given", settings.Bench, (*call).bench},
		{"identify", "SOURCE", "Say what a pattern is or becomes", settings.Identify, (*call).identify},
		{"search", "", "Run random soups until they settle, and count the objects that they leave", settings.Search, (*call).search},
		{"patterns", "[WORD]", "List or search the built-in library", settings.ListPatterns, (*call).patterns},
		{"rules", "", "List the named rules, the notations and the rule files that are found", settings.ListRules, (*call).rules},
	}
)

// Commands lists the commands. The first is the window, which bears the program's name.
func Commands() []Command { return append([]Command{window}, commands...) }

// The exit codes.
const (
	ExitFailure     = 1
	ExitUsage       = 2
	ExitInterrupted = 130
)

// Run carries out a command line, without the program's name, and returns the
// exit code. Ending ctx interrupts it.
func (a *App) Run(ctx context.Context, args []string) int {
	defer context.AfterFunc(ctx, store.Interrupt)()
	stdout := &store.Pipe{To: a.Stdout}
	program := *a
	program.Stdout = stdout
	program.printsToTerminal = isTerminal(a.Stdout)
	args, err := arrange(args)
	if err == nil {
		err = program.cli(args).RunContext(ctx, append([]string{window.Name}, args...))
	}
	err = cmp.Or(err, stdout.Err) // cli ignores a failure to write its help
	if err == nil {
		return 0
	}
	if stdout.IsClosed() { // as by "head", whose user needs no telling
		err = without(err, stdout.Err)
	}
	if err == nil {
		return ExitFailure
	}
	return a.fail(err)
}

// without returns some errors that have been joined, less those that are due to one.
func without(err, cause error) error {
	joined, isJoined := err.(interface{ Unwrap() []error })
	switch {
	case !errors.Is(err, cause):
		return err
	case !isJoined:
		return nil
	}
	var rest error
	for _, part := range joined.Unwrap() {
		rest = errors.Join(rest, without(part, cause))
	}
	return rest
}

// fail prints an error, and returns its exit code.
func (a *App) fail(err error) int {
	code := ExitFailure
	hint := ""
	var (
		usage       words.UsageError
		unsupported *rules.UnsupportedError
		archive     *pattern.ArchiveError
	)
	switch {
	case errors.Is(err, context.Canceled):
		code = ExitInterrupted
		err = asPlainError(err)
	case errors.As(err, &usage), errors.Is(err, store.ErrSource):
		code = ExitUsage
	case errors.As(err, &unsupported):
		hint = "\n\"sdllife rules\" lists the rules that can be run. --rule-folder says where rule files are, and --rule overrides a file's rule."
	case errors.Is(err, pattern.ErrRuleFile):
		hint = "\n--rule takes a rule file, as in sdllife random --rule FILE.rule"
	case errors.As(err, &archive):
		hint = "\nChoose one by adding its path to the archive's, as in ARCHIVE.zip/" + words.Safe(archive.Members[0])
	case errors.Is(err, grid.ErrMemory):
		hint = "\n--max-memory raises the limit."
	case errors.Is(err, screen.ErrNoDisplay):
		hint = "\n\"sdllife run\" works without one: try sdllife run -g 100 -o life.png"
	}
	fmt.Fprintf(a.Stderr, "sdllife: %s%s\n", words.Safe(err.Error()), hint)
	return code
}

// cli describes the program. To describe all of it takes milliseconds, so it is
// told only of the flags in use, and of help only if that is asked for.
func (a *App) cli(args []string) *cli.App {
	flags := slices.DeleteFunc(slices.Clone(settings.Flags), func(f settings.Flag) bool {
		return !slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--"+f.Name+"=") })
	})
	helping := slices.Contains(args, "--help")
	root := a.cliCommand(window, flags, helping)
	app := &cli.App{
		Name: root.Name, HelpName: root.Name, Usage: root.Usage, Flags: root.Flags, Action: root.Action, OnUsageError: root.OnUsageError,
		CustomAppHelpTemplate: root.CustomHelpTemplate,
		Version:               fmt.Sprintf("%s (commit %s, SDL %s)", a.Version, a.Commit, a.SDLVersion),
		Writer:                a.Stdout, ErrWriter: a.Stderr,
		ExitErrHandler:            func(*cli.Context, error) {},
		HideHelpCommand:           true,
		DisableSliceFlagSeparator: true,
	}
	for _, c := range commands {
		app.Commands = append(app.Commands, a.cliCommand(c, flags, helping))
	}
	return app
}

func (a *App) cliCommand(c Command, flags []settings.Flag, helping bool) *cli.Command {
	out := &cli.Command{
		Name: c.Name, Usage: c.Summary, HideHelpCommand: true,
		OnUsageError: func(_ *cli.Context, err error, _ bool) error { return words.Usagef("%w", err) },
		Action:       func(given *cli.Context) error { return a.carryOut(c, flags, given) },
	}
	if helping {
		out.CustomHelpTemplate = c.help()
	}
	for _, f := range flags {
		// Values stay text here: the settings package reads them, more strictly than cli would.
		switch {
		case f.Commands&c.Flags == 0:
		case f.IsSwitch():
			out.Flags = append(out.Flags, &cli.BoolFlag{Name: f.Name})
		case f.Repeats:
			out.Flags = append(out.Flags, &cli.StringSliceFlag{Name: f.Name, KeepSpace: true})
		default:
			out.Flags = append(out.Flags, &cli.StringFlag{Name: f.Name})
		}
	}
	return out
}

// joinUnsaved joins why some work was stopped, and why its files were not written. Either may be nil. The exit
// code for an interruption says that the files were written, so with both it is not used.
func joinUnsaved(stopped, unsaved error) error {
	if unsaved != nil && stopped != nil {
		stopped = asPlainError(stopped)
	}
	return errors.Join(stopped, unsaved)
}

// asPlainError keeps only an error's text, in which a cancelled context is called "interrupted".
func asPlainError(err error) error {
	return errors.New(strings.Replace(err.Error(), context.Canceled.Error(), "interrupted", 1))
}
