package settings_test

import (
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/pkg/search"
)

func TestSizesAreDecimalOrBinaryByTheirUnit(t *testing.T) {
	for text, want := range map[string]int64{
		"2000000": 2e6, "5000kB": 5e6, "3MB": 3e6, "1.5 GB": 15e8, "3M": 3 << 20, "3MiB": 3 << 20, "2g": 2 << 30,
	} {
		s := settings.Default()
		err := s.Assign(settings.Assignment{Name: "history", Values: []string{text}})
		if err != nil || s.History != want {
			t.Errorf("%s is %d bytes, %v", text, s.History, err)
		}
	}
}

func TestShardsShareOutEverySoupEvenly(t *testing.T) {
	const shards = 7
	for count := range int64(3 * shards) {
		all := search.Range{First: 100, Count: count}
		next := all.First
		for k := range int64(shards) {
			part := settings.Shard{K: k + 1, N: shards}.Of(all)
			if part.First != next || part.Count < count/shards || part.Count > count/shards+1 {
				t.Errorf("shard %d of %+v is %+v", k+1, all, part)
			}
			next += part.Count
		}
		if next != all.First+count {
			t.Errorf("the shards of %+v end at %d", all, next)
		}
	}
}

func TestTheHelpOfAFlagNamesItsValueOnceForEachCommand(t *testing.T) {
	for _, f := range settings.Flags {
		var seen settings.Commands
		for commands, text := range f.Help {
			if (f.Kind == settings.Switch) != (f.Placeholder == "") || !strings.Contains(text, f.Placeholder) {
				t.Errorf("%s has the help %q", f.Usage(), text)
			}
			if seen&commands != 0 {
				t.Errorf("%s has two texts for one command", f.Usage())
			}
			seen |= commands
		}
	}
}

func TestTheHelpListsTheValuesThatHaveNames(t *testing.T) {
	for _, name := range []string{"topology", "theme", "engine", "view", "renderer", "format"} {
		f := settings.Find(name)
		for _, text := range f.Help {
			for _, value := range f.ValueNames() {
				if !strings.Contains(text, value) {
					t.Errorf("%q lacks %s", text, value)
				}
			}
		}
	}
}
