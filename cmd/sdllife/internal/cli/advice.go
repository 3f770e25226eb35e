package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/bench"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/rules"
)

// This file says what to type in place of a wrong flag or source. An answer is a piece of a command line:
// a flag with any value, such as "--topology torus", or a command, such as "sdllife patterns".

// unknownFlag returns the error for a flag that no command takes. The name has no dashes before it.
func (c Command) unknownFlag(name string) error {
	similar := append(flagsLike(name), commandsNamed(name)...)
	advice := c.advise(firstOf(settings.Guessed(name), respelled(name), similar, byParts(name)))
	pointer := fmt.Sprintf(`; "%s --help" lists the flags`, c.Typed())
	return words.Usagef("unknown flag %q%s", name, cmp.Or(advice, pointer))
}

// misplacedFlag returns the error for a flag that only other commands take.
func (c Command) misplacedFlag(flag *settings.Flag) error {
	advice := c.advise(c.flagsAmong(settings.Guessed(flag.Name)))
	return words.Usagef("--%s does not apply to %s, only to %s%s", flag.Name, c.inProse(), commandsTaking(flag), advice)
}

// adviceOnSource says what to type in place of one of the sources, which is neither a file nor a pattern.
// It returns "" unless that seems to be something else, such as a command, a flag, a rule or a size.
func (c Command) adviceOnSource(word string, sources []string) string {
	isFirst := slices.Index(sources, word) <= 0
	_, notRule := rules.Parse(word)
	_, isPatternFile := store.FormatOf(word)
	switch {
	case c.ID == settings.Open && !isFirst && commandsNamed(word) != nil:
		return fmt.Sprintf("; a command comes first, as in sdllife %s %s", strings.ToLower(word), sources[0])
	case c.ID == settings.Run && !isFirst && (isPatternFile || export.KindOf(word) != export.NoPicture):
		return c.advise([]string{"--output " + word})
	case c.ID == settings.Bench && store.Extension(word) == ".json":
		return c.advise([]string{"--compare " + word, "--output " + word})
	case notRule == nil:
		return c.advise(append([]string{"--rule " + word}, source.NamesLike(word)...))
	case strings.Trim(word, digits) == "":
		return c.advise([]string{"--width " + word, "--generations " + word})
	case slices.Contains(bench.SceneNames(), word):
		return c.advise(append(firstOf(settings.Guessed(word), respelled(word)), "sdllife bench "+word))
	}
	var commands []string
	if similar := words.Similar(word, append(commandNames(), source.Names()...)); similar != nil {
		commands = commandsNamed(similar[0])
	}
	return c.advise(firstOf(settings.Guessed(word), commands, respelled(word)))
}

const digits = "0123456789"

// advise offers the answers that suit the command, and shows the help of their flags.
// If none suits it, it says which commands the first is for.
func (c Command) advise(answers []string) string {
	if slices.Contains(answers, c.Typed()) {
		return fmt.Sprintf("; %q does that without it", c.Typed())
	}
	var suitable []string
	var help []Entry
	for _, answer := range answers {
		switch flag := settings.FlagIn(answer); {
		case flag == nil:
			suitable = append(suitable, answer)
		case flag.AppliesTo(c.ID):
			suitable = append(suitable, answer)
			help = append(help, c.entryOf(flag))
		}
	}
	if suitable == nil && len(answers) > 0 {
		return words.DidYouMean(answers[:1]) + " That applies only to " + commandsTaking(settings.FlagIn(answers[0]))
	}
	var text strings.Builder
	layOut(&text, entriesTemplate, Section{Entries: slices.Compact(help)})
	return words.DidYouMean(suitable) + text.String()
}

// flagsAmong returns the answers that are flags of the command.
func (c Command) flagsAmong(answers []string) []string {
	return slices.DeleteFunc(answers, func(answer string) bool {
		flag := settings.FlagIn(answer)
		return flag == nil || !flag.AppliesTo(c.ID)
	})
}

// firstOf returns the first list that has any answers.
func firstOf(lists ...[]string) []string {
	for _, answers := range lists {
		if len(answers) > 0 {
			return answers
		}
	}
	return nil
}

func commandNames() []string {
	names := []string{"help"}
	for _, c := range Commands[1:] {
		names = append(names, c.Name)
	}
	return names
}

func commandsNamed(word string) []string {
	if name := strings.ToLower(word); slices.Contains(commandNames(), name) {
		return []string{"sdllife " + name}
	}
	return nil
}

// respelled recognises a flag that is written another way, as in "paused", "width=20", "no-bar" or "g100".
func respelled(word string) []string {
	name, value, _ := strings.Cut(word, "=")
	for _, f := range everyFlag() {
		rest, hasAlias := strings.CutPrefix(word, f.Alias)
		switch {
		case name == f.Name && (f.Kind == settings.Switch || value == ""):
			return []string{spelling(f)}
		case name == f.Name:
			return []string{"--" + name + " " + value}
		case f.Kind == settings.Switch && (word == "no-"+f.Name || word == "no"+f.Name):
			return []string{"--" + f.Name + "=false"}
		case f.Alias != "" && f.Kind != settings.Switch && hasAlias && strings.IndexAny(rest, digits) == 0:
			return []string{"--" + f.Name + " " + rest}
		}
	}
	return nil
}

// flagsLike returns the flags that a name is a part or a misspelling of.
func flagsLike(name string) (answers []string) {
	for _, similar := range words.Similar(name, append(settings.FlagNames(), "help", "version")) {
		answers = append(answers, respelled(similar)...)
	}
	return answers
}

// byParts answers a name such as "num-threads" by the last of its words that means something.
func byParts(name string) []string {
	for _, part := range slices.Backward(strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' })) {
		if answers := firstOf(commandsNamed(part), respelled(part), settings.Guessed(part)); answers != nil {
			return answers
		}
	}
	return nil
}

// spelling returns a flag as it is typed, such as "--width N".
func spelling(f *settings.Flag) string { return strings.TrimSpace("--" + f.Name + " " + f.Placeholder) }
