package settings

import (
	"errors"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// Commands is a set of the program's commands.
type Commands uint8

// The commands that take flags.
const (
	Open Commands = 1 << iota // the window, which has no name on the command line
	Run
	Bench
	Identify
	Search
	ListPatterns
	ListRules

	drawing = Open | Run | Bench
	loading = drawing | Identify
)

// A Flag is one setting, on the command line and in config files.
type Flag struct {
	Name, Alias string
	Help        string // a word in backquotes names the value; without one it is a switch
	Commands    Commands
	Repeats     bool
	// Personal flags set looks and resources, never cells, so the user's own config may hold them.
	Personal bool
	Choices  []string // values to complete
	set      func(s *Settings, value string) error
}

// Find returns the flag with a name or an alias.
func Find(name string) (*Flag, bool) {
	i := slices.IndexFunc(Flags, func(f Flag) bool { return name != "" && (f.Name == name || f.Alias == name) })
	if i < 0 {
		return nil, false
	}
	return &Flags[i], true
}

// IsSwitch reports whether the flag needs no value.
func (f *Flag) IsSwitch() bool { return !strings.Contains(f.Help, "`") }

// Synopsis returns the flag as it is typed, and its help as a sentence.
func (f *Flag) Synopsis() (usage, help string) {
	usage = "--" + f.Name
	if f.Alias != "" {
		usage += ", -" + f.Alias
	}
	if !f.IsSwitch() {
		usage += " " + strings.Split(f.Help, "`")[1]
	}
	help = strings.ReplaceAll(f.Help, "`", "")
	return usage, strings.ToUpper(help[:1]) + help[1:]
}

// Set applies the values from one source. They replace those from earlier
// sources. Where says which source it is, for errors.
func (f *Flag) Set(s *Settings, where string, values ...string) error {
	s.given = append(slices.Clip(s.given), f.Name)
	if f.Repeats {
		_ = f.set(s, "") // empties the list
	}
	for _, value := range values {
		err := errors.New("it needs a value")
		if value != "" {
			err = f.set(s, value)
		}
		if err != nil {
			return words.Usagef("%s: %w", where, err)
		}
	}
	return nil
}

// An Assignment is a flag's name, and what it is set to.
type Assignment struct {
	Name   string
	Values []string
}

// Assign sets some flags, which must exist.
func (s *Settings) Assign(assignments ...Assignment) (err error) {
	for _, a := range assignments {
		if a.Name == "config" {
			err = s.ApplyConfig(a.Values[0])
		} else {
			flag, _ := Find(a.Name)
			err = flag.Set(s, "--"+a.Name, a.Values...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// FlagNames lists the long names of all flags.
func FlagNames() (names []string) {
	for _, f := range Flags {
		names = append(names, f.Name)
	}
	return names
}
